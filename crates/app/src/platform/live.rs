//! Elements that a widget writes to directly. Yew must not set the same attributes or text.

use wasm_bindgen::{JsCast, intern};
use web_sys::{Element, HtmlElement, Node};
use yew::NodeRef;

pub struct Live(HtmlElement);

/// Digits, counts and words such as "odd" recur at every click, and there are few enough to keep.
fn intern_if_short(text: &str) -> &str {
    if text.len() <= 4 { intern(text) } else { text }
}

impl Live {
    /// Every match under `root`, in the page's order.
    pub fn all(root: &NodeRef, selector: &str) -> Vec<Self> {
        let Some(found) = root.cast::<Element>().and_then(|root| root.query_selector_all(selector).ok())
        else {
            return Vec::new();
        };
        (0..found.length())
            .filter_map(|index| found.item(index))
            .map(|node| Self(node.unchecked_into()))
            .collect()
    }

    pub fn set(&self, attribute: &str, value: Option<&str>) {
        match value {
            Some(value) => self.0.set_attribute(intern(attribute), intern_if_short(value)),
            None => self.0.remove_attribute(intern(attribute)),
        }
        .expect("a valid attribute");
    }

    /// Writes the attribute only if it `was` something else, or is not known.
    pub fn update(&self, attribute: &str, was: Option<Option<&str>>, now: Option<&str>) {
        if was != Some(now) {
            self.set(attribute, now);
        }
    }

    /// Changing the text node is cheapest, unless a translator has put something else there.
    pub fn set_text(&self, text: &str) {
        match self
            .0
            .first_child()
            .filter(|node| node.node_type() == Node::TEXT_NODE && node.next_sibling().is_none())
        {
            Some(node) => node.set_node_value(Some(intern_if_short(text))),
            None => self.0.set_text_content(Some(text)),
        }
    }

    pub fn set_markup(&self, markup: &str) {
        self.0.set_inner_html(markup);
    }

    /// Through the CSS object model, which a strict Content-Security-Policy allows.
    pub fn set_style(&self, property: &str, value: &str) {
        let _ = self.0.style().set_property(intern(property), value);
    }
}
