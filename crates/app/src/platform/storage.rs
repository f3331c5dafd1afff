//! Browser storage. In a frame, merely asking for it can throw.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use parity_activities::model::{Device, Store};
use wasm_bindgen::JsValue;
use web_sys::Storage;

use super::frame;

pub struct Browser;

impl Device for Browser {
    fn read(&self, store: Store, key: &str) -> Option<String> {
        match store {
            Store::Device => device_storage()?.get_item(key).ok()?,
            Store::Tab => read_history(key).or_else(|| tab_storage()?.get_item(&tab_key(key)).ok()?),
        }
    }

    fn write(&self, store: Store, key: &str, text: &str) -> bool {
        match store {
            Store::Device => write_storage(device_storage(), key, text),
            Store::Tab if write_storage(tab_storage(), &tab_key(key), text) => {
                read_history(key).is_none() || write_history(key, &JsValue::UNDEFINED)
            }
            // With storage full or blocked, the history entry still carries it through a reload.
            Store::Tab => write_history(key, &text.into()),
        }
    }

    /// Safari forgets what a frame stored for another site's page as soon as it closes.
    fn lasts_between_visits(&self) -> bool {
        device_storage().is_some() && !frame::is_in_another_site()
    }

    /// While unloading, writes to the history entry are lost, and a frame may no longer reach its storage.
    fn writes_while_unloading(&self) -> bool {
        tab_storage().is_some() && !frame::is_framed()
    }

    fn today(&self) -> String {
        let now = Date::new_0();
        format!("{}-{:02}-{:02}", now.get_full_year(), now.get_month() + 1, now.get_date())
    }

    fn seed(&self) -> u64 {
        let mut bytes = [0; 8];
        match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
            Ok(_) => u64::from_le_bytes(bytes),
            Err(_) => Date::now().to_bits(),
        }
    }
}

fn device_storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Every frame of a tab sees the same session storage.
fn tab_key(key: &str) -> String {
    thread_local! {
        // Found once, since a frame has been detached by the time that it unloads.
        static PLACE: String = frame::place();
    }
    PLACE.with(|place| format!("{key}{place}"))
}

fn write_storage(storage: Option<Storage>, key: &str, text: &str) -> bool {
    storage.is_some_and(|storage| {
        if text.is_empty() { storage.remove_item(key) } else { storage.set_item(key, text) }.is_ok()
    })
}

fn history_state() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or_default()
}

fn read_history(key: &str) -> Option<String> {
    Reflect::get(&history_state(), &key.into()).ok()?.as_string()
}

fn write_history(key: &str, value: &JsValue) -> bool {
    let state = Some(history_state()).filter(JsValue::is_object).unwrap_or_else(|| Object::new().into());
    Reflect::set(&state, &key.into(), value).is_ok()
        && window().history().and_then(|history| history.replace_state(&state, "")).is_ok()
}
