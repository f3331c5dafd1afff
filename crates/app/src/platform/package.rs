//! Making a homework package, and knowing when this page is one.

use gloo::utils::{document, document_element};
use parity_activities::teach::homework::package::{MARKER, STANDALONE};
use wasm_bindgen::JsCast;
use web_sys::Element;

/// The homework that this page was packaged with.
pub fn link() -> Option<String> {
    document().get_element_by_id(MARKER)?.get_attribute("content")
}

pub fn is_open() -> bool {
    document().get_element_by_id(MARKER).is_some()
}

/// Whether this page is a package that a learning platform should have launched.
pub fn expects_a_platform() -> bool {
    document().get_element_by_id(MARKER).is_some_and(|marker| !marker.has_attribute(STANDALONE))
}

/// The one-file version's HTML. If this page is that version it copies itself, since `file:` cannot be fetched.
pub async fn one_file() -> Option<String> {
    if document().query_selector("#app-files[data-glue^='data:']").ok()?.is_none() {
        return super::fetch_text("parity-lab.html").await;
    }
    let copy: Element = document_element().clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#app").ok()??.set_inner_html("");
    Some(format!("<!doctype html>{}", copy.outer_html()))
}
