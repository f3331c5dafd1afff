//! Reads what people type or paste. Anything ambiguous is refused, never guessed.

pub mod bits;
mod cells;
pub mod coins;
mod digits;
pub mod faces;
pub mod piles;
pub mod takes;

/// The most characters that a typed position may have.
pub const LENGTH_LIMIT: usize = 20_000;

/// What a text was read as, so that the page can say so.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading<T> {
    pub value: T,
    /// How many rows of the text it came from.
    pub rows: usize,
    /// The lines above them that were skipped as titles or headings.
    pub titles: Vec<String>,
}

impl<T> Reading<T> {
    fn new(value: T, rows: usize, titles: &[&str]) -> Self {
        let shown = |title: &&str| title.trim_matches([' ', '\t', ',', ';', '|']).to_owned();
        Self { value, rows, titles: titles.iter().map(shown).collect() }
    }
}

/// Whether `symbol` belongs to a word, in any script. Unicode's exact table would add 2 kB to the download,
/// so this takes everything outside the blocks of punctuation, symbols and emoji.
pub(crate) fn is_letter(symbol: char) -> bool {
    let is_sign = matches!(symbol, '\0'..='\u{BF}' | '×' | '÷' | '\u{2000}'..='\u{2BFF}' | '\u{3000}'..='\u{303F}' | '\u{1F000}'..='\u{1FFFF}');
    symbol.is_ascii_alphabetic() || !is_sign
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
        '\u{2060}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' => None,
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
