//! The device's own way to send text to another app.

use gloo::utils::window;
use js_sys::{Function, Object, Promise, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

/// A callback that offers `text` to other apps. Returns `None` where the browser has no share sheet.
pub fn sharer(text: String) -> Option<Callback<()>> {
    let navigator = window().navigator();
    let share: Function = Reflect::get(&navigator, &"share".into()).ok()?.dyn_into().ok()?;
    let data = Object::new();
    Reflect::set(&data, &"text".into(), &text.into()).ok()?;
    Some(Callback::from(move |()| {
        if let Ok(sharing) = share.call1(&navigator, &data) {
            // Closing the sheet rejects the promise.
            spawn_local(async move { drop(JsFuture::from(Promise::resolve(&sharing)).await) });
        }
    }))
}
