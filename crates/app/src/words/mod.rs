//! Every word that a user can see or hear. They are in `web/locales`, and `t!` fetches them.
//!
//! The other modules here choose the message for a value that several screens show.

pub mod argument;
pub mod check;
mod direction;
pub mod exam;
pub mod faces;
pub mod feedback;
pub mod language;
pub mod piles;
pub mod questions;
pub mod refusals;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use parity_core::Group;
use parity_words::catalogue;

use self::argument::{Named, Positional, Value};

/// A struct for each message, written by `build.rs`.
#[allow(non_camel_case_types)]
pub mod messages {
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// The message `flip-square` of `board.ftl` is `t!(board::flip_square, square = 21)`.
///
/// With no arguments it is a `&'static str`. An argument alone stands for the variable of its name.
macro_rules! t {
    ($file:ident::$id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$file::$id { $($name: t!(@value $name $($value)?).into()),* }.text()
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use t;

fn plain(index: usize, english: &'static str) -> &'static str {
    language::pattern(index, english)
}

fn filled(index: usize, english: &'static str, values: &[Value]) -> String {
    direction::with_unbroken_formulas(catalogue::fill(language::pattern(index, english), &Positional(values)))
}

/// A message of a lesson, whose variables are known only from its data.
#[derive(Clone, Copy)]
pub struct Message {
    pub index: usize,
    pub english: &'static str,
}

impl Message {
    /// It may be wrong only by saying yes.
    pub fn may_quote(self, variable: &str) -> bool {
        self.english.contains(variable)
    }

    pub fn text(self, values: &[(&str, Value)]) -> String {
        direction::with_unbroken_formulas(catalogue::fill(
            language::pattern(self.index, self.english),
            &Named(values),
        ))
    }
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(parts: &[&str]) -> String {
    let mut text = String::new();
    for part in parts.iter().filter(|part| !part.is_empty()) {
        // Chinese punctuation is full width, and needs no space after it.
        let is_spaced = text.is_empty() || text.trim_end_matches('*').ends_with(['。', '？', '！', '：']);
        text.extend([if is_spaced { "" } else { " " }, part]);
    }
    text
}

pub fn group_name(group: Group) -> String {
    t!(common::group_name, value = group.value())
}

/// The user's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    t!(common::quoted, text = &shown)
}

/// The place values that make up `number`, as "4 + 1".
pub fn place_values(number: u16) -> String {
    Group::containing(number).map(|group| group.value().to_string()).collect::<Vec<_>>().join(" + ")
}

pub fn copied(allowed: bool) -> &'static str {
    if allowed { t!(common::copied) } else { t!(common::not_copied) }
}

/// Numbers for a `List` or `Alternatives` argument.
pub fn numbers(numbers: &[u16]) -> Vec<String> {
    numbers.iter().map(u16::to_string).collect()
}
