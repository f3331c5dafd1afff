//! A second window on this device, and messages to and from it.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::address;

/// Says whether the browser allowed it.
pub fn open(link: &str) -> bool {
    let target = address::in_this_visit(link);
    window()
        .open_with_url_and_target_and_features(&target, "_blank", "popup,width=1180,height=760")
        .is_ok_and(|opened| opened.is_some())
}

/// Reaches every other window that has opened the same name, until it is dropped.
pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    pub fn open(name: &str, hear: impl Fn(String) + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new(name).ok()?;
        let listener = EventListener::new(&channel, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                hear(text);
            }
        });
        Some(Self { channel, _listener: listener })
    }

    pub fn tell(&self, text: &str) {
        let _ = self.channel.post_message(&text.into());
    }
}

impl Drop for Channel {
    fn drop(&mut self) {
        self.channel.close();
    }
}
