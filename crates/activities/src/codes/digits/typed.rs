//! Reads a book's number as it is printed, and a list of bytes.

use parity_core::check_digit::Scheme;

use super::Number;
use crate::model::{
    typed::{LENGTH_LIMIT, plain},
    unicode::lower_case,
};

pub const MOST_BYTES: usize = 32;

/// What may stand before a book's number with no colon after it.
const LABELS: [&str; 6] = ["isbn", "ean", "gtin", "ісбн", "ردمك", "书号"];
/// What may stand after it with no brackets.
const BINDINGS: [&str; 6] = ["pbk", "hbk", "paperback", "hardback", "hardcover", "ebook"];
/// Latin, Cyrillic and Greek letters, the multiplication sign and the Roman numeral.
const TENS: &str = "xхχ×ⅹ";
/// The dashes that `plain` leaves are among these.
const BETWEEN_DIGITS: &str = "-﹘﹣⁃ーـ·•<>=";
const WRAPPERS: &str = "\"'`«»()[]{}|";
const PRICE_DIGITS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub enum NumberError {
    TooLong,
    NoDigits,
    NotADigit(String),
    /// A book's number was wanted, and this has commas.
    List,
    MisplacedTen,
    /// A spreadsheet has rounded it, as in "9.78031E+12".
    Rounded(String),
    /// This many digits do not fit the scheme that was named, or either scheme for books.
    Count(usize, Option<Scheme>),
    NoBytes,
    NotAByte(String),
    NotWhole(String),
    Negative(String),
    TooLarge(String),
    /// "1,000" or "1,5; 2": one number or two?
    UnclearComma(String),
    /// The byte at this place, from 1, is left out.
    MissingByte(usize),
    TooManyBytes(usize),
}

impl NumberError {
    /// Whether typing on may mend it.
    pub fn is_unfinished(&self) -> bool {
        matches!(self, Self::NoDigits | Self::NoBytes | Self::Count(..))
    }
}

/// Reads bytes for a sum, and otherwise a book's number, whose length chooses its scheme.
pub fn read(text: &str, scheme: Scheme) -> Result<Number, NumberError> {
    match scheme {
        Scheme::Sum => Ok(Number { scheme, data: read_bytes(text, MOST_BYTES)?, check: None }),
        _ => read_book(text, None),
    }
}

/// Reads a link's number, which must fit the scheme if there is one.
pub(super) fn read_as(text: &str, scheme: Option<Scheme>) -> Result<Number, NumberError> {
    match scheme {
        Some(Scheme::Sum) => read(text, Scheme::Sum),
        _ => match read_book(text, scheme) {
            Err(NumberError::List) if scheme.is_none() => read(text, Scheme::Sum),
            result => result,
        },
    }
}

fn simplified(text: &str) -> Result<String, NumberError> {
    match text.chars().nth(LENGTH_LIMIT) {
        Some(_) => Err(NumberError::TooLong),
        None => {
            Ok(plain(text).trim_matches(|symbol| " \t\n,;|".contains(symbol)).trim_end_matches('.').into())
        }
    }
}

fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

fn is_ten(symbol: char) -> bool {
    TENS.contains(&lower_case(&symbol.to_string()))
}

fn read_book(text: &str, wanted: Option<Scheme>) -> Result<Number, NumberError> {
    let text = simplified(text)?;
    let (named, text) = without_label(&text)?;
    let text = without_notes(text);
    if text.contains("E+") || text.contains("e+") {
        return Err(NumberError::Rounded(text));
    }
    // Some books have dots for hyphens, but a lone dot is a decimal point.
    let has_dots = text.matches('.').count() > 1;
    let mut values = Vec::new();
    for symbol in text.chars() {
        match symbol {
            '0'..='9' => values.push(symbol as u8 - b'0'),
            ',' | ';' => return Err(NumberError::List),
            '.' if has_dots => {}
            _ if symbol.is_whitespace() || BETWEEN_DIGITS.contains(symbol) || WRAPPERS.contains(symbol) => {}
            _ if is_ten(symbol) => values.push(10),
            _ => return Err(NumberError::NotADigit(symbol.into())),
        }
    }
    let last_word = text.split_whitespace().rfind(|word| word.contains(is_digit)).unwrap_or_default();
    let is_price = last_word.matches(is_digit).count() == PRICE_DIGITS && !last_word.contains('-');
    if is_price && matches!(values.len().saturating_sub(PRICE_DIGITS), 10 | 12 | 13) {
        values.truncate(values.len() - PRICE_DIGITS);
    }
    if values.iter().position(|&value| value == 10).is_some_and(|place| place != 9 || values.len() != 10) {
        return Err(NumberError::MisplacedTen);
    }
    let (wanted, count) = (wanted.or(named), values.len());
    let fitting = |scheme: Scheme| {
        let length = scheme.data_length().filter(|&length| count == length || count == length + 1)?;
        let number = Number { scheme, data: values[..length].to_vec(), check: values.get(length).copied() };
        wanted.is_none_or(|wanted| wanted == scheme).then_some(number)
    };
    fitting(Scheme::Ean13).or_else(|| fitting(Scheme::Isbn10)).ok_or(NumberError::Count(count, wanted))
}

