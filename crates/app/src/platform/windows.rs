//! A second window on this device, and messages to and from it.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::address;

/// Brings the window called `name` to the front, and opens `link` there unless its address has `mark` already.
/// Returns whether the browser allowed it.
pub fn show(name: &str, link: &str, mark: &str) -> bool {
    let Ok(Some(other)) =
        window().open_with_url_and_target_and_features("", name, "popup,width=1180,height=760")
    else {
        return false;
    };
    if !other.location().href().is_ok_and(|address| address.contains(mark)) {
        let _ = other.location().set_href(&address::in_this_visit(link));
    }
    let _ = other.focus();
    true
}

/// Lets another window find this one with [`show`].
pub fn set_name(name: &str) {
    let _ = window().set_name(name);
}

/// Exchanges messages with every window that has opened a channel of the same name, until it is dropped.
pub struct Channel {
    channel: BroadcastChannel,
    _listener: EventListener,
}

impl Channel {
    pub fn open(name: &str, on_message: impl Fn(String) + 'static) -> Option<Self> {
        let channel = BroadcastChannel::new(name).ok()?;
        let listener = EventListener::new(&channel, "message", move |event| {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                on_message(text);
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
