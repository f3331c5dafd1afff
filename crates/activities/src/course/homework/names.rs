//! Pupils' names.

use crate::kit::typed::plain;

/// The name with single spaces inside it, and none around it.
pub fn tidied(typed: &str) -> String {
    let words = typed.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same for any two ways of typing one name. Questions are seeded by the name itself, not by this.
pub fn folded(name: &str) -> String {
    let name = plain(name).replace(['ʼ', '`', '´'], "'");
    // A Turkish "İ" leaves its dot behind.
    capitals(&name).replace("I\u{307}", "I")
}

/// Going through small letters first makes "ẞ", "ß" and "ss" all alike.
#[cfg(not(target_family = "wasm"))]
fn capitals(text: &str) -> String {
    text.to_lowercase().to_uppercase()
}

/// JavaScript follows the same rules of Unicode, and its tables need not be downloaded.
#[cfg(target_family = "wasm")]
fn capitals(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().to_upper_case().into()
}
