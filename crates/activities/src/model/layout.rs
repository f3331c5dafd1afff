//! Where squares lie when a board is drawn, and what they are called.

use parity_core::{Size, Square};

use crate::model::named;

named! {
    /// What is written on each square.
    pub enum Labels { Decimal = "decimal", Binary = "binary", Chess = "chess", None = "none" }
}

/// A board is square, or twice as wide as it is tall.
pub fn columns(size: Size) -> u16 {
    1 << size.digits().div_ceil(2)
}

pub fn rows(size: Size) -> u16 {
    size.count() / columns(size)
}

pub fn binary(number: u16, digits: u8) -> String {
    format!("{number:0width$b}", width = usize::from(digits))
}

/// Files run a to z and then aa, ab…; ranks count up from the bottom, as in chess.
pub fn chess_name(square: Square, size: Size) -> String {
    let (row, column) = (square.number() / columns(size), square.number() % columns(size));
    let prefix = if column < 26 { "" } else { "a" };
    format!("{prefix}{}{}", char::from(b'a' + (column % 26) as u8), rows(size) - row)
}

impl Labels {
    pub fn of(self, square: Square, size: Size) -> Option<String> {
        match self {
            Self::Decimal => Some(square.to_string()),
            Self::Binary => Some(binary(square.number(), size.digits())),
            Self::Chess => Some(chess_name(square, size)),
            Self::None => None,
        }
    }
}
