//! Nim piles as text.

use parity_core::nim::Position;

use super::{
    AND, Reading, cells,
    digits::{self, is_digits},
    is_too_long, plain, replace_between_numbers,
    table::{Table, ValueKind},
};
use crate::model::unicode::lower_case;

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
    /// A table with several rows and several columns of numbers.
    WhichColumn,
    /// A label or a heading that is unlike the others, such as "Total".
    OddLabel(String),
    TooLarge(String),
    TooMany(usize),
    NoTokens,
}

const TALLY_MARKS: &str = "oOxXiIl|*#/●○•⬤⚫⚪🔴🔵🪙";
const FILLERS: [&str; 4] = ["and", "token", "tokens", "-"];
/// A line that starts with one of these is a pile in words, and must not be skipped as a title.
const NUMBER_WORDS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen twenty";

/// What a table's last row or column is called if it adds up the others, in the app's languages.
const TOTALS: [&str; 12] =
    ["total", "sum", "nim", "xor", "suma", "разом", "усього", "всього", "сума", "المجموع", "合计", "总计"];

pub(super) const NUMBERS: ValueKind = ValueKind { values_in: numbers_in, resembles: resembles_piles };

pub fn read(text: &str) -> Result<Position, PilesError> {
    reading(text).map(|reading| reading.value)
}

pub fn reading(text: &str) -> Result<Reading<Position>, PilesError> {
    if is_too_long(text) {
        return Err(PilesError::TooLong);
    }
    let text = plain(text);
    let lines: Vec<&str> = text.lines().filter(|line| is_tally(line) || !cells::is_blank(line)).collect();
    let table = Table::read(&lines, &NUMBERS);
    let body: Vec<&str> = table.rows.iter().map(|row| row.values).collect();
    let sizes = match body[..] {
        [] => return Err(PilesError::Empty),
        _ if body.iter().all(|line| is_tally(line)) => tallies(&body)?,
        _ => numbers(&digits::with_decimal_points(&body).map_err(PilesError::DecimalComma)?)?,
    };
    check_shape(&table, &sizes)?;
    let position = Position::new(&sizes).ok_or(PilesError::TooMany(sizes.len()))?;
    if position.is_over() {
        Err(PilesError::NoTokens)
    } else {
        Ok(Reading::new(position, body.len(), &table.skipped()))
    }
}

pub fn write(position: &Position, separator: &str) -> String {
    position.piles().iter().map(u16::to_string).collect::<Vec<_>>().join(separator)
}

/// Under labels or headings, the piles are one whole row or one whole column, and nothing else.
fn check_shape(table: &Table, sizes: &[u16]) -> Result<(), PilesError> {
    let (piles, width) = (sizes.len(), sizes.len() / table.rows.len());
    // A first row or column that starts 1, 2 may only number the piles.
    if table.rows.len() > 1 && width > 1 && sizes[0] == 1 && [sizes[1], sizes[width]].contains(&2) {
        return Err(PilesError::WhichColumn);
    }
    if let Some(index) =
        table.rows.iter().position(|row| cells::is_blank(row.values) && !is_tally(row.values))
    {
        return Err(PilesError::EmptyCell { pile: index + 1 });
    }
    let names = match (&table.rows[..], table.above.last()) {
        ([row], Some(headings)) if table.has_headings() => {
            check_under_headings(headings, row.values, table.is_labelled())?;
            table.headings(piles).unwrap_or_default()
        }
        ([_], _) => Vec::new(),
        (rows, _)
            if table.has_headings()
                && rows.iter().all(|row| !row.has_label() && row.values.ends_with([',', ';', '\t'])) =>
        {
            return Err(PilesError::EmptyCell { pile: 1 });
        }
        (rows, _)
            if piles > rows.len() && (table.has_headings() || rows.iter().all(|row| row.has_label())) =>
        {
            return Err(PilesError::WhichColumn);
        }
        (rows, _) => rows.iter().map(|row| row.label.to_owned()).collect(),
    };
    odd_name(&names).map_or(Ok(()), |name| Err(PilesError::OddLabel(name.clone())))
}