/// Takes off "ISBN" or "ISBN-13:", and returns the scheme that it names. Other letters may be mistyped digits.
fn without_label(text: &str) -> Result<(Option<Scheme>, &str), NumberError> {
    let (label, rest) = text.split_at(text.find(is_digit).ok_or(NumberError::NoDigits)?);
    let letters = lower_case(&label.matches(char::is_alphabetic).collect::<String>());
    let after_colon = label.rsplit(':').next().unwrap_or_default();
    if !LABELS.iter().any(|known| letters.ends_with(known)) {
        let last_word =
            after_colon.split(|symbol: char| !symbol.is_alphabetic()).rfind(|word| !word.is_empty());
        return last_word.map_or(Ok((None, rest)), |word| Err(NumberError::NotADigit(word.into())));
    }
    // No ISBN-13 starts with 10 or 13, so a number of that length cannot own them even if it touches them.
    let count = without_notes(rest).matches(|symbol| is_digit(symbol) || is_ten(symbol)).count();
    let is_long_isbn = letters.ends_with("isbn") && (count == 12 || rest.starts_with("1397") && count >= 14);
    for (size, scheme) in [("10", Scheme::Isbn10), ("13", Scheme::Ean13)] {
        if let Some(number) = rest.strip_prefix(size)
            && (is_long_isbn || !number.starts_with(is_digit))
        {
            return Ok((Some(scheme), number.trim_start_matches(|symbol| " \t\n:.,;)".contains(symbol))));
        }
    }
    Ok((None, rest))
}

/// Takes out "(pbk.)" and "[vol. 2]". Brackets with no word in them may hold some of the number.
fn without_notes(text: &str) -> String {
    let mut kept = String::new();
    for piece in text.split_inclusive([')', ']']) {
        let is_note = |note: &str| note.contains(|symbol: char| symbol.is_alphabetic() && !is_ten(symbol));
        kept += piece
            .split_once(['(', '['])
            .filter(|(_, note)| is_note(note))
            .map_or(piece, |(before, _)| before);
    }
    let before_binding =
        kept.rsplit_once(' ').filter(|(_, word)| BINDINGS.contains(&lower_case(word).as_str()));
    // A question may show its missing check digit as "?" or "_".
    before_binding
        .map_or(&*kept, |(before, _)| before)
        .trim_end_matches([' ', ',', ';', ':', '?', '_'])
        .into()
}

pub(super) fn read_bytes(text: &str, most: usize) -> Result<Vec<u8>, NumberError> {
    let text = simplified(text)?;
    let text =
        text.split_once(':').filter(|(label, _)| !label.contains(is_digit)).map_or(&*text, |(_, rest)| rest);
    let is_padding = |symbol: char| symbol.is_whitespace() || symbol == '+' || WRAPPERS.contains(symbol);
    let mut words: Vec<&str> = Vec::new();
    for line in text.lines() {
        let has_decimal_comma = |cell: &&str| {
            let is_fraction = |(whole, fraction): (&str, &str)| {
                is_number(whole) && is_number(fraction) && fraction.len() < 3
            };
            line.contains(';') && cell.split_once(',').is_some_and(is_fraction)
        };
        if let Some(cell) = line.split(';').map(str::trim).find(has_decimal_comma) {
            return Err(NumberError::UnclearComma(cell.into()));
        }
        let line = line.trim_matches(|symbol| is_padding(symbol) || ",;".contains(symbol));
        for cell in line.split_terminator([',', ';']) {
            if cell.chars().all(is_padding) {
                return Err(NumberError::MissingByte(words.len() + 1));
            }
            words.extend(cell.split(is_padding).filter(|word| !["", "and"].contains(word)));
        }
    }
    let are_padded = words.iter().all(|word| word.len() == 3);
    for pair in words.windows(2).filter(|pair| !are_padded && pair[1].len() == 3 && pair[1].starts_with('0'))
    {
        let joined = pair.join(",");
        if is_number(pair[1]) && text.contains(&joined) {
            return Err(NumberError::UnclearComma(joined));
        }
    }
    match words.len() {
        0 => Err(NumberError::NoBytes),
        count if count > most => Err(NumberError::TooManyBytes(count)),
        _ => words.into_iter().map(byte).collect(),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

/// Exam papers write bytes in binary too, as eight bits.
fn byte(word: &str) -> Result<u8, NumberError> {
    let is_zero = |fraction: &str| matches!(fraction, "0" | "00");
    let whole =
        word.split_once('.').filter(|(_, fraction)| is_zero(fraction)).map_or(word, |(whole, _)| whole);
    let is_numeric =
        word.contains(is_digit) && word.chars().all(|symbol| is_digit(symbol) || "./-".contains(symbol));
    match u8::from_str_radix(word, 2) {
        Ok(byte) if word.len() == 8 => Ok(byte),
        _ if is_number(whole) => whole.parse().map_err(|_| NumberError::TooLarge(word.into())),
        _ if is_numeric && word.starts_with('-') => Err(NumberError::Negative(word.into())),
        _ if is_numeric && !word.contains('-') => Err(NumberError::NotWhole(word.into())),
        _ => Err(NumberError::NotAByte(word.into())),
    }
}
