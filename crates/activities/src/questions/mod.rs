//! One seeded question generator and one marker, for practice, worksheets and homework.

pub mod attempt;
mod generate;
mod marker;
pub mod paper;

use parity_core::{
    Board, Group, Square,
    nim::{Move, Position, Rule},
};

pub use self::{
    generate::generate,
    marker::{Mistake, mark, usual_mistakes},
};
use crate::{
    link::{LinkError, Params, Problem, named},
    nim,
};

/// Of the generator. Seeds are stored, so what a seed gives under a version never changes.
pub const VERSION: u32 = 1;

named! {
    /// Result codes store topics by their order here.
    pub enum Topic {
        Parity = "parity",
        Xor = "xor",
        Checksum = "checksum",
        Flip = "flip",
        NimSum = "nim-sum",
        Verdict = "verdict",
        Move = "move",
        Turned = "turned",
    }
}

named! {
    pub enum Level { One = "1", Two = "2", Three = "3" }
}

/// Every answer is a number. Odd and "wins" are 1; a move is packed by [`pack`].
pub type Answer = u16;

const MOVES_A_PILE: u16 = 32;

pub fn pack(chosen: Move) -> Answer {
    chosen.pile as u16 * MOVES_A_PILE + chosen.take
}

pub fn unpack(answer: Answer) -> Move {
    Move { pile: (answer / MOVES_A_PILE).into(), take: answer % MOVES_A_PILE }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Parity(Board, Group),
    Xor(Square, Square),
    Checksum(Board),
    Flip(Board, Square),
    NimSum(Position),
    Verdict(Position, Rule),
    Move(Position, Rule),
    /// Every group was even until one coin was turned.
    Turned(Board),
}

impl Question {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Parity(..) => Topic::Parity,
            Self::Xor(..) => Topic::Xor,
            Self::Checksum(_) => Topic::Checksum,
            Self::Flip(..) => Topic::Flip,
            Self::NimSum(_) => Topic::NimSum,
            Self::Verdict(..) => Topic::Verdict,
            Self::Move(..) => Topic::Move,
            Self::Turned(_) => Topic::Turned,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Parity(board, _) | Self::Checksum(board) | Self::Flip(board, _) | Self::Turned(board) => {
                Some(board)
            }
            _ => None,
        }
    }

    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::NimSum(position) | Self::Verdict(position, _) | Self::Move(position, _) => Some(position),
            _ => None,
        }
    }

    /// How many binary columns its working has.
    pub fn columns(&self) -> u8 {
        match (self, self.board()) {
            (Self::Xor(first, second), _) => first.max(second).number().max(1).ilog2() as u8 + 1,
            (_, Some(board)) => board.size().digits(),
            _ => self.position().map_or(1, nim::columns),
        }
    }

    /// A right answer. Only a move can have others.
    pub fn solution(&self) -> Answer {
        match *self {
            Self::Parity(board, group) => board.heads_in(group) % 2,
            Self::Xor(first, second) => (first ^ second).number(),
            Self::Checksum(board) | Self::Turned(board) => board.checksum().number(),
            Self::Flip(board, key) => board.flip_for(key).number(),
            Self::NimSum(position) => position.nim_sum().number(),
            Self::Verdict(position, rule) => position.mover_wins(rule).into(),
            Self::Move(position, rule) => position.winning_moves(rule).next().map_or(0, pack),
        }
    }
}

/// The link's seed, once its version is known to be ours.
pub(crate) fn read_seed(params: &Params) -> Result<Option<u32>, LinkError> {
    params.read(
        "v",
        |version| if version.parse() == Ok(VERSION) { Ok(()) } else { Err(Problem::UnknownVersion) },
    )?;
    params.number("seed", 0, u32::MAX)
}
