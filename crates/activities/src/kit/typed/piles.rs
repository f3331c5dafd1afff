//! Nim piles as text.

use parity_core::nim::Position;

use super::{
    Reading, cells,
    digits::{self, is_digits},
    is_letter, is_too_long, plain,
};

#[derive(Clone, Debug, PartialEq)]
pub enum PilesError {
    Empty,
    TooLong,
    Unreadable(String),
    NotWhole(String),
    Negative(String),
    /// "1,000": one pile or two?
    Thousands(String, String),
    /// "3,0": one pile with a decimal comma, or two piles?
    DecimalComma(String),
    EmptyCell {
        pile: usize,
    },
    TooLarge(String),
    TooMany(usize),
    NoTokens,
}

const TALLY_MARKS: &str = "oOxXiIl|*#/●○•⬤⚫⚪🔴🔵🪙";
const JOINERS: [&str; 5] = ["and", "&", "token", "tokens", "-"];
/// A line that starts with one of these is a pile in words, and must not be skipped as a title.
const NUMBER_WORDS: [&str; 15] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twe",
    "thir", "fif",
];

pub fn read(text: &str) -> Result<Position, PilesError> {
    reading(text).map(|reading| reading.value)
}

pub fn reading(text: &str) -> Result<Reading<Position>, PilesError> {
    if is_too_long(text) {
        return Err(PilesError::TooLong);
    }
    let text = plain(text);
    let lines: Vec<&str> = text.lines().filter(|line| is_tally(line) || !cells::is_blank(line)).collect();
    let titles = lines.iter().take_while(|line| is_title(line)).count();
    let (titles, body) = lines.split_at(titles.min(lines.len().saturating_sub(1)));
    if let (Some(headings), Some(first)) = (titles.last(), body.first()) {
        check_under_headings(headings, first)?;
    }
    let sizes = match body {
        [] => return Err(PilesError::Empty),
        _ if body.iter().all(|line| is_tally(line)) => tallies(body)?,
        _ => numbers(&digits::with_decimal_points(body).map_err(PilesError::DecimalComma)?)?,
    };
    let position = Position::new(&sizes).ok_or(PilesError::TooMany(sizes.len()))?;
    if position.is_over() {
        Err(PilesError::NoTokens)
    } else {
        Ok(Reading::new(position, body.len(), titles))
    }
}

pub fn write(position: &Position, separator: &str) -> String {
    position.piles().iter().map(u16::to_string).collect::<Vec<_>>().join(separator)
}

/// An empty cell at either end of a row is a missing pile if it has a heading.
fn check_under_headings(headings: &str, line: &str) -> Result<(), PilesError> {
    let (headings, row) = (cells::row(headings), cells::row(line));
    let ends_early = row.cells.len() < headings.cells.len() && cells::first_gap(line).is_some();
    match headings.cells.len() {
        2.. if row.margin > headings.margin => Err(PilesError::EmptyCell { pile: 1 }),
        2.. if ends_early => Err(PilesError::EmptyCell { pile: row.cells.len() + 1 }),
        _ => Ok(()),
    }
}

fn is_title(line: &str) -> bool {
    let line = line
        .trim_start_matches(|symbol: char| !is_letter(symbol) && !symbol.is_ascii_digit())
        .to_ascii_lowercase();
    let has_pile = line
        .split_once([':', '='])
        .is_some_and(|(_, rest)| rest.contains(|symbol: char| symbol.is_ascii_digit()));
    let first_word = line.chars().take_while(|&symbol| is_letter(symbol)).count();
    let is_wordy =
        first_word >= 3 || first_word > 0 && !line.contains(|symbol: char| symbol.is_ascii_digit());
    let is_pile = line.starts_with("pile ")
        && line.ends_with(|symbol: char| symbol.is_ascii_digit())
        && line.matches("pile").count() == 1;
    let is_slipped_tally =
        line.matches(|symbol| TALLY_MARKS.contains(symbol)).count() * 3 >= line.chars().count() * 2;
    let has_number_cell = cells::row(&line).cells.iter().any(|cell| cell.parse::<u16>().is_ok());
    let words: Vec<&str> = cells::words(&line).collect();
    let has_run_of_numbers = words.windows(2).any(|pair| pair.iter().all(|word| size(word, None).is_ok()));
    is_wordy
        && !has_number_cell
        && !has_run_of_numbers
        && !has_pile
        && !is_pile
        && !is_slipped_tally
        && !NUMBER_WORDS.iter().any(|word| line.starts_with(word))
}

