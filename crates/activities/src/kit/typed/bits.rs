//! Rows and blocks of bits as text. They are read as coins are.

use parity_core::{Bits, Parity, block::ParityBlock};

use super::{
    Reading,
    coins::{CoinsError, read_faces},
};
use crate::kit::link::Named;

impl Named for Parity {
    const ALL: &'static [Self] = &[Self::Even, Self::Odd];
    const NAMES: &'static [&'static str] = &["even", "odd"];
}

#[derive(Clone, Debug, PartialEq)]
pub enum BitsError {
    Unreadable(CoinsError),
    Count { count: usize, fewest: usize, most: usize },
    NotInThrees(usize),
    Shape { rows: usize, columns: usize },
}

pub fn read(text: &str, fewest: usize, most: usize) -> Result<Reading<Bits>, BitsError> {
    let Reading { value, rows, titles } = read_faces(text).map_err(BitsError::Unreadable)?;
    if !(fewest..=most).contains(&value.len()) {
        return Err(BitsError::Count { count: value.len(), fewest, most });
    }
    Ok(Reading { value: value.into_iter().collect(), rows, titles })
}

/// Rows stand on lines of their own. On one line, as in a link, each word or comma-separated piece is a row.
pub fn read_block(text: &str) -> Result<Reading<ParityBlock>, BitsError> {
    read_rows(text, 0)
}

/// Reads a block that lacks its parity row and column, and adds blank ones.
pub fn read_data(text: &str) -> Result<Reading<ParityBlock>, BitsError> {
    read_rows(text, 1)
}

fn read_rows(text: &str, added: usize) -> Result<Reading<ParityBlock>, BitsError> {
    if super::is_too_long(text) {
        return Err(BitsError::Unreadable(CoinsError::TooLong));
    }
    let plain = without_row_names(&super::plain(text));
    let mut reading = read_faces(&plain).map_err(BitsError::Unreadable)?;
    let pieces: Vec<&str> =
        plain.split([',', ';', ' ', '\t', '\n']).filter(|piece| !piece.is_empty()).collect();
    if reading.rows == 1 && reading.titles.is_empty() && pieces.iter().any(|piece| piece.len() > 1) {
        reading = read_faces(&pieces.join("\n")).map_err(BitsError::Unreadable)?;
    }
    let Reading { value, rows, titles } = reading;
    let columns = value.len() / rows;
    let is_one = |row, column| row < rows && column < columns && value[row * columns + column];
    let block = ParityBlock::from_fn(rows + added, columns + added, is_one);
    Ok(Reading {
        value: block.ok_or(BitsError::Shape { rows: rows + added, columns: columns + added })?,
        rows,
        titles,
    })
}

/// A line such as "Byte 1: 0110" or "Parity byte 0 1 1 0", split before its first digit.
fn named_row(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.split_at(line.find(|symbol: char| symbol.is_ascii_digit())?);
    let is_name = name.matches(char::is_alphabetic).count() > 2 && read_faces(name).is_err();
    // A row with a slip in it is still a row, so that the slip is what gets named.
    let is_bits = rest.matches(['0', '1']).count() > rest.matches(char::is_alphabetic).count().max(1);
    (is_name && is_bits).then_some((name.trim(), rest))
}

/// Exam papers name their rows. One named line alone is a title.
fn without_row_names(text: &str) -> String {
    let mut named = text.lines().filter_map(named_row);
    let (Some((numbered, first)), Some(_)) = (named.next(), named.next()) else { return text.to_owned() };
    let mut number = usize::from(!first.starts_with('0'));
    let mut bits_of = |(name, rest): (&str, &str)| {
        let after_number = rest.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let is_numbered = name == numbered && rest[..rest.len() - after_number.len()] == number.to_string();
        number += usize::from(is_numbered);
        let bits = if is_numbered { after_number } else { rest };
        bits.trim_start_matches([' ', '\t', ':', ',', ';', '|', '"']).replace('"', "")
    };
    let lines = text.lines().map(|line| named_row(line).map_or_else(|| line.to_owned(), &mut bits_of));
    lines.collect::<Vec<_>>().join("\n")
}

pub fn write(bits: Bits) -> String {
    bits.iter().map(|is_one| if is_one { '1' } else { '0' }).collect()
}

/// With `between_bits` and `between_rows` as its separators.
pub fn write_block(block: &ParityBlock, between_bits: &str, between_rows: &str) -> String {
    let row = |row| {
        block
            .row(row)
            .iter()
            .map(|is_one| if is_one { "1" } else { "0" })
            .collect::<Vec<_>>()
            .join(between_bits)
    };
    (0..block.rows()).map(row).collect::<Vec<_>>().join(between_rows)
}
