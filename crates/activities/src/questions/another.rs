//! A fresh question of the same kind and size as a given one.

use parity_core::{Size, block::ParityBlock, nim::Position};

use super::{Question, exam::Exam};
use crate::model::dice::Dice;

/// As many piles, which need no larger bundles.
pub fn piles_like(position: &Position, dice: &mut Dice) -> Position {
    let largest = position.piles().iter().copied().max().unwrap_or(0).max(2);
    let most = (largest + 1).next_power_of_two() - 1;
    let sizes: Vec<u16> = position.piles().iter().map(|_| dice.between(1, most)).collect();
    Position::new(&sizes).unwrap_or(*position)
}

impl Question {
    /// Where there are few such questions, it may be the same one.
    pub fn another(&self, dice: &mut Dice) -> Self {
        let largest = self.largest_answer();
        match *self {
            Self::Parity(board, group) => Self::Parity(dice.board(board.size()), group),
            Self::Checksum(board) => Self::Checksum(dice.board(board.size())),
            Self::Flip(board, _) => Self::Flip(dice.board(board.size()), dice.square(board.size())),
            Self::Turned(board) => {
                let (size, fresh) = (board.size(), dice.board(board.size()));
                let error = size.square(dice.between(1, largest)).expect("it is on the board");
                Self::Turned(fresh.turned(fresh.flip_for(error)))
            }
            Self::Xor(..) => {
                let size = Size::new(usize::from(largest) + 1).expect("it is a power of two");
                Self::Xor(dice.square(size), dice.square(size))
            }
            Self::Binary { digits, .. } => Self::Binary { number: dice.between(1, largest), digits },
            Self::NimSum(position) => Self::NimSum(piles_like(&position, dice)),
            Self::Verdict(position, rule) => Self::Verdict(piles_like(&position, dice), rule),
            Self::Move(position, rule) => loop {
                let fresh = piles_like(&position, dice);
                if fresh.mover_wins(rule) {
                    break Self::Move(fresh, rule);
                }
            },
            Self::Exam(exam) => Self::Exam(exam.another(dice)),
        }
    }
}

impl Exam {
    fn another(self, dice: &mut Dice) -> Self {
        match self {
            Self::ParityBit(data, parity) => Self::ParityBit(dice.bits(data.count()), parity),
            Self::WhichParity(byte) => Self::WhichParity(dice.bits(byte.count())),
            Self::Vote(received) => Self::vote_on(received.count() / 3, dice),
            Self::Check(data) => Self::Check(data.another(dice)),
            Self::Block(block, parity) => {
                let (rows, columns) = (block.rows(), block.columns());
                let sent =
                    ParityBlock::from_fn(rows, columns, |_, _| dice.toss()).expect("it has a block's shape");
                Self::Block(sent.completed(parity).turned(dice.below(rows - 1), dice.below(columns)), parity)
            }
        }
    }
}
