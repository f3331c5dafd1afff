//! The two faces of a coin, in the reader's language or as 1 and 0. Links and the activities know only H and T.

use std::cell::Cell;

use js_sys::JsString;
use parity_activities::model::{link::Faces, typed::faces::FaceNames};
use yew::prelude::*;

use super::{language, t};

thread_local! {
    static CURRENT: Cell<Faces> = const { Cell::new(Faces::Coins) };
}

/// From now on, messages and marks are those for `faces`.
pub fn set(faces: Faces) {
    CURRENT.set(faces);
}

pub fn are_bits() -> bool {
    CURRENT.get() == Faces::Bits
}

/// Renders a component again when the faces change. Every component whose words name a face needs it.
#[hook]
pub fn use_faces() -> Faces {
    use_context().expect("the shell provides the faces")
}

/// What is drawn on a coin.
pub fn mark(is_heads: bool) -> &'static str {
    match (are_bits(), is_heads) {
        (true, true) => "1",
        (true, false) => "0",
        (false, _) => letter(is_heads),
    }
}

fn letter(is_heads: bool) -> &'static str {
    if is_heads { t!(language::heads_mark) } else { t!(language::tails_mark) }
}

/// The styles draw each coin's mark from these.
pub fn style() -> String {
    format!("--heads-mark:'{}';--tails-mark:'{}'", mark(true), mark(false))
}

fn rewritten(letters: &str, [heads, tails]: [&str; 2]) -> String {
    let mut text = String::new();
    for symbol in letters.chars() {
        match symbol {
            'H' => text.push_str(heads),
            'T' => text.push_str(tails),
            other => text.push(other),
        }
    }
    text
}

/// Coins such as "HTT", to read. They run from left to right, as the board does.
pub fn written(letters: &str) -> String {
    // These keep Arabic letters from joining, and from changing places.
    let apart = if language::is_right_to_left() { "\u{200C}\u{200E}" } else { "" };
    let [heads, tails] = [true, false].map(|is_heads| [apart, mark(is_heads)].concat());
    rewritten(letters, [&heads, &tails])
}

/// The same, to edit. A field would show a row of Arabic letters backwards, so that gets digits.
pub fn to_edit(letters: &str) -> String {
    rewritten(letters, if language::is_right_to_left() { ["1", "0"] } else { [mark(true), mark(false)] })
}

/// A word in capitals, with a first capital, and in lower case. Rust's tables for this would add 12 kB to the board.
fn letter_cases(word: &str) -> [String; 3] {
    let lower = JsString::from(word).to_lower_case();
    let capitalised = lower.slice(0, 1).to_upper_case().concat(&lower.slice(1, lower.length()));
    [lower.to_upper_case(), capitalised, lower].map(String::from)
}

/// What was typed, in H and T. Every language's words are accepted. One-letter marks clash between languages, so
/// only the current language's are.
pub fn typed(text: &str) -> String {
    let mut names = FaceNames::default();
    let mut add = |words: &str, is_heads| {
        // The activities already accept H and T.
        for word in words.split(',').map(str::trim).filter(|word| !["H", "T"].contains(word)) {
            names.add(letter_cases(word), is_heads);
        }
    };
    for language in language::listed().iter().filter(|language| language.tag != "en") {
        add(&language.heads, true);
        add(&language.tails, false);
    }
    add(letter(true), true);
    add(letter(false), false);
    names.in_letters(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn coins_are_written_in_the_current_faces() {
        assert_eq!(written("HT T"), "HT T");
        set(Faces::Bits);
        assert_eq!([written("HT T"), to_edit("HT T")], ["10 0"; 2]);
    }
}
