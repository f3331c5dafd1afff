//! Files that the user chooses, drops or saves.

use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::FileList;
use yew::Callback;

/// Reads the first of `files` as text. It stops one byte past `most_bytes`, so that a huge file is refused quickly.
/// A file that cannot be read gives no text.
pub fn read_first(files: Option<FileList>, most_bytes: usize, done: Callback<String>) {
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let Ok(start) = file.slice_with_i32_and_i32(0, most_bytes as i32 + 1) else { return };
    spawn_local(async move {
        done.emit(
            JsFuture::from(start.text()).await.ok().and_then(|text| text.as_string()).unwrap_or_default(),
        )
    });
}

/// An address that downloads `text`. `kind` is its media type.
pub fn address_of(kind: &str, text: &str) -> String {
    format!("data:{kind};charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}
