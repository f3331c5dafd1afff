//! Files that the user chooses, drops or saves.

use gloo::{
    file::{Blob, ObjectUrl, futures::read_as_bytes},
    timers::callback::Timeout,
    utils::document,
};
use parity_activities::model::text_file::FileError;
use wasm_bindgen::JsCast;
use web_sys::{File, FileList, HtmlElement};

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

/// Reads a file. It stops one byte past `most_bytes`, so that a huge file is refused quickly.
pub async fn read(file: &File, most_bytes: usize) -> Result<Vec<u8>, FileError> {
    let start = Blob::from(file.clone()).slice(0, most_bytes as u64 + 1);
    read_as_bytes(&start).await.map_err(|_| FileError::Unreadable)
}

/// A `data:` address that holds `text`, for a download link.
pub fn address_of(media_type: &str, text: &str) -> String {
    format!("data:{media_type};charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}

/// Downloads `bytes` as a file called `name`.
pub fn save(name: &str, media_type: &str, bytes: &[u8]) -> Option<()> {
    // Safari reads the address some time after the click.
    const KEPT_FOR_MS: u32 = 60_000;
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &address).and(link.set_attribute("download", name)).ok()?;
    link.click();
    Timeout::new(KEPT_FOR_MS, move || drop(address)).forget();
    Some(())
}
