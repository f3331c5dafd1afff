//! Focus, fields and events.

use gloo::utils::{document, window};
use web_sys::{Element, Event, HtmlElement};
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

pub fn is_on_link(event: &Event) -> bool {
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest("a"), Ok(Some(_))))
}

/// Whether the event's target has its own use for arrow keys.
pub fn needs_arrow_keys(event: &Event) -> bool {
    const STEERED: &str = "input, select, textarea, [role=grid]:not([aria-readonly]), [role=spinbutton]";
    event.target_dyn_into::<Element>().is_some_and(|target| matches!(target.closest(STEERED), Ok(Some(_))))
}

pub fn page_scrolls() -> bool {
    let page = gloo::utils::document_element();
    page.scroll_height() > page.client_height() + 1
}

pub fn has_focus() -> bool {
    document().active_element() != document().body().map(Element::from)
}

pub fn focus(element: &NodeRef) {
    if let Some(element) = element.cast::<HtmlElement>() {
        let _ = element.focus();
    }
}

/// If the focused control has just left the page, a keyboard user carries on from `content`.
pub fn catch_dropped_focus(content: &NodeRef) {
    if let Some(content) = content.cast::<HtmlElement>().filter(|_| !has_focus()) {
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
    if let Some(target) = target.cast::<Element>() {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        target.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
