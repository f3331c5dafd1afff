//! Browser APIs. Any of them may be missing or blocked, so failure is never a panic.

pub mod address;
pub mod boot;
pub mod clipboard;
pub mod crash;
pub mod dom;
pub mod files;
mod frame;
pub mod languages;
pub mod locale;
pub mod package;
pub mod pointer;
pub mod rate_limiter;
pub mod scorm;
pub mod share_sheet;
pub mod storage;
pub mod windows;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    net::http::Request,
    utils::{document, document_element, window},
};
use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Element, KeyboardEvent};
use yew::{Callback, NodeRef};

pub fn app_root() -> Element {
    document().get_element_by_id("app").expect("index.html has #app")
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// Fetches one of the site's own files.
pub async fn fetch_text(path: &str) -> Option<String> {
    Request::get(path).send().await.ok()?.text().await.ok()
}

/// Calls `handle` for every key press, before its target gets it, until the listener is dropped.
pub fn on_any_key(handle: impl Fn(&KeyboardEvent) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "keydown", options, move |event| {
        // A browser that fills in a form sends a "keydown" with no key.
        if let Some(key) = event.dyn_ref().filter(|key| !dom::is_composing(key)) {
            handle(key);
        }
    })
}

/// Calls `close` on Escape, and when the focus or a click goes outside `menu`, until the listeners are dropped.
pub fn on_dismissal(menu: NodeRef, close: Callback<()>) -> [EventListener; 3] {
    let outside = |kind: &'static str| {
        let (menu, close) = (menu.clone(), close.clone());
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if dom::is_outside(event, &menu) {
                close.emit(());
            }
        })
    };
    let (focus, click) = (outside("focusin"), outside("click"));
    let escape = on_any_key(move |event| {
        if event.key() == "Escape" {
            dom::focus_first(&menu, "[aria-expanded=true]");
            close.emit(());
        }
    });
    [focus, click, escape]
}

pub fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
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

/// Calls `save` whenever the tab is hidden or unloaded, since the page may never run again.
pub fn on_leaving(save: Callback<()>) -> [EventListener; 3] {
    let [on_hide, on_reload] = [save.clone(), save.clone()];
    [
        // With storage blocked the history entry stands in for it, and `pagehide` is too late to write that.
        EventListener::new(&window(), "beforeunload", move |_| on_reload.emit(())),
        EventListener::new(&window(), "pagehide", move |_| save.emit(())),
        EventListener::new(&document(), "visibilitychange", move |_| on_hide.emit(())),
    ]
}

pub fn print() {
    let _ = window().print();
}

/// Seconds since 1970.
pub fn seconds_now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}
