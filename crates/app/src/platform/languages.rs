//! The languages that the page lists, and the one that this device asks for.

use gloo::utils::{document, document_element};
use parity_activities::model::{Device, Store};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::storage::Browser;

/// web/boot.js reads it.
const CHOSEN: &str = "parity-lab.language";

pub struct Listed {
    pub tag: String,
    /// What it calls itself.
    pub name: String,
    /// Its words for each face of a coin, with commas between them.
    pub heads: String,
    pub tails: String,
    /// Where its catalogue is. The one-file version holds it in this very address.
    pub words: String,
}

/// The build writes them into the page.
pub fn listed() -> Vec<Listed> {
    let Ok(templates) = document().query_selector_all("template[data-language]") else { return Vec::new() };
    let read = |index| {
        let template: Element = templates.get(index)?.unchecked_into();
        let data = |name| template.get_attribute(name).unwrap_or_default();
        Some(Listed {
            tag: data("data-language"),
            name: data("data-name"),
            heads: data("data-heads"),
            tails: data("data-tails"),
            words: data("data-words"),
        })
    };
    (0..templates.length()).filter_map(read).collect()
}

/// The one that was chosen here before, or else the browser's. web/boot.js has worked it out for the loading page.
pub fn of_this_device() -> Option<String> {
    document_element().get_attribute("data-device-language")
}

/// Says whether it will still be known after a reload.
pub fn remember(tag: &str) -> bool {
    Browser.write(Store::Device, CHOSEN, tag)
}

pub fn mark_page(tag: &str, direction: &str) {
    let page = document_element();
    let _ = page.set_attribute("lang", tag).and(page.set_attribute("dir", direction));
}
