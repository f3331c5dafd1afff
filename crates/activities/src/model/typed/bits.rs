//! Rows and blocks of bits as text. They are read as coins are.

use std::ops::Range;

use parity_core::{Bits, Parity, block::ParityBlock};

use super::{
    Reading,
    coins::{CoinsError, Grid, read_grid},
};
use crate::model::{Named, named, unicode::lower_case};

impl Named for Parity {
    const ALL: &'static [Self] = &[Self::Even, Self::Odd];
    const NAMES: &'static [&'static str] = &["even", "odd"];
}

named! {
    pub enum ParityAt { Last = "last", First = "first" }
}

/// The most characters that are kept of a row's or a column's name.
const LONGEST_NAME: usize = 24;
/// Each is part of a word for "parity" in one of the app's languages.
const PARITY_WORDS: [&str; 8] = ["parit", "check", "parid", "парн", "парит", "تكافؤ", "校验", "奇偶"];

/// Where a block has its parity column, and what its own paper calls its rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub parity_at: ParityAt,
    /// One for each row, or none at all. An empty one leaves the row its usual name.
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
}

impl Layout {
    pub const USUAL: Self =
        Self { parity_at: ParityAt::Last, row_names: Vec::new(), column_names: Vec::new() };

    pub fn parity_column(&self, block: &ParityBlock) -> usize {
        if self.parity_at == ParityAt::First { 0 } else { block.columns() - 1 }
    }

    /// Whether the parity column's own heading says that it is that.
    pub(crate) fn names_parity_column(&self) -> bool {
        let names = &self.column_names;
        let name = if self.parity_at == ParityAt::First { names.first() } else { names.last() };
        name.is_some_and(|name| names_parity(name) || name.eq_ignore_ascii_case("p"))
    }

