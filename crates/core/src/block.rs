//! A parity block: every row ends in a parity bit, and so does every column.
//!
//! ```
//! use parity_core::{Parity, block::{ParityBlock, Verdict}};
//!
//! let sent = ParityBlock::from_fn(3, 3, |row, column| row == column).unwrap().completed(Parity::Even);
//! assert_eq!(sent.turned(1, 2).verdict(Parity::Even), Verdict::OneError { row: 1, column: 2 });
//! ```

use crate::{Bits, Parity};

/// What the receiver concludes. Three errors or more can give a wrong verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every check holds.
    Intact,
    /// Turning this bit makes every check hold.
    OneError {
        /// From 0 at the top.
        row: usize,
        /// From 0 at the left.
        column: usize,
    },
    /// Noticed, but not located.
    SeveralErrors,
}

/// The whole block, with its parity row at the bottom and its parity column on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParityBlock {
    /// A bit for each column, from the lowest.
    cells: [u16; Self::LONGEST_SIDE],
    rows: u8,
    columns: u8,
}

impl ParityBlock {
    /// The most rows, and the most columns.
    pub const LONGEST_SIDE: usize = 16;

    /// A block with ones where `is_one` says so, if each side is from 2 to 16.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut is_one: impl FnMut(usize, usize) -> bool,
    ) -> Option<Self> {
        if ![rows, columns].iter().all(|side| (2..=Self::LONGEST_SIDE).contains(side)) {
            return None;
        }
        let mut cells = [0; Self::LONGEST_SIDE];
        for index in 0..rows * columns {
            cells[index / columns] |=
                u16::from(is_one(index / columns, index % columns)) << (index % columns);
        }
        Some(Self { cells, rows: rows as u8, columns: columns as u8 })
    }

    /// How many rows it has, with the parity row.
    pub const fn rows(&self) -> usize {
        self.rows as usize
    }

    /// How many columns it has, with the parity column.
    pub const fn columns(&self) -> usize {
        self.columns as usize
    }

    /// Whether a bit is 1. One beyond the block is not.
    pub const fn is_one(&self, row: usize, column: usize) -> bool {
        row < self.rows() && column < self.columns() && self.cells[row] >> column & 1 == 1
    }

    /// One row, from the left.
    pub fn row(&self, row: usize) -> Bits {
        (0..self.columns()).map(|column| self.is_one(row, column)).collect()
    }

    /// One column, from the top.
    pub fn column(&self, column: usize) -> Bits {
        (0..self.rows()).map(|row| self.is_one(row, column)).collect()
    }

    /// This block with one bit changed. A place beyond the block changes nothing.
    #[must_use]
    pub fn turned(mut self, row: usize, column: usize) -> Self {
        if row < self.rows() && column < self.columns() {
            self.cells[row] ^= 1 << column;
        }
        self
    }

    /// The same data, with its parity row and column set.
    #[must_use]
    pub fn completed(mut self, parity: Parity) -> Self {
        let (last_row, last_column) = (self.rows() - 1, self.columns() - 1);
        for row in 0..last_row {
            if self.row_fails(row, parity) {
                self = self.turned(row, last_column);
            }
        }
        for column in 0..=last_column {
            if self.column_fails(column, parity) {
                self = self.turned(last_row, column);
            }
        }
        self
    }

    /// Under odd parity the parity row can be odd only if both sides are even or both are odd.
    /// Otherwise it goes unchecked.
    pub fn checks_last_row(&self, parity: Parity) -> bool {
        parity == Parity::Even || self.rows % 2 == self.columns % 2
    }

    /// Whether a row is checked, and fails.
    pub fn row_fails(&self, row: usize, parity: Parity) -> bool {
        (row + 1 < self.rows() || self.checks_last_row(parity)) && !parity.holds(self.row(row))
    }

    /// Whether a column fails its check.
    pub fn column_fails(&self, column: usize, parity: Parity) -> bool {
        !parity.holds(self.column(column))
    }

    /// What the checks say.
    pub fn verdict(&self, parity: Parity) -> Verdict {
        let mut rows = (0..self.rows()).filter(|&row| self.row_fails(row, parity));
        let mut columns = (0..self.columns()).filter(|&column| self.column_fails(column, parity));
        match (rows.next(), rows.next(), columns.next(), columns.next()) {
            (None, _, None, _) => Verdict::Intact,
            (Some(row), None, Some(column), None) => Verdict::OneError { row, column },
            (None, _, Some(column), None) if !self.checks_last_row(parity) => {
                Verdict::OneError { row: self.rows() - 1, column }
            }
            _ => Verdict::SeveralErrors,
        }
    }
}
