//! Pupils' names.

use crate::model::{
    typed::plain,
    unicode::{decomposed, lower_case},
};

/// The name with single spaces inside it, and none around it.
pub fn tidied(typed: &str) -> String {
    let words = typed.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A form that is equal for any two ways of typing one name. Questions are seeded by the name itself, not by
/// this.
pub fn folded(name: &str) -> String {
    let name = plain(name).replace(['ʼ', '`', '´'], "'");
    let name: String = decomposed(&name).chars().filter(|&symbol| !is_optional(symbol)).collect();
    // Case folding joins these letters, which lower case keeps apart. A Turkish "İ" leaves its dot behind.
    tidied(&lower_case(&name).replace('ß', "ss").replace('ς', "σ").replace('ı', "i").replace("i\u{307}", "i"))
}

/// Hebrew's and Arabic's vowel marks, the hamza on a letter and the stretching stroke, which a writer may
/// leave out. Other scripts' accents make another name.
fn is_optional(symbol: char) -> bool {
    matches!(symbol, '\u{591}'..='\u{5BD}' | '\u{5BF}' | '\u{5C1}' | '\u{5C2}' | '\u{5C7}')
        || matches!(symbol, '\u{610}'..='\u{61A}' | '\u{61C}' | '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}')
}
