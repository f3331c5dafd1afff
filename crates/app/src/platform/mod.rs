//! Browser APIs. Any of them may be missing or blocked, so failure is never a panic.

pub mod address;
pub mod clipboard;
pub mod dom;
mod frame;
pub mod live;
pub mod locale;
pub mod pacer;
pub mod storage;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::{document, document_element, window},
};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, Event};
use yew::Callback;

pub fn app_root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn can_go_full_screen() -> bool {
    document().fullscreen_enabled()
}

/// Reports whether the browser allowed it.
pub fn toggle_full_screen(done: Callback<bool>) {
    // web-sys drops the promises that these return, and with them the browser's refusal.
    let (target, method): (JsValue, _) = match document().fullscreen_element() {
        Some(_) => (document().into(), "exitFullscreen"),
        None => (document_element().into(), "requestFullscreen"),
    };
    let asked =
        Reflect::get(&target, &method.into()).and_then(|ask| ask.unchecked_into::<Function>().call0(&target));
    match asked {
        Ok(answer) => {
            spawn_local(async move { done.emit(JsFuture::from(Promise::resolve(&answer)).await.is_ok()) })
        }
        Err(_) => done.emit(false),
    }
}

/// Calls `save` whenever the tab is hidden or unloaded: it may never run again.
pub fn on_leaving(save: Callback<()>) -> [EventListener; 2] {
    let on_hide = save.clone();
    [
        EventListener::new(&window(), "pagehide", move |_| save.emit(())),
        EventListener::new(&document(), "visibilitychange", move |_| on_hide.emit(())),
    ]
}

pub fn print() {
    let _ = window().print();
}

/// Hears every event of a kind before Yew and its target do, until it is dropped.
pub fn intercept(kind: &'static str, handle: impl Fn(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), kind, options, handle)
}

pub fn csv_address(csv: &str) -> String {
    "data:text/csv;charset=utf-8,".to_owned() + &String::from(js_sys::encode_uri_component(csv))
}
