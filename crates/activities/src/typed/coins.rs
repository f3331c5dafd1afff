//! Boards as text.

use parity_core::{Board, Size};

use super::{grid, is_too_long, plain};
use crate::layout;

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

const WORDS: [(&str, bool, Alphabet); 8] = [
    ("heads", true, Alphabet::Letters),
    ("head", true, Alphabet::Letters),
    ("tails", false, Alphabet::Letters),
    ("tail", false, Alphabet::Letters),
    ("true", true, Alphabet::Booleans),
    ("false", false, Alphabet::Booleans),
    ("1.0", true, Alphabet::Digits),
    ("0.0", false, Alphabet::Digits),
];

pub fn read_board(text: &str) -> Result<Board, CoinsError> {
    let faces = read_faces(text)?;
    let sizes: Vec<usize> = Size::all().map(|size| size.count().into()).collect();
    Board::from_faces(&faces).ok_or_else(|| wrong_count(faces.len(), &sizes))
}

pub(crate) fn wrong_count(count: usize, allowed: &[usize]) -> CoinsError {
    CoinsError::Count {
        count,
        below: allowed.iter().copied().rfind(|&size| size < count),
        above: allowed.iter().copied().find(|&size| size > count),
    }
}

/// Any number of coins, in reading order. `true` is heads.
pub(crate) fn read_faces(text: &str) -> Result<Vec<bool>, CoinsError> {
    if is_too_long(text) {
        return Err(CoinsError::TooLong);
    }
    let text = plain(text);
    let lines: Vec<&str> = text.lines().filter(|line| !grid::is_blank(line)).collect();
    let titles = lines.iter().take_while(|line| is_title(line)).count();
    let body = if titles == lines.len() { &lines[..] } else { &lines[titles..] };
    let rows: Vec<&str> = body.iter().flat_map(|line| without_label(line).split('/')).collect();
    read_rows(&rows).map_err(|error| two_symbols(&rows).unwrap_or(error))
}

fn read_rows(lines: &[&str]) -> Result<Vec<bool>, CoinsError> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    let (mut alphabet, mut margin) = (None, None);
    for line in lines.iter().filter(|line| !grid::is_blank(line)) {
        let (row, cells) = (rows.len() + 1, grid::row(line));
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
            for piece in grid::words(cell).flat_map(pieces) {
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
    Ok(rows.concat())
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

/// One piece a coin: "HTTH" has four and "heads" has one. So has "hedas", to be named whole.
fn pieces(word: &str) -> Vec<&str> {
    let word = word.trim_end_matches('.');
    if word.len() > 2 && word.chars().all(|symbol| symbol.is_ascii_alphabetic()) && !is_mostly_coins(word) {
        return vec![word];
    }
    let mut found = Vec::new();
    // A dash joins coins ("H-T"). At the start it is a minus sign, and is refused.
    for (index, part) in word.split('-').enumerate() {
        match face(part) {
            Some(_) => found.push(part),
            None if part.is_empty() && index == 0 && !word.is_empty() => found.push("-"),
            None => found.extend(part.split_inclusive(|_| true)),
        }
    }
    found
}

fn face(piece: &str) -> Option<(bool, Alphabet)> {
    match piece {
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

/// A title or a row of headings. A row of coins with a slip in it is neither.
fn is_title(line: &str) -> bool {
    let line = without_label(line);
    let mut strangers = line
        .chars()
        .filter(|&symbol| !symbol.is_ascii() || symbol.is_ascii_alphanumeric() && !"HhTt01".contains(symbol));
    let first = strangers.next();
    let cells = grid::row(line).cells;
    let has_one_bad_cell = cells.len() > 1 && cells.iter().filter(|cell| face(cell).is_none()).count() == 1;
    strangers.any(|symbol| Some(symbol) != first) && !is_mostly_coins(line) && !has_one_bad_cell
}

/// "Board: HTTH" without its label.
fn without_label(line: &str) -> &str {
    match line.split_once([':', '=']) {
        Some((label, rest)) if !is_mostly_coins(label) && is_mostly_coins(rest) && rest.trim().len() > 1 => {
            if rest.contains(['=', ':']) {
                line
            } else {
                rest
            }
        }
        _ => line,
    }
}

fn two_symbols(rows: &[&str]) -> Option<CoinsError> {
    let is_symbol = |symbol: &char| !grid::is_padding(*symbol) && !",;|".contains(*symbol);
    let symbols = || rows.iter().flat_map(|row| row.chars()).filter(is_symbol);
    let first = symbols().next()?;
    let second = symbols().find(|&symbol| symbol != first)?;
    let is_coin = |symbol: char| "HhTt01".contains(symbol);
    let is_true_false = [first, second].iter().any(|symbol| "Ff".contains(*symbol));
    let only_two = symbols().all(|symbol| symbol == first || symbol == second);
    (only_two && (is_true_false || !is_coin(first) && !is_coin(second)))
        .then_some(CoinsError::WhichIsHeads(first, second))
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
