//! Reads what people type or paste. Anything ambiguous is refused, never guessed.

pub mod bits;
mod cells;
pub mod coins;
mod digits;
pub mod faces;
pub mod piles;
mod table;
pub mod takes;

use crate::model::unicode::lower_case;

/// The most characters that a typed position may have.
pub const LENGTH_LIMIT: usize = 20_000;

/// What a text was read as, so that the page can say so.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    /// How many rows of the text it came from.
    pub rows: usize,
    /// The text around them that was skipped: titles, headings and captions.
    pub titles: Vec<String>,
}

impl<T> Reading<T> {
    fn new(value: T, rows: usize, titles: &[&str]) -> Self {
        let shown = |title: &&str| title.trim_matches([' ', '\t', ',', ';', '|']).to_owned();
        Self { value, rows, titles: titles.iter().map(shown).collect() }
    }
}

/// "And", in the app's languages.
const AND: [&str; 12] = ["and", "&", "y", "e", "і", "й", "та", "и", "و", "和", "与", "及"];

/// Puts `with` in place of any of `words` that stands between two numbers. A Latin letter that
/// touches a digit is left alone, since it may be a mistyped digit.
fn replace_between_numbers(text: &str, words: &[&str], with: &str) -> String {
    let symbols: Vec<char> = text.chars().collect();
    let runs: Vec<String> = symbols
        .chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit())
        .map(String::from_iter)
        .collect();
    let replace = |(index, run): (usize, &String)| {
        let word = lower_case(run.trim_matches([' ', ',']));
        let is_clear =
            !word.is_ascii() || word.len() > 1 || !word.starts_with(char::is_alphabetic) || run.len() > 2;
        let is_between = index > 0 && index + 1 < runs.len();
        if is_between && is_clear && words.contains(&word.as_str()) { with.to_owned() } else { run.clone() }
    };
    runs.iter().enumerate().map(replace).collect()
}

fn is_too_long(text: &str) -> bool {
    text.chars().nth(LENGTH_LIMIT).is_some()
}

/// Replaces full-width and typographic characters, and other scripts' digits, with plain ones.
/// Drops invisible characters.
///
/// Unicode's own compatibility mapping would turn "2³" into "23", so it is not used.
pub(crate) fn plain(text: &str) -> String {
    let simplify = |symbol: char| match symbol {
        '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => None,
        '\u{61C}' | '\u{2060}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0),
        '\r' | '\u{2028}' | '\u{2029}' | '\u{85}' => Some('\n'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' => Some('-'),
        '、' | '،' => Some(','),
        '؛' => Some(';'),
        '。' | '٫' => Some('.'),
        '‘' | '’' => Some('\''),
        '“' | '”' => Some('"'),
        '\n' | '\t' => Some(symbol),
        _ if symbol.is_whitespace() => Some(' '),
        _ => digits::plain_digit(symbol).or(Some(symbol)),
    };
    text.replace("\r\n", "\n").chars().filter_map(simplify).collect()
}
