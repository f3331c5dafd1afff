//! What a block's rows and columns are called. A pasted block keeps its own paper's names.

use parity_activities::{
    codes::block::{CardTrick, View},
    model::typed::bits::names_parity,
};

use crate::{widgets::bit_grid::Name, words::t};

fn own(names: &[String], index: usize) -> Option<&str> {
    names.get(index).map(String::as_str).filter(|name| !name.is_empty())
}

pub fn row(state: &CardTrick, row: usize) -> Name {
    let (number, is_bytes) = (row + 1, state.view == View::Bytes);
    match own(&state.layout.row_names, row) {
        Some(name) => match name.trim_matches(['(', ')']).parse::<u16>() {
            Ok(number) => Name::numbered(number.into(), t!(bits::byte, number)),
            Err(_) => Name::new(name),
        },
        None if !is_bytes => Name::numbered(number, t!(bits::row, number)),
        None if number == state.block.rows() => Name::new(t!(bits::parity_byte)),
        None => Name::new(t!(bits::byte, number)),
    }
}

pub fn column(state: &CardTrick, column: usize) -> Name {
    let parity = |spoken: &str| Name { shown: t!(parity::column).into(), spoken: spoken.into() };
    match (own(&state.layout.column_names, column), bit_number(state, column)) {
        (Some(name), Some(number)) => Name { shown: name.into(), spoken: t!(bits::bit, number) },
        // "Parity bit" is wider than a column.
        (Some(name), None) if names_parity(name) => parity(name),
        (Some(name), None) => Name::new(name),
        (None, _) if state.view == View::Cards => {
            Name::numbered(column + 1, t!(bits::column, number = column + 1))
        }
        (None, Some(number)) => Name::numbered(number, t!(bits::column, number)),
        (None, None) => parity(t!(parity::parity_bit)),
    }
}

/// The 4 of a heading "4" or "Bit 4". Without headings, the data's bits count from 1.
fn bit_number(state: &CardTrick, column: usize) -> Option<usize> {
    let parity_column = state.layout.parity_column(&state.block);
    match own(&state.layout.column_names, column) {
        Some(name) => {
            name.to_ascii_lowercase().trim_start_matches("bit").trim().parse::<u16>().ok().map(usize::from)
        }
        None => (column != parity_column).then_some(column + usize::from(column < parity_column)),
    }
}

/// Such as "Byte 2, bit 4".
pub fn place(state: &CardTrick, row_index: usize, column_index: usize) -> String {
    let is_numbered = own(&state.layout.column_names, column_index).is_some() || state.view == View::Bytes;
    let column = match bit_number(state, column_index).filter(|_| is_numbered) {
        Some(number) => t!(block::bit_in_place, column = number),
        None => column(state, column_index).spoken,
    };
    t!(bits::place, row = &row(state, row_index).spoken, column = &column)
}
