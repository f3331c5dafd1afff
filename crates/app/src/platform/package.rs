//! Making a homework package, and knowing when this page is one.

use gloo::{
    timers::callback::Timeout,
    utils::{document, document_element},
};
use js_sys::{Array, Uint8Array};
use parity_activities::teach::homework::package::{MARKER, STANDALONE};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, Element, HtmlElement, Url};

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

/// The one-file version. A page that is the one-file version copies itself, since a file may not be fetched.
pub async fn one_file() -> Option<String> {
    if document().query_selector("#app-files[data-glue^='data:']").ok()?.is_none() {
        return super::fetch_text("parity-lab.html").await;
    }
    let copy: Element = document_element().clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#app").ok()??.set_inner_html("");
    Some(format!("<!doctype html>{}", copy.outer_html()))
}

/// `kind` is its media type.
pub fn save(name: &str, kind: &str, bytes: &[u8]) -> Option<()> {
    // Safari reads the address some time after the click.
    const KEPT_FOR_MS: u32 = 60_000;
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let blob =
        Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), &options).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).and(link.set_attribute("download", name)).ok()?;
    link.click();
    Timeout::new(KEPT_FOR_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}