    /// The same data, with its parity row and column set.
    pub(crate) fn completed(&self, block: ParityBlock, parity: Parity) -> ParityBlock {
        let mirrored = |block: ParityBlock| {
            let is_one = |row, column| block.is_one(row, block.columns() - 1 - column);
            ParityBlock::from_fn(block.rows(), block.columns(), is_one).expect("it has the same shape")
        };
        match self.parity_at {
            ParityAt::Last => block.completed(parity),
            ParityAt::First => mirrored(mirrored(block).completed(parity)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastedBlock {
    pub block: ParityBlock,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BitsError {
    /// Labelled rows, such as a list of questions, where one row of bits is wanted.
    SeveralRows(usize),
    Unreadable(CoinsError),
    Count {
        count: usize,
        fewest: usize,
        most: usize,
    },
    NotInThrees(usize),
    /// The positions above a Hamming word start elsewhere than at `lowest`, so an error would be misnamed.
    Numbering {
        count: usize,
        lowest: u8,
    },
    Shape {
        rows: usize,
        columns: usize,
    },
}

pub fn read(text: &str, fewest: usize, most: usize) -> Result<Reading<Bits>, BitsError> {
    let grid = read_grid(text, |line| line.split('/').collect()).map_err(BitsError::Unreadable)?;
    let Reading { value, rows, titles } = grid.faces;
    // A vote's threes may each have a row.
    if grid.labels.len() > 1 && value.len() > 3 * rows {
        return Err(BitsError::SeveralRows(rows));
    }
    if !(fewest..=most).contains(&value.len()) {
        return Err(BitsError::Count { count: value.len(), fewest, most });
    }
    Ok(Reading { value: value.into_iter().collect(), rows, titles })
}

/// Rows stand on lines of their own. On one line, as in a link, each word or comma-separated piece is a row.
pub fn read_block(text: &str) -> Result<Reading<PastedBlock>, BitsError> {
    read_rows(text, 0)
}

/// Reads a block that lacks its parity row and column, and adds blank ones.
pub fn read_data(text: &str) -> Result<Reading<PastedBlock>, BitsError> {
    read_rows(text, 1)
}

fn read_rows(text: &str, added: usize) -> Result<Reading<PastedBlock>, BitsError> {
    let Grid { faces, mut labels, headings } =
        read_grid(text, rows_on_one_line).map_err(BitsError::Unreadable)?;
    let Reading { mut value, rows, mut titles } = faces;
    let columns = value.len() / rows;
    // The last row is the one that odd parity may leave unchecked, so a parity row belongs there.
    if added == 0 && is_parity_first(&labels, &[]) {
        labels.rotate_left(1);
        value.rotate_left(columns);
    }
    let is_one = |row, column| row < rows && column < columns && value[row * columns + column];
    let block = ParityBlock::from_fn(rows + added, columns + added, is_one)
        .ok_or(BitsError::Shape { rows: rows + added, columns: columns + added })?;
    titles.retain(|title| {
        headings.is_empty() || !headings.iter().all(|name| title.contains(name.trim_matches('"')))
    });
    let names = |names: &[String]| {
        let blank = (added > 0 && !names.is_empty()).then(String::new);
        names.iter().map(|name| tidied_name(name)).chain(blank).collect()
    };
    let is_first = added == 0 && is_parity_first(&headings, &["p"]);
    let parity_at = if is_first { ParityAt::First } else { ParityAt::Last };
    let layout = Layout { parity_at, row_names: names(&labels), column_names: names(&headings) };
    Ok(Reading { value: PastedBlock { block, layout }, rows, titles })
}

fn rows_on_one_line(line: &str) -> Vec<&str> {
    let words: Vec<&str> = line.split([',', ';', ' ', '\t']).filter(|word| !word.is_empty()).collect();
    let are_rows = !line.contains('/') && words.iter().any(|word| word.len() > 1);
    if are_rows { words } else { line.split('/').collect() }
}

/// Whether a name says "parity".
pub fn names_parity(name: &str) -> bool {
    let name = lower_case(name);
    PARITY_WORDS.iter().any(|word| name.contains(word))
}

fn is_parity_first(names: &[String], abbreviations: &[&str]) -> bool {
    let is_parity = |name: &String| names_parity(name) || abbreviations.contains(&lower_case(name).as_str());
    names.first().is_some_and(is_parity) && !names.last().is_some_and(is_parity)
}

/// A name without the characters that separate names in links and tables, or that make text bold.
pub fn tidied_name(name: &str) -> String {
    let name =
        super::plain(name).replace(|symbol: char| symbol.is_control() || ",;|:=*\"".contains(symbol), " ");
    let name: String =
        name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(LONGEST_NAME).collect();
    name.trim_end().to_owned()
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

/// The first `rows` rows of some columns, under their own names, as [`read_block`] reads them.
pub fn write_table(block: &ParityBlock, layout: &Layout, rows: usize, columns: Range<usize>) -> String {
    let is_headed = !layout.column_names.is_empty() || layout.parity_at == ParityAt::First;
    let separator = if is_headed || !layout.row_names.is_empty() { "\t" } else { " " };
    let heading = |column: usize| match layout.column_names.get(column).filter(|name| !name.is_empty()) {
        Some(name) => name.clone(),
        None if column == layout.parity_column(block) => "P".to_owned(),
        None => (column + usize::from(layout.parity_at == ParityAt::Last)).to_string(),
    };
    let line = |label: Option<String>, cells: Vec<String>| {
        label.into_iter().chain(cells).collect::<Vec<_>>().join(separator)
    };
    let corner = layout.row_names.first().map(|_| String::new());
    let headings = is_headed.then(|| line(corner, columns.clone().map(heading).collect()));
    let row = |row: usize| {
        let label = layout
            .row_names
            .get(row)
            .map(|name| if name.is_empty() { String::new() } else { format!("{name}:") });
        line(label, columns.clone().map(|column| u8::from(block.is_one(row, column)).to_string()).collect())
    };
    headings.into_iter().chain((0..rows).map(row)).collect::<Vec<_>>().join("\n")
}
