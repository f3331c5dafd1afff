//! What the whole page needs to know about the mouse and touch.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent};
use yew::TargetCast;

const BEFORE_THE_TARGET: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };

thread_local! {
static PLACED_FOCUS: Cell<bool> = const { Cell::new(false) };
}

/// Whether the focus got where it is by a click, and not by Tab.
///
/// `:focus-visible` cannot say, since it starts to match at the first key press.
pub fn placed_focus() -> bool {
    PLACED_FOCUS.get()
}

/// Listens for as long as the page is open.
pub fn watch() {
    let listen = |kind: &'static str, handle: fn(&web_sys::Event)| {
        EventListener::new_with_options(&window(), kind, BEFORE_THE_TARGET, handle).forget();
    };
    listen("pointerdown", |_| PLACED_FOCUS.set(true));
    listen("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab") {
            PLACED_FOCUS.set(false);
        }
    });
    ignore_second_click_on_new_control();
}

/// The first click of a double click can put another control under the pointer. The second is not meant for that.
fn ignore_second_click_on_new_control() {
    let mut first = None;
    EventListener::new_with_options(&window(), "click", BEFORE_THE_TARGET, move |event| {
        let control = event
            .target_dyn_into::<Element>()
            .and_then(|target| target.closest("button, a, [role=gridcell]").ok()?);
        // Yew reuses elements, so the same one may now be another button.
        let clicked = control.map(|control| (control.text_content(), control));
        if event.dyn_ref::<MouseEvent>().is_none_or(|event| event.detail() < 2) {
            first = clicked;
        } else if clicked.is_some() && clicked != first {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    })
    .forget();
}
