//! Boards as text.

use parity_core::{Board, Size};

use super::{
    Reading, cells, digits, is_too_long, plain,
    table::{Table, ValueKind},
};
use crate::model::layout;

/// Rows and coins count from 1 here, as a person counts what they typed.
#[derive(Clone, Debug, PartialEq)]
pub enum CoinsError {
    Empty,
    TooLong,
    Unreadable {
        found: String,
        row: usize,
        coin: usize,
    },
    /// Letters, digits and TRUE/FALSE together, as when a row of headings comes along.
    Mixed {
        found: String,
        row: usize,
        coin: usize,
    },
    EmptyCell {
        row: usize,
        coin: usize,
    },
    UnevenRow {
        row: usize,
        has: usize,
        expected: usize,
    },
    /// "1,0": one coin with a decimal comma, or two coins?
    DecimalComma(String),
    /// Two symbols of the writer's own.
    WhichIsHeads(char, char),
    Count {
        count: usize,
        below: Option<usize>,
        above: Option<usize>,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    Letters,
    Digits,
    Booleans,
}

const WORDS: [(&str, bool, Alphabet); 6] = [
    ("heads", true, Alphabet::Letters),
    ("head", true, Alphabet::Letters),
    ("tails", false, Alphabet::Letters),
    ("tail", false, Alphabet::Letters),
    ("true", true, Alphabet::Booleans),
    ("false", false, Alphabet::Booleans),
];

/// Beside only heads, or only tails, one of these stands for the other face.
const PLACEHOLDERS: [char; 3] = ['.', '·', '_'];

pub fn read_board(text: &str) -> Result<Board, CoinsError> {
    reading(text).map(|reading| reading.value)
}

pub fn reading(text: &str) -> Result<Reading<Board>, CoinsError> {
    let Reading { value: faces, rows, titles } = read_faces(text)?;
    let sizes: Vec<usize> = Size::all().map(|size| size.count().into()).collect();
    let value = Board::from_faces(&faces).ok_or_else(|| wrong_count(faces.len(), &sizes))?;
    Ok(Reading { value, rows, titles })
}

pub(crate) fn wrong_count(count: usize, allowed: &[usize]) -> CoinsError {
    CoinsError::Count {
        count,
        below: allowed.iter().copied().rfind(|&size| size < count),
        above: allowed.iter().copied().find(|&size| size > count),
    }
}

/// Coins, with the names that the text gave to their rows and columns.
pub(super) struct Grid {
    pub faces: Reading<Vec<bool>>,
    /// One for each row, or none at all. Likewise for the columns.
    pub labels: Vec<String>,
    pub headings: Vec<String>,
}

const COINS: ValueKind = ValueKind { values_in: coins_in, resembles: resembles_coins };

/// Any number of coins, in reading order. `true` is heads.
pub(crate) fn read_faces(text: &str) -> Result<Reading<Vec<bool>>, CoinsError> {
    read_grid(text, |line| line.split('/').collect()).map(|grid| grid.faces)
}

/// `rows_in` splits a line that holds all the coins.
pub(super) fn read_grid(text: &str, rows_in: fn(&str) -> Vec<&str>) -> Result<Grid, CoinsError> {
    if is_too_long(text) {
        return Err(CoinsError::TooLong);
    }
    let text = plain(text);
    let lines: Vec<&str> = text.lines().filter(|line| !cells::is_blank(line)).collect();
    let table = Table::read(&lines, &COINS);
    if let Some(index) = table.rows.iter().position(|row| cells::is_blank(row.values)) {
        return Err(CoinsError::EmptyCell { row: index + 1, coin: 1 });
    }
    let rows: Vec<&str> = match table.rows[..] {
        [only] => rows_in(only.values),
        _ => table.rows.iter().flat_map(|row| row.values.split('/')).collect(),
    };
    let rows = digits::with_decimal_points(&rows).map_err(CoinsError::DecimalComma)?.join("\n");
    let rows = read_rows(without_full_stop(&rows)).or_else(|error| read_two_symbols(&rows, error))?;
    let (faces, skipped) = (rows.concat(), table.skipped());
    if faces.iter().all(|&face| face == faces[0]) {
        check_gaps(text.lines().filter(|line| !skipped.contains(line)))?;
    }
    let has_labels = table.is_labelled() && table.rows.len() == rows.len();
    Ok(Grid {
        labels: table.rows.iter().filter(|_| has_labels).map(|row| row.label.to_owned()).collect(),
        headings: table.headings(rows[0].len()).unwrap_or_default(),
        faces: Reading::new(faces, rows.len(), &skipped),
    })
}

/// Only the last character can be a full stop. Any other dot takes up a square.
fn without_full_stop(text: &str) -> &str {
    text.trim_end().strip_suffix('.').unwrap_or(text)
}

/// Empty cells around a board are its margin. But with only one face written, they may be the other.
fn check_gaps<'a>(lines: impl Iterator<Item = &'a str>) -> Result<(), CoinsError> {
    let gap = |(index, line)| Some(CoinsError::EmptyCell { row: index + 1, coin: cells::first_gap(line)? });
    lines.filter(|line| !line.is_empty()).enumerate().find_map(gap).map_or(Ok(()), Err)
}

