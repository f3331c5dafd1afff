//! Files that the user chooses, drops or saves.

use js_sys::Uint8Array;
use parity_activities::model::{
    text_file,
    text_file::{FileError, Needs},
};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};

pub fn listed(files: Option<FileList>) -> Vec<File> {
    files.iter().flat_map(|files| (0..files.length()).filter_map(|index| files.get(index))).collect()
}

/// It stops one byte past `most_bytes`, so that a huge file is refused quickly.
pub async fn read(file: &File, most_bytes: usize, needs: Needs) -> Result<String, FileError> {
    let start = file.slice_with_i32_and_i32(0, most_bytes as i32 + 1).map_err(|_| FileError::Unreadable)?;
    let bytes = JsFuture::from(start.array_buffer()).await.map_err(|_| FileError::Unreadable)?;
    text_file::decode(&Uint8Array::new(&bytes).to_vec(), most_bytes, needs)
}

/// An address that downloads `text`. `kind` is its media type.
pub fn address_of(kind: &str, text: &str) -> String {
    format!("data:{kind};charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}
