//! Piles of tokens: how they are named and written, and how they relate to a board.

use parity_core::{
    Board, Square,
    nim::{Move, Position},
};

pub fn pile_letter(pile: usize) -> &'static str {
    // A link can give a question's answer a pile that no position has.
    "ABCDEFGHIJKLMNOP".get(pile..=pile).unwrap_or("?")
}

/// "A1" takes one token from the first pile.
pub fn write_move(made: Move) -> String {
    format!("{}{}", pile_letter(made.pile), made.take)
}

pub fn read_move(text: &str) -> Option<Move> {
    let pile = text.bytes().next()?.to_ascii_uppercase().checked_sub(b'A')?;
    Some(Move { pile: pile.into(), take: text.get(1..)?.parse().ok()? })
}

/// How many binary columns the largest pile needs.
pub fn columns(position: &Position) -> u8 {
    position.piles().iter().max().map_or(1, |&largest| largest.max(1).ilog2() as u8 + 1)
}

/// A pile for each head, as large as its square's number.
pub fn heads_as_piles(board: &Board) -> Option<Position> {
    Position::new(&board.heads().map(Square::number).collect::<Vec<_>>())
}
