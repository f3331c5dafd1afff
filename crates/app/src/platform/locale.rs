//! The reader's own way of sorting, and of writing numbers and dates.

use std::cmp::Ordering;

use gloo::utils::window;
use js_sys::{Array, Date, Function, Intl, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

/// The browser's language, unless it is one that `Intl` would throw on, such as "C".
fn languages() -> Array {
    let language = window().navigator().language().unwrap_or_default();
    let canonical = Reflect::get(&js_sys::global(), &"Intl".into())
        .and_then(|intl| Reflect::get(&intl, &"getCanonicalLocales".into()))
        .and_then(|check| check.unchecked_into::<Function>().call1(&JsValue::NULL, &language.into()));
    canonical.map_or_else(|_| Array::new(), JsCast::unchecked_into)
}

fn call(function: &Function, argument: &JsValue) -> String {
    function.call1(&JsValue::NULL, argument).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// Puts names in alphabetical order.
pub fn alphabetical() -> impl Fn(&str, &str) -> Ordering {
    let compare = Intl::Collator::new(&languages(), &Object::new()).compare();
    move |one, other| {
        let order =
            compare.call2(&JsValue::NULL, &one.into(), &other.into()).ok().and_then(|order| order.as_f64());
        order.and_then(|order| order.partial_cmp(&0.0)).expect("a collator gives a number")
    }
}

pub fn decimal_mark() -> char {
    let half = call(&Intl::NumberFormat::new(&languages(), &Object::new()).format(), &0.5.into());
    if half.contains(',') { ',' } else { '.' }
}

/// `day` is written as 2031-05-17.
pub fn date(day: &str) -> String {
    let noon = Date::new(&format!("{day}T12:00").into());
    call(&Intl::DateTimeFormat::new(&languages(), &Object::new()).format(), &noon)
}

/// Keyboards spell "é" as one character or two. This always gives one.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
