//! Splits pasted text into rows and cells, whichever program it came from.

const SEPARATORS: [char; 3] = [',', ';', '|'];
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

pub(super) fn row(line: &str) -> Row<'_> {
    // Beside commas, a tab is only spacing.
    let separators: &[char] = if line.contains(SEPARATORS) { &SEPARATORS } else { &['\t'] };
    let mut cells: Vec<&str> = line.split(separators).map(|cell| cell.trim_matches(is_padding)).collect();
    while cells.last() == Some(&"") {
        cells.pop();
    }
    let margin = cells.iter().take_while(|cell| cell.is_empty()).count();
    Row { margin, cells: cells.split_off(margin) }
}

pub(super) fn words(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(is_padding).filter(|word| !word.is_empty())
}
