//! What the whole page needs to know about the mouse and touch.

use std::cell::Cell;

use gloo::{
    events::{EventListener, EventListenerOptions, EventListenerPhase},
    utils::window,
};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};
use yew::TargetCast;

const CAPTURING: EventListenerOptions =
    EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };

thread_local! {
static FOCUS_CAME_FROM_CLICK: Cell<bool> = const { Cell::new(false) };
}

/// Whether the focus got where it is by a click, and not by Tab.
///
/// `:focus-visible` cannot say, since it starts to match at the first key press.
pub fn focus_came_from_click() -> bool {
    FOCUS_CAME_FROM_CLICK.get()
}

/// Listens for as long as the page is open.
pub fn watch() {
    let listen = |kind: &'static str, handle: fn(&Event)| {
        EventListener::new_with_options(&window(), kind, CAPTURING, handle).forget();
    };
    listen("pointerdown", |_| FOCUS_CAME_FROM_CLICK.set(true));
    listen("keydown", |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Tab") {
            FOCUS_CAME_FROM_CLICK.set(false);
        }
    });
    ignore_second_click_on_new_control();
}

/// A control as it was when it was clicked.
#[derive(PartialEq)]
struct Clicked {
    control: Element,
    /// Yew reuses elements, so the same one may become another button.
    label: Option<String>,
}

impl Clicked {
    fn by(event: &MouseEvent) -> Option<Self> {
        let control = event.target_dyn_into::<Element>()?.closest("button, a").ok()??;
        Some(Self { label: control.text_content(), control })
    }
}

/// The first click of a double click can put another button under the pointer. The second is not meant for that.
fn ignore_second_click_on_new_control() {
    const SAME_SPOT_PX: i32 = 8;
    let mut first: Option<(Clicked, i32, i32)> = None;
    let handle = move |event: &Event| {
        let Some(click) = event.dyn_ref::<MouseEvent>() else { return };
        let (clicked, x, y) = (Clicked::by(click), click.client_x(), click.client_y());
        // A touch screen also counts two quick taps on neighbouring controls as a double click.
        let is_on_new_control = first.as_ref().is_some_and(|(first, first_x, first_y)| {
            (x - first_x).abs().max((y - first_y).abs()) <= SAME_SPOT_PX && clicked.as_ref() != Some(first)
        });
        if click.detail() >= 2 && is_on_new_control {
            event.prevent_default();
            event.stop_immediate_propagation();
        } else {
            first = clicked.map(|clicked| (clicked, x, y));
        }
    };
    EventListener::new_with_options(&window(), "click", CAPTURING, handle).forget();
}

pub fn is_mouse_double_click(event: &MouseEvent) -> bool {
    event.detail() >= 2 && event.dyn_ref::<PointerEvent>().is_none_or(|event| event.pointer_type() == "mouse")
}
