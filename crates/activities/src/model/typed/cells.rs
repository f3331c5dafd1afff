//! Splits pasted text into rows and cells, whichever program it came from.

pub(super) const SEPARATORS: [char; 3] = [',', ';', '|'];
const WRAPPERS: [char; 9] = ['[', ']', '(', ')', '{', '}', '"', '\'', '`'];

pub(super) struct Row<'a> {
    /// Empty cells before the first filled one.
    pub margin: usize,
    /// From the first filled cell to the last. Those between may be empty.
    pub cells: Vec<&'a str>,
}

pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || WRAPPERS.contains(&symbol)
}

/// Whether a line holds only punctuation: an empty spreadsheet row, or a Markdown rule or fence.
pub(super) fn is_blank(line: &str) -> bool {
    line.starts_with("sep=")
        || line.starts_with("```")
        || line
            .chars()
            .all(|symbol| is_padding(symbol) || SEPARATORS.contains(&symbol) || "-:+=".contains(symbol))
}

fn cells(line: &str) -> Vec<&str> {
    // Beside commas, a tab is only spacing.
    let separators: &[char] = if line.contains(SEPARATORS) { &SEPARATORS } else { &['\t'] };
    line.split(separators).map(|cell| cell.trim_matches(is_padding)).collect()
}

/// The place, from 1, of the first cell that is left empty: by separators, by spaces or by dashes.
pub(super) fn first_gap(line: &str) -> Option<usize> {
    // A Markdown table's outer bars, and the comma after a bracketed row, close no cell.
    let line = line.strip_prefix('|').and_then(|line| line.trim_end().strip_suffix('|')).unwrap_or(line);
    match cells(line.trim_end_matches("],"))[..] {
        [only] if only.starts_with('-') => Some(1),
        [only] if only.is_empty() || line.contains('[') => None,
        [_] => line.trim_end().split_once("  ").map(|(before, _)| words(before).count() + 1),
        ref cells => cells.iter().position(|&cell| matches!(cell, "" | "-")).map(|index| index + 1),
    }
}

pub(super) fn row(line: &str) -> Row<'_> {
    let mut cells = cells(line);
    while cells.last() == Some(&"") {
        cells.pop();
    }
    let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
    Row { margin, cells: cells.split_off(margin) }
}

pub(super) fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(is_padding).filter(|word| !word.is_empty())
}
