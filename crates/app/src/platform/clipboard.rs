use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

/// Copies `text`, and reports whether the browser allowed it.
pub fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Absent on plain http.
    if clipboard.is_undefined() {
        return done.emit(false);
    }
    let writing = JsFuture::from(clipboard.write_text(text));
    spawn_local(async move { done.emit(writing.await.is_ok()) });
}
