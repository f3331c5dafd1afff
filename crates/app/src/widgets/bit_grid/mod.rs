//! Rows and columns of bits, cards, drops or pixels, with names and counts along their edges.

mod look;
mod mosaic;
mod row;
mod view;

use parity_core::{Parity, block::ParityBlock};
use yew::prelude::*;

use self::view::View;
pub use self::{
    mosaic::{circles, mosaic},
    row::BitRow,
};
use crate::words::t;

/// What a bit is drawn as.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Face {
    #[default]
    Digit,
    /// A digit that is also a square of a Hamming block, with its number for a caption.
    Square,
    Card,
    Pixel,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ring {
    Turned,
    /// The checks point at it.
    Error,
    Chosen,
    Right,
    Wrong,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bit {
    /// `None` is still to be filled in.
    pub is_one: Option<bool>,
    /// It was added by the code, and is no part of the message.
    pub is_check: bool,
    pub is_lit: bool,
    pub ring: Option<Ring>,
}

impl Bit {
    pub fn new(is_one: bool) -> Self {
        Self { is_one: Some(is_one), ..Self::default() }
    }
}

/// The name of a row or a column.
#[derive(Clone, PartialEq)]
pub struct Name {
    pub shown: String,
    pub spoken: String,
}

impl Name {
    pub fn new(name: impl Into<String>) -> Self {
        let name = name.into();
        Self { shown: name.clone(), spoken: name }
    }

    /// The columns of `count` bits.
    pub fn of_bits(count: usize) -> Vec<Self> {
        (1..=count).map(|number| Self::numbered(number, t!(bits::bit, number))).collect()
    }

    pub fn parity_bit() -> Self {
        Self { shown: t!(parity::column).into(), spoken: t!(parity::parity_bit).into() }
    }

    /// Nothing is shown.
    pub fn spoken(spoken: String) -> Self {
        Self { shown: String::new(), spoken }
    }

    /// Only its number is shown.
    pub fn numbered(number: usize, spoken: String) -> Self {
        Self { shown: number.to_string(), spoken }
    }
}

/// How many ones a row or a column has.
#[derive(Clone, Copy, PartialEq)]
pub struct Count {
    pub ones: usize,
    pub fails: bool,
}

#[derive(Default, Properties, PartialEq)]
pub struct BitGrid {
    /// What a screen reader calls it.
    pub name: &'static str,
    pub face: Face,
    pub rows: Vec<Name>,
    pub columns: Vec<Name>,
    /// A name for each cell, where its row and column do not give it one.
    pub cells: Vec<Name>,
    /// Row by row.
    pub bits: Vec<Bit>,
    pub row_counts: Vec<Option<Count>>,
    pub column_counts: Vec<Option<Count>>,
    /// Told the row and the column. Without it the grid is only to be looked at.
    pub on_press: Option<Callback<(usize, usize)>>,
}

impl BitGrid {
    /// A parity block, as cards or as the bytes that exam papers print.
    pub fn of_block(block: &ParityBlock, face: Face) -> Self {
        let (rows, columns) = (block.rows(), block.columns());
        let row = |row: usize| match face {
            Face::Digit if row == rows => Name::new(t!(bits::parity_byte)),
            Face::Digit => Name::new(t!(bits::byte, number = row)),
            _ => Name::numbered(row, t!(bits::row, number = row)),
        };
        let column = |number: usize| match face {
            Face::Digit if number == columns => Name::parity_bit(),
            _ => Name::numbered(number, t!(bits::column, number)),
        };
        let bit = |index: usize| {
            let (row, column) = (index / columns, index % columns);
            Bit { is_check: row + 1 == rows || column + 1 == columns, ..Bit::new(block.is_one(row, column)) }
        };
        Self {
            name: t!(bits::block),
            face,
            rows: (1..=rows).map(row).collect(),
            columns: (1..=columns).map(column).collect(),
            bits: (0..rows * columns).map(bit).collect(),
            ..Self::default()
        }
    }

    pub fn at(&mut self, row: usize, column: usize) -> &mut Bit {
        &mut self.bits[row * self.columns.len() + column]
    }

    /// Counts one row of `block`, and lights it if it fails.
    pub fn count_row(&mut self, block: &ParityBlock, row: usize, parity: Parity) {
        let fails = block.row_fails(row, parity);
        self.row_counts.resize(self.rows.len(), None);
        let is_checked = row + 1 < block.rows() || block.checks_last_row(parity);
        self.row_counts[row] = is_checked.then(|| Count { ones: block.row(row).ones(), fails });
        for column in 0..block.columns() {
            self.at(row, column).is_lit |= fails;
        }
    }

    pub fn count_column(&mut self, block: &ParityBlock, column: usize, parity: Parity) {
        let fails = block.column_fails(column, parity);
        self.column_counts.resize(self.columns.len(), None);
        self.column_counts[column] = Some(Count { ones: block.column(column).ones(), fails });
        for row in 0..block.rows() {
            self.at(row, column).is_lit |= fails;
        }
    }

    pub fn count_all(&mut self, block: &ParityBlock, parity: Parity) {
        for row in 0..block.rows() {
            self.count_row(block, row, parity);
        }
        for column in 0..block.columns() {
            self.count_column(block, column, parity);
        }
    }

    pub fn html(self) -> Html {
        html!(<View ..self />)
    }
}
