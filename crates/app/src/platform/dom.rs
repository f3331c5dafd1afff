//! Focus, fields and events.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, intern};
use web_sys::{Element, Event, HtmlElement, Node};
use yew::{NodeRef, TargetCast};

/// Focuses the first match in the page.
pub fn focus(selector: &str) {
    focus_element(document().query_selector(selector).ok().flatten());
}

pub fn focus_within(parent: &NodeRef, selector: &str) {
    focus_element(find(parent, selector));
}

fn focus_element(element: Option<Element>) {
    if let Some(element) = element {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

fn find(parent: &NodeRef, selector: &str) -> Option<Element> {
    parent.cast::<Element>()?.query_selector(selector).ok()?
}

/// Scrolls `frame`, and nothing around it, until its first match for `selector` can be seen.
pub fn scroll_within(frame: &NodeRef, selector: &str) {
    let (Some(target), Some(frame)) = (find(frame, selector), frame.cast::<Element>()) else { return };
    let (inner, outer) = (target.get_bounding_client_rect(), frame.get_bounding_client_rect());
    let across = inner.left() + inner.width() / 2.0 - outer.left() - outer.width() / 2.0;
    let down = inner.top() + inner.height() / 2.0 - outer.top() - outer.height() / 2.0;
    frame.scroll_by_with_x_and_y(across, down);
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The number in the event's target's `attribute`. The target's children must ignore the pointer.
/// Yew delegates events, so `current_target` is of no use.
pub fn number_at(event: &Event, attribute: &str) -> Option<u16> {
    event.target_dyn_into::<Element>()?.get_attribute(intern(attribute))?.parse().ok()
}

/// As [`number_at`], if the target is inside `parent`.
pub fn number_within(parent: &NodeRef, event: &Event, attribute: &str) -> Option<u16> {
    let is_inside = parent.get()?.contains(event.target_dyn_into::<Node>().as_ref());
    is_inside.then(|| number_at(event, attribute))?
}

/// What is in the field that an event came from.
pub fn value_at(event: &Event) -> String {
    let value = event.target().and_then(|field| js_sys::Reflect::get(&field, &"value".into()).ok());
    value.and_then(|value| value.as_string()).unwrap_or_default()
}

/// Scrolls as little as will show the first match.
pub fn bring_into_view(parent: &NodeRef, selector: &str) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    if let Some(target) = find(parent, selector) {
        target.scroll_into_view_with_scroll_into_view_options(&options);
    }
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

/// If the focused control has just left the page, a keyboard user carries on from the content.
pub fn catch_dropped_focus() {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    if let Some(main) = document().query_selector("main").ok().flatten().filter(|_| !has_focus()) {
        let _ = main.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

pub fn has_focus() -> bool {
    document().active_element() != document().body().map(Element::from)
}
