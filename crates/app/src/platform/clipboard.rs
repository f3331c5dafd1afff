use gloo::utils::window;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

/// A callback that copies `text`, and tells `done` whether the browser allowed it.
pub fn copier(text: String, done: Callback<bool>) -> Callback<()> {
    Callback::from(move |()| copy(&text, done.clone()))
}

fn copy(text: &str, done: Callback<bool>) {
    let clipboard = window().navigator().clipboard();
    // Absent on plain http.
    if clipboard.is_undefined() {
        return done.emit(false);
    }
    let writing = JsFuture::from(clipboard.write_text(text));
    spawn_local(async move { done.emit(writing.await.is_ok()) });
}
