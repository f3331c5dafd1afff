//! Browser APIs. Any of them may be missing or blocked, so failure is never a panic.

pub mod address;
pub mod clipboard;
pub mod dom;
pub mod live;
pub mod pacer;
pub mod saved;
mod storage;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, window},
};
use web_sys::{Element, Event};

pub fn app_root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

pub fn seed() -> u64 {
    let mut bytes = [0; 8];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u64::from_le_bytes(bytes),
        Err(_) => js_sys::Date::now().to_bits(),
    }
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn can_go_full_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_full_screen() {
    match (document().fullscreen_element(), document().document_element()) {
        (None, Some(page)) => drop(page.request_fullscreen()),
        _ => document().exit_fullscreen(),
    }
}

pub fn print() {
    let _ = window().print();
}

/// Hears every event of a kind before Yew and its target do, until it is dropped.
pub fn intercept(kind: &'static str, handle: impl Fn(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), kind, options, handle)
}

/// Keyboards spell "é" as one character or two. This always gives one.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

pub fn csv_address(csv: &str) -> String {
    "data:text/csv;charset=utf-8,".to_owned() + &String::from(js_sys::encode_uri_component(csv))
}
