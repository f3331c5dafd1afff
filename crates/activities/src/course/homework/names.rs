//! Pupils' names.

use unicase::UniCase;

use crate::kit::typed::plain;

/// With single spaces, and nothing around it.
pub fn tidied(typed: &str) -> String {
    let words = typed.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The same for any two ways of typing one name. Questions are seeded by the name itself, not by this.
pub fn folded(name: &str) -> String {
    let name = plain(name).replace(['ʼ', '`', '´'], "'");
    // A Turkish "İ" leaves its dot behind.
    UniCase::new(name).to_folded_case().replace("i\u{307}", "i")
}