/// An empty cell at either end of a row is a missing pile if it has a heading.
fn check_under_headings(headings: &str, line: &str, has_label: bool) -> Result<(), PilesError> {
    let (headings, row) = (cells::row(headings), cells::row(line));
    let (margin, corner) =
        if has_label { (0, usize::from(headings.margin == 0)) } else { (headings.margin, 0) };
    if row.margin > margin {
        Err(PilesError::EmptyCell { pile: 1 })
    } else if row.cells.len() + corner < headings.cells.len() && cells::first_gap(line).is_some() {
        Err(PilesError::EmptyCell { pile: row.cells.len() + 1 })
    } else {
        Ok(())
    }
}

/// The "Total" of "A, B, C, Total", or the "Game" of "Game, Pile 1, Pile 2".
fn odd_name(names: &[String]) -> Option<&String> {
    let stem = |name: &String| {
        let word: String = name.chars().take_while(|symbol| symbol.is_alphabetic()).collect();
        if word.chars().count() > 1 { lower_case(&word) } else { String::new() }
    };
    let is_odd = |name: &String, others: &[String]| {
        others.len() > 1
            && others.iter().all(|other| stem(other) == stem(&others[0]))
            && ![String::new(), stem(&others[0])].contains(&stem(name))
    };
    let first = names.split_first().filter(|(first, others)| is_odd(first, others) && !others[0].is_empty());
    let is_total = |name| TOTALS.contains(&stem(name).as_str());
    first
        .or(names
            .split_last()
            .filter(|&(last, others)| is_odd(last, others) || is_total(last) && !others.iter().any(is_total)))
        .map(|(name, _)| name)
}

fn numbers_in(word: &str) -> usize {
    let parts = || word.split(['-', '/']);
    if parts().all(|part| size(part, None).is_ok()) { parts().count() } else { 0 }
}

fn resembles_piles(text: &str) -> bool {
    let start = lower_case(text.trim_start_matches(|symbol: char| !symbol.is_alphanumeric()));
    let word: String = start.chars().take_while(|symbol| symbol.is_alphabetic()).collect();
    let is_tally =
        text.matches(|symbol| TALLY_MARKS.contains(symbol)).count() * 3 >= text.trim().chars().count() * 2;
    let is_mistyped = word.len() == 1 && is_digits(&start[1..]);
    let cells = cells::row(text).cells;
    let is_labelled = |cell: &&str| without_label(cell) != *cell && is_digits(without_label(cell).trim());
    word.is_empty()
        || is_tally
        || is_mistyped
        || NUMBER_WORDS.split(' ').any(|number| number == word)
        || cells.len() > 1 && cells.iter().all(is_labelled)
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
        let line = replace_between_numbers(line, &AND, " ").replace('/', ";");
        check_punctuation(&line)?;
        for cell in cells::row(&line).cells {
            if cell.is_empty() {
                return Err(PilesError::EmptyCell { pile: sizes.len() + 1 });
            }
            for word in cells::words(without_label(cell))
                .filter(|word| !FILLERS.contains(&word.to_ascii_lowercase().as_str()))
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

/// Slashes separate piles in "3/5/7" and "3 / 5", but "1/2" may be a half.
fn check_fraction(line: &str) -> Result<(), PilesError> {
    let is_fraction =
        |word: &&str| word.split_once('/').is_some_and(|(top, bottom)| is_digits(top) && is_digits(bottom));
    let fraction = line.split(|symbol| cells::is_padding(symbol) || ",;|".contains(symbol)).find(is_fraction);
    fraction.map_or(Ok(()), |word| Err(PilesError::NotWhole(word.into())))
}

/// Refuses the item numbers in "1) 3 2) 5", and the decimal comma in "3,5;7".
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
        Some((label, rest)) if label.starts_with(char::is_alphabetic) => rest,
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