fn is_tally(line: &str) -> bool {
    let mut marks = line.chars().filter(|&symbol| !symbol.is_whitespace() && !",;".contains(symbol));
    marks.next().is_some_and(|first| TALLY_MARKS.contains(first) && marks.all(|mark| mark == first))
}

/// A pile a line; or, on a single line, a pile between commas or spaces.
fn tallies(lines: &[&str]) -> Result<Vec<u16>, PilesError> {
    let piles: Vec<&str> = match lines {
        [line] if line.contains([',', ';']) => line.split([',', ';']).filter(|pile| is_tally(pile)).collect(),
        [line] if line.split_whitespace().any(|word| word.chars().count() > 1) => {
            line.split_whitespace().collect()
        }
        _ => lines.to_vec(),
    };
    piles
        .iter()
        .map(|pile| size(&pile.matches(|mark| TALLY_MARKS.contains(mark)).count().to_string(), None))
        .collect()
}

fn numbers(lines: &[String]) -> Result<Vec<u16>, PilesError> {
    let mut sizes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        // Only the last line may end in a full stop: "1. 3" is a numbered list.
        let line = if index + 1 == lines.len() { line.trim_end().trim_end_matches('.') } else { line };
        check_fraction(line)?;
        let line = line.replace('/', ";");
        check_punctuation(&line)?;
        for cell in cells::row(&line).cells {
            if cell.is_empty() {
                return Err(PilesError::EmptyCell { pile: sizes.len() + 1 });
            }
            for word in cells::words(without_label(cell))
                .filter(|word| !JOINERS.contains(&word.to_ascii_lowercase().as_str()))
            {
                if word.starts_with('-') || word.contains("--") {
                    return Err(PilesError::Negative(word.to_owned()));
                }
                for part in word.split('-').filter(|part| !part.is_empty()) {
                    sizes.push(size(part, sizes.last().copied())?);
                }
            }
        }
    }
    if sizes.is_empty() { Err(PilesError::Empty) } else { Ok(sizes) }
}

/// Slashes part piles in "3/5/7" and "3 / 5", but "1/2" may be a half.
fn check_fraction(line: &str) -> Result<(), PilesError> {
    let is_fraction =
        |word: &&str| word.split_once('/').is_some_and(|(top, bottom)| is_digits(top) && is_digits(bottom));
    let fraction = line.split(|symbol| cells::is_padding(symbol) || ",;|".contains(symbol)).find(is_fraction);
    fraction.map_or(Ok(()), |word| Err(PilesError::NotWhole(word.into())))
}

/// Refuses "1) 3", and the decimal comma in "3,5;7".
fn check_punctuation(line: &str) -> Result<(), PilesError> {
    if let Some((item, rest)) = line.split_once(')')
        && !item.contains('(')
        && !rest.trim().is_empty()
    {
        return Err(PilesError::Unreadable(format!("{item})")));
    }
    let has_decimal_comma = |cell: &&str| {
        cell.as_bytes().windows(3).any(|around| matches!(around, [b'0'..=b'9', b',', b'0'..=b'9']))
    };
    let has_digit = |cell: &&str| cell.contains(|symbol: char| symbol.is_ascii_digit());
    let cells = || line.split([';', '\t', '|', '"']).filter(has_digit);
    match cells().find(has_decimal_comma) {
        Some(cell) if cells().count() > 1 => Err(PilesError::NotWhole(cell.trim().to_owned())),
        _ => Ok(()),
    }
}

/// "Pile 1: 3" without its label.
fn without_label(cell: &str) -> &str {
    match cell.split_once([':', '=']) {
        Some((label, rest)) if label.starts_with(is_letter) => rest,
        _ => cell,
    }
}

fn size(word: &str, previous: Option<u16>) -> Result<u16, PilesError> {
    match word.split_once('.') {
        Some((whole, fraction)) if is_digits(whole) && is_digits(fraction) => match fraction {
            "0" | "00" => size(whole, previous),
            _ if fraction.len() == 3 && fraction.starts_with('0') => {
                Err(PilesError::Thousands(whole.into(), fraction.into()))
            }
            _ => Err(PilesError::NotWhole(word.into())),
        },
        _ if !is_digits(word) => Err(PilesError::Unreadable(word.into())),
        // Every pile that could have a thousands separator has a 0 after it.
        _ if word.len() > 2 && word.starts_with('0') => Err(match previous {
            Some(previous) => PilesError::Thousands(previous.to_string(), word.into()),
            None => PilesError::Unreadable(word.into()),
        }),
        _ => word
            .parse()
            .ok()
            .filter(|&size| size <= Position::LARGEST_PILE)
            .ok_or_else(|| PilesError::TooLarge(word.into())),
    }
}
