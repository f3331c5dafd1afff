//! The two faces of a coin, in the reader's language or as 1 and 0. Links and the activities know only H and T.

use std::cell::Cell;

use parity_activities::model::{link::Faces, typed::faces::FaceNames};
use yew::prelude::*;

use super::{language, t};
use crate::platform::locale::spellings;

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

/// Draws a component again when the faces change, though its props do not. Any whose words name a face needs it.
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

/// What was typed, in H and T. Any language's words will do, but marks may clash, so only this one's count.
pub fn typed(text: &str) -> String {
    let mut names = FaceNames::default();
    let mut learn = |words: &str, is_heads| {
        // The activities read English by themselves.
        for word in words.split(',').map(str::trim).filter(|word| !["H", "T"].contains(word)) {
            names.add(spellings(word), is_heads);
        }
    };
    for language in language::listed().iter().filter(|language| language.tag != "en") {
        learn(&language.heads, true);
        learn(&language.tails, false);
    }
    learn(letter(true), true);
    learn(letter(false), false);
    names.in_letters(text)
}
