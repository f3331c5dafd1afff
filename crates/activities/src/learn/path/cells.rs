//! The cells of the table that a pupil fills in on the way to an answer.

use parity_core::Group;

use super::{Kind, Place, Stop};
use crate::questions::Question;

/// The rows, in the order in which they are filled in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    /// Is the number of heads in the group odd?
    Heads,
    /// Is the key's square in the group?
    Key,
    /// Do those two differ?
    Change,
    /// Is the number of bundles of this size odd?
    Bundles,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub line: Line,
    pub group: Group,
    /// What belongs in it.
    pub is_one: bool,
}

/// Each row of the question's table, with the number whose binary digits belong in it.
pub fn lines(question: &Question) -> Vec<(Line, u16)> {
    match *question {
        Question::Checksum(board) => vec![(Line::Heads, board.checksum().number())],
        Question::Flip(board, key) => vec![
            (Line::Heads, board.checksum().number()),
            (Line::Key, key.number()),
            (Line::Change, question.solution()),
        ],
        Question::Move(position, _) => vec![(Line::Bundles, position.nim_sum().number())],
        _ => Vec::new(),
    }
}

/// The cells that are left to the pupil, row by row from the left.
pub fn to_fill(place: Place, question: &Question) -> Vec<Cell> {
    let given = match place.task().kind {
        Kind::Game => return Vec::new(),
        _ if place.stop == Stop::Two => return Vec::new(),
        Kind::FlipAfterReading => 1,
        Kind::Guess | Kind::Flip | Kind::Cards | Kind::Move => 0,
    };
    let mut cells = Vec::new();
    for &(line, number) in lines(question).iter().skip(given) {
        for group in Group::lowest(question.columns()) {
            cells.push(Cell { line, group, is_one: group.contains(number) });
        }
    }
    cells
}
