//! Focus, fields and events.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};
use yew::{NodeRef, TargetCast};

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The number in the event's target's `attribute`. The target's children must ignore the pointer.
/// Yew delegates events, so `current_target` is of no use.
pub fn number_at(event: &Event, attribute: &str) -> Option<u16> {
    event.target_dyn_into::<Element>()?.get_attribute(attribute)?.parse().ok()
}

/// What is in the field that an event came from.
pub fn value_at(event: &Event) -> String {
    let value = event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// The event's target, or the nearest element around it, that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

pub fn is_on_link(event: &Event) -> bool {
    is_within(event, "a")
}

/// Whether the event's target has an undo of its own, or is in a dialog.
pub fn is_in_text_or_dialog(event: &Event) -> bool {
    is_within(event, "input, textarea, dialog")
}

/// Whether the event is outside `part`. A click inside it can focus one of its ancestors, which does not count.
pub fn is_outside(event: &Event, part: &NodeRef) -> bool {
    let (Some(target), Some(part)) = (event.target_dyn_into::<Element>(), part.get()) else { return false };
    !part.contains(Some(&target)) && (event.type_() == "click" || !target.contains(Some(&part)))
}

/// Whether the event's target has its own use for arrow keys.
///
/// A square or a pile that was clicked keeps the focus, but only a keyboard user moves over it.
pub fn needs_arrow_keys(event: &Event, was_clicked: bool) -> bool {
    let controls = "input:not([type=text]), select, [role=grid]:not([aria-readonly]), [role=spinbutton]";
    is_within(event, ".languages[data-open]")
        || is_within(event, "input[type=text], textarea") && !value_at(event).is_empty()
        || is_within(event, controls) && !was_clicked
}

/// Whether the key belongs to an input method. Safari ends the composition before it sends the key.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    const INPUT_METHOD_KEY: u32 = 229;
    event.is_composing() || event.key_code() == INPUT_METHOD_KEY
}

/// The key's letter. On a keyboard with no Latin letters, it is the one in the same place on an English one.
pub fn letter_of(event: &KeyboardEvent) -> Option<u8> {
    let key = event.key();
    let name = if key.is_ascii() { key } else { event.code().strip_prefix("Key")?.to_owned() };
    (name.len() == 1).then(|| name.as_bytes()[0].to_ascii_lowercase())
}

pub fn page_scrolls() -> bool {
    let scrolls = |element: Element| element.scroll_height() > element.client_height() + 1;
    ["html", ".stage"].iter().filter_map(|part| document().query_selector(part).ok()?).any(scrolls)
}

pub fn has_focus() -> bool {
    document().active_element() != document().body().map(Element::from)
}

pub fn has_focus_in(part: &NodeRef) -> bool {
    part.get().is_some_and(|part| part.contains(document().active_element().as_deref()))
}

/// Focusing or scrolling inside a frame also scrolls its host, so a frame does so only while it has the focus.
fn may_scroll() -> bool {
    !super::frame::is_framed() || is_window_focused()
}

pub fn is_window_focused() -> bool {
    document().has_focus().unwrap_or_default()
}

pub fn focus(element: &NodeRef) {
    if let Some(element) = element.cast::<HtmlElement>().filter(|_| may_scroll()) {
        let _ = element.focus();
    }
}

/// Focuses the first thing in `part` that matches `selector` and is showing.
pub fn focus_first(part: &NodeRef, selector: &str) {
    let Some(found) = part.cast::<Element>().and_then(|part| part.query_selector_all(selector).ok()) else {
        return;
    };
    let mut elements =
        (0..found.length()).filter_map(|index| found.item(index)?.dyn_into::<HtmlElement>().ok());
    if let Some(element) = elements.find(|element| element.offset_width() > 0).filter(|_| may_scroll()) {
        let _ = element.focus();
    }
}

/// Focuses `content` if nothing has the focus, as after the focused control was removed.
pub fn restore_lost_focus(content: &NodeRef) {
    if let Some(content) = content.cast::<HtmlElement>().filter(|_| !has_focus() && may_scroll()) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = content.focus_with_options(&options);
    }
}

/// Scrolls `frame`, and nothing around it, until `target` is in its middle.
pub fn centre_within(frame: &Element, target: &Element) {
    let (inner, outer) = (target.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let across = inner.left() + inner.width() / 2.0 - outer.left() - outer.width() / 2.0;
    let down = inner.top() + inner.height() / 2.0 - outer.top() - outer.height() / 2.0;
    frame.scroll_by_with_x_and_y(across, down);
}

/// Scrolls as little as will show `target`.
pub fn bring_into_view(target: &NodeRef) {
    scroll_to(target.cast());
}

/// Scrolls as little as will show the last child of `target`.
pub fn bring_end_into_view(target: &NodeRef) {
    scroll_to(target.cast::<Element>().and_then(|target| target.last_element_child()));
}

fn scroll_to(target: Option<Element>) {
    if let Some(target) = target.filter(|_| may_scroll()) {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        target.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
