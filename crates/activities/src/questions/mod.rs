//! One seeded question generator and one marker, for practice, worksheets and homework.

mod another;
pub mod attempt;
pub mod check;
pub mod exam;
mod generate;
mod lettered;
mod marker;
pub mod paper;
pub mod parts;
mod version;

use parity_core::{
    Board, Group, Square,
    nim::{Move, Position, Rule},
};

use self::exam::Exam;
pub use self::{
    another::piles_like,
    generate::generate,
    lettered::{LETTERS, Lettered, lettered},
    marker::{Mistake, fitting_mistakes, mark, usual_mistakes},
    version::Version,
};
use crate::model::{
    Named,
    link::{LinkError, Param, Params, Problem},
    named, piles,
    working::{Line, Working},
};

named! {
    /// Result codes store topics by their order here, so a new one goes last. There is room for 32.
    pub enum Topic {
        Parity = "parity",
        Xor = "xor",
        Checksum = "checksum",
        Flip = "flip",
        NimSum = "nim-sum",
        Verdict = "verdict",
        Move = "move",
        Turned = "turned",
        Binary = "binary",
        ParityBit = "parity-bit",
        Block = "block",
        Vote = "vote",
        CheckDigit = "check-digit",
        /// The checksum of some bytes.
        Sum = "sum",
    }
}

impl Topic {
    /// The order on a paper. A new topic may go anywhere, but these never change places.
    pub const IN_TEACHING_ORDER: [Self; <Self as Named>::ALL.len()] = [
        Self::Parity,
        Self::Binary,
        Self::Xor,
        Self::Checksum,
        Self::Flip,
        Self::NimSum,
        Self::Verdict,
        Self::Move,
        Self::Turned,
        Self::ParityBit,
        Self::Block,
        Self::Vote,
        Self::CheckDigit,
        Self::Sum,
    ];
}

named! {
    pub enum Level { Zero = "0", One = "1", Two = "2", Three = "3" }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Make `number` with place-value cards. The answer is what the face-up cards add up to.
    Binary {
        number: u16,
        digits: u8,
    },
    Exam(Exam),
}

impl Question {
    /// Whether it is small enough for a sheet, a link and a result code.
    pub fn can_be_handed_out(&self) -> bool {
        Self::from_parts(&self.parts()).is_some()
    }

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
            Self::Binary { .. } => Topic::Binary,
            Self::Exam(exam) => exam.topic(),
        }
    }

    /// The working, for a question about a board. Its lines fill in as the pupil gets further.
    pub fn working(&self, is_begun: bool, is_finished: bool) -> Option<Working> {
        let (begun, finished) = (Line::blank_until(is_begun), Line::blank_until(is_finished));
        match *self {
            Self::Checksum(board) | Self::Turned(board) => {
                Some(Working { counts: begun, checksum: finished, ..Working::of(board) })
            }
            Self::Flip(board, key) => Some(Working {
                counts: begun,
                checksum: begun,
                key: Some(key),
                flip: finished,
                ..Working::of(board)
            }),
            Self::Parity(..)
            | Self::Xor(..)
            | Self::NimSum(_)
            | Self::Verdict(..)
            | Self::Move(..)
            | Self::Binary { .. }
            | Self::Exam(_) => None,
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
            (Self::Binary { digits, .. }, _) => *digits,
            (Self::Exam(Exam::Vote(received)), _) => received.voted().count() as u8,
            (Self::Exam(_), _) => 1,
            (_, Some(board)) => board.size().digits(),
            _ => piles::columns(self.position().expect("it has piles, since it has no board")),
        }
    }

    /// For a question that is answered with a number, the largest that fits its columns.
    pub fn largest_answer(&self) -> Answer {
        match self {
            Self::Move(position, _) => position.piles().iter().copied().max().unwrap_or(0),
            Self::Exam(Exam::Check(data)) => data.modulus() - 1,
            _ => Answer::MAX >> (16 - self.columns()),
        }
    }

    /// A right answer. Only a move can have others.
    pub fn solution(&self) -> Answer {
        match *self {
            Self::Parity(board, group) => board.heads_in(group) % 2,
            Self::Binary { number, .. } => number,
            Self::Exam(exam) => exam.solution(),
            Self::Xor(first, second) => (first ^ second).number(),
            Self::Checksum(board) | Self::Turned(board) => board.checksum().number(),
            Self::Flip(board, key) => board.flip_for(key).number(),
            Self::NimSum(position) => position.nim_sum().number(),
            Self::Verdict(position, rule) => position.mover_wins(rule).into(),
            Self::Move(position, rule) => position
                .winning_moves(rule)
                .next()
                .map(pack)
                .expect("a move is asked for only where one wins"),
        }
    }
}

/// Reads a question that is written out in a link.
pub(crate) fn read_question(params: &Params, param: Param<String>) -> Result<Option<Question>, LinkError> {
    params.read(param, |text| Question::read(text).ok_or(Problem::NotAQuestion))
}
