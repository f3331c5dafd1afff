//! The languages that the page lists, and the one that this device asks for.

use gloo::utils::{document, document_element};
use parity_activities::model::{Device, Store};
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::storage::Browser;

/// The storage key of the chosen language. web/boot/language.js reads it too.
const CHOSEN: &str = "parity-lab.language";

pub struct Listed {
    pub tag: String,
    /// Its name in that language.
    pub name: String,
    /// Its words for each face of a coin, with commas between them.
    pub heads: String,
    pub tails: String,
    /// The address of its catalogue. In the one-file version it is a `data:` address.
    pub words: String,
}

/// The languages that the build wrote into the page.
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

/// The language that was chosen before, or else the browser's. web/boot/language.js has worked it out for the loading page.
pub fn of_this_device() -> Option<String> {
    document_element().get_attribute("data-device-language")
}

/// Stores the choice. Returns `false` if storage is blocked.
pub fn remember(tag: &str) -> bool {
    Browser.write(Store::Device, CHOSEN, tag)
}

pub fn set_page_language(tag: &str, direction: &str) {
    let page = document_element();
    let _ = page.set_attribute("lang", tag).and(page.set_attribute("dir", direction));
}