fn read_rows(text: &str) -> Result<Vec<Vec<bool>>, CoinsError> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    let (mut alphabet, mut margin) = (None, None);
    for line in text.lines().filter(|line| !cells::is_blank(line)) {
        let (row, cells) = (rows.len() + 1, cells::row(line));
        let first_margin = *margin.get_or_insert(cells.margin);
        if cells.margin != first_margin {
            return Err(CoinsError::EmptyCell {
                row: if cells.margin > first_margin { row } else { 1 },
                coin: 1,
            });
        }
        let mut faces = Vec::new();
        for cell in cells.cells {
            if cell.is_empty() {
                return Err(CoinsError::EmptyCell { row, coin: faces.len() + 1 });
            }
            for piece in cells::words(cell).flat_map(pieces) {
                let coin = faces.len() + 1;
                match face(piece) {
                    Some((heads, kind)) if *alphabet.get_or_insert(kind) == kind => faces.push(heads),
                    Some(_) => return Err(CoinsError::Mixed { found: piece.to_owned(), row, coin }),
                    None => return Err(CoinsError::Unreadable { found: piece.to_owned(), row, coin }),
                }
            }
        }
        rows.push(faces);
    }
    check_widths(&rows)?;
    Ok(rows)
}

fn check_widths(rows: &[Vec<bool>]) -> Result<(), CoinsError> {
    let mut widths: Vec<usize> = rows.iter().map(Vec::len).collect();
    widths.dedup();
    let plausibility =
        |&width: &usize| (rows.iter().filter(|row| row.len() == width).count(), width.is_power_of_two());
    let expected = widths.into_iter().take(64).rev().max_by_key(plausibility).ok_or(CoinsError::Empty)?;
    match rows.iter().position(|row| row.len() != expected) {
        Some(index) => Err(CoinsError::UnevenRow { row: index + 1, has: rows[index].len(), expected }),
        None if expected == 0 => Err(CoinsError::Empty),
        None => Ok(()),
    }
}

/// Splits a word into coins: "HTTH" has four and "heads" has one. "hedas" stays whole, so that the error
/// quotes it.
fn pieces(word: &str) -> Vec<&str> {
    if word.len() > 2 && word.chars().all(|symbol| symbol.is_ascii_alphabetic()) && !is_mostly_coins(word) {
        return vec![word];
    }
    let mut found = Vec::new();
    // A dash joins coins ("H-T"). Any other is a minus sign or takes up a square, and is refused.
    for part in word.split('-') {
        match face(part) {
            Some(_) => found.push(part),
            None if part.is_empty() => found.push("-"),
            None => found.extend(part.split_inclusive(|_| true)),
        }
    }
    found
}

fn face(piece: &str) -> Option<(bool, Alphabet)> {
    match digits::whole_part(piece, '.').unwrap_or(piece) {
        "H" | "h" => Some((true, Alphabet::Letters)),
        "T" | "t" => Some((false, Alphabet::Letters)),
        "1" => Some((true, Alphabet::Digits)),
        "0" => Some((false, Alphabet::Digits)),
        _ => WORDS
            .iter()
            .find(|(word, ..)| word.eq_ignore_ascii_case(piece))
            .map(|&(_, heads, kind)| (heads, kind)),
    }
}

fn is_mostly_coins(text: &str) -> bool {
    let (mut coins, mut all) = (0, 0);
    for word in text.split(|symbol: char| symbol.is_ascii() && !symbol.is_ascii_alphanumeric()) {
        let length = word.chars().count();
        all += length;
        coins +=
            if face(word).is_some() { length } else { word.matches(['H', 'h', 'T', 't', '0', '1']).count() };
    }
    coins * 2 > all
}

fn coins_in(word: &str) -> usize {
    let pieces: Vec<&str> = word.split('/').flat_map(pieces).collect();
    if pieces.iter().all(|piece| face(piece).is_some()) { pieces.len() } else { 0 }
}

fn resembles_coins(text: &str) -> bool {
    let is_coin = |symbol: &char| "HT01".contains(symbol.to_ascii_uppercase());
    let mut other_symbols = text
        .chars()
        .filter(|symbol| !symbol.is_ascii() || symbol.is_ascii_alphanumeric() && !is_coin(symbol));
    let first = other_symbols.next();
    let words: Vec<&str> = cells::row(text).cells.into_iter().flat_map(cells::words).collect();
    let is_laid_out = match words[..] {
        [word] if word == word.to_ascii_uppercase() || word == word.to_ascii_lowercase() => {
            word.chars().filter(is_coin).count() * 2 >= word.chars().count()
        }
        // Headings hold no coin, as "H Y G T" does, and do not repeat, as "X O X O" does.
        _ => {
            words.iter().all(|word| word.chars().count() == 1)
                && words
                    .iter()
                    .enumerate()
                    .any(|(index, word)| face(word).is_some() || words[..index].contains(word))
        }
    };
    is_laid_out || is_mostly_coins(text) || other_symbols.all(|symbol| Some(symbol) == first)
}

/// A second try at text that gave `error`, in case it is written in two symbols of the writer's own.
fn read_two_symbols(text: &str, error: CoinsError) -> Result<Vec<Vec<bool>>, CoinsError> {
    let Some((first, second)) = two_symbols(text) else { return Err(error) };
    let heads = |symbol: char| face(symbol.encode_utf8(&mut [0; 4])).map(|(heads, _)| heads);
    for (coin, other) in [(first, second), (second, first)] {
        if let Some(is_heads) = heads(coin).filter(|_| PLACEHOLDERS.contains(&other)) {
            let (heads, tails) = if is_heads { (coin, other) } else { (other, coin) };
            return read_rows(&with_symbols(text, heads, tails));
        }
    }
    let is_true_false = [first, second].iter().any(|symbol| "Ff".contains(*symbol));
    let has_no_coin = heads(first).or(heads(second)).is_none();
    Err(if is_true_false || has_no_coin { CoinsError::WhichIsHeads(first, second) } else { error })
}

fn two_symbols(text: &str) -> Option<(char, char)> {
    let symbols = || text.chars().filter(|&symbol| !cells::is_padding(symbol) && !",;|".contains(symbol));
    let first = symbols().next()?;
    let second = symbols().find(|&symbol| symbol != first)?;
    symbols().all(|symbol| symbol == first || symbol == second).then_some((first, second))
}

/// Answers [`CoinsError::WhichIsHeads`]: the same text, in H and T.
pub fn with_symbols(text: &str, heads: char, tails: char) -> String {
    let rename = |symbol: char| match symbol {
        _ if symbol == heads => 'H',
        _ if symbol == tails => 'T',
        _ => symbol,
    };
    plain(text).chars().map(rename).collect()
}

pub fn letter(heads: bool) -> &'static str {
    if heads { "H" } else { "T" }
}

/// The form that links use.
pub fn write_line(board: &Board) -> String {
    board.size().squares().map(|square| letter(board.is_heads(square))).collect()
}

/// One line a row. With a tab as the separator, it pastes into a spreadsheet.
pub fn write_grid(board: &Board, separator: &str) -> String {
    let letters: Vec<&str> = board.size().squares().map(|square| letter(board.is_heads(square))).collect();
    let rows = letters.chunks(layout::columns(board.size()).into());
    rows.map(|row| row.join(separator)).collect::<Vec<_>>().join("\n")
}
