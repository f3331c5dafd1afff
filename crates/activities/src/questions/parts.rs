//! Any question written out in full, so that it depends on no generator. `docs/formats.md` has the layout.

use parity_core::{
    Bits, Board, Group, Parity, Size,
    block::{ParityBlock, Verdict},
    nim::{Position, Rule},
};

use super::{Question, Topic, check::Data, exam::Exam};
use crate::model::Named;

/// A larger question would not fit on paper, or its answer in a result code.
pub const MOST_PILES: usize = 6;
pub const LARGEST_PILE: u16 = 31;
const LONGEST_SIDE: usize = 9;
const MOST_BITS: usize = 24;
/// Written in place of a parity's index, when the pupil is to say which parity was used.
const WHICH_PARITY: u16 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Parts {
    pub topic: Topic,
    pub bits: Vec<bool>,
    pub numbers: Vec<u16>,
}

impl Question {
    pub fn parts(&self) -> Parts {
        let coins = |board: &Board| board.size().squares().map(|square| board.is_heads(square)).collect();
        let (bits, numbers) = match *self {
            Self::Parity(board, group) => (coins(&board), vec![group.value()]),
            Self::Xor(first, second) => (Vec::new(), vec![first.number(), second.number()]),
            Self::Checksum(board) | Self::Turned(board) => (coins(&board), Vec::new()),
            Self::Flip(board, key) => (coins(&board), vec![key.number()]),
            Self::NimSum(position) => (Vec::new(), position.piles().to_vec()),
            Self::Verdict(position, rule) | Self::Move(position, rule) => {
                (Vec::new(), [&[rule.index() as u16], position.piles()].concat())
            }
            Self::Binary { number, digits } => (Vec::new(), vec![number, digits.into()]),
            Self::Exam(Exam::ParityBit(data, parity)) => (data.iter().collect(), vec![parity.index() as u16]),
            Self::Exam(Exam::WhichParity(byte)) => (byte.iter().collect(), vec![WHICH_PARITY]),
            Self::Exam(Exam::Vote(received)) => (received.iter().collect(), Vec::new()),
            Self::Exam(Exam::Check(data)) => {
                (Vec::new(), data.values().iter().map(|&value| value.into()).collect())
            }
            Self::Exam(Exam::Block(block, parity)) => (
                (0..block.rows()).flat_map(|row| block.row(row).iter()).collect(),
                vec![block.columns() as u16, parity.index() as u16],
            ),
        };
        Parts { topic: self.topic(), bits, numbers }
    }

    /// Returns `None` unless the parts are exactly those of a question that can be asked and marked.
    pub fn from_parts(parts: &Parts) -> Option<Self> {
        let Parts { topic, bits, numbers } = parts;
        let board = Board::from_faces(bits).filter(|board| board.size() <= Size::CHESSBOARD);
        let row = (1..=MOST_BITS).contains(&bits.len()).then(|| bits.iter().copied().collect::<Bits>());
        let square = |number| Size::all().next_back()?.square(number);
        let question = match (topic, &numbers[..]) {
            (Topic::Parity, &[group]) => {
                Self::Parity(board?, Group::new(group).filter(|_| usize::from(group) < bits.len())?)
            }
            (Topic::Xor, &[first, second]) => Self::Xor(square(first)?, square(second)?),
            (Topic::Checksum, _) => Self::Checksum(board?),
            (Topic::Turned, _) => Self::Turned(board?),
            (Topic::Flip, &[key]) => Self::Flip(board?, board?.size().square(key)?),
            (Topic::NimSum, sizes) => Self::NimSum(piles(sizes)?),
            (Topic::Verdict, [rule, sizes @ ..]) => Self::Verdict(piles(sizes)?, nth(*rule)?),
            (Topic::Move, [rule, sizes @ ..]) => {
                let (position, rule): (_, Rule) = (piles(sizes)?, nth(*rule)?);
                position.mover_wins(rule).then_some(Self::Move(position, rule))?
            }
            (Topic::Binary, &[number, digits @ 1..=6]) if number >> digits == 0 => {
                Self::Binary { number, digits: digits as u8 }
            }
            (Topic::ParityBit, [WHICH_PARITY]) => {
                Self::Exam(Exam::WhichParity(row.filter(|row| row.count() == 8)?))
            }
            (Topic::ParityBit, &[parity]) => {
                Self::Exam(Exam::ParityBit(row.filter(|row| row.count() <= LONGEST_SIDE)?, nth(parity)?))
            }
            (Topic::Vote, _) => Self::Exam(Exam::Vote(row.filter(|row| row.count().is_multiple_of(3))?)),
            (Topic::Block, &[columns, parity]) => Self::Exam(block(bits, columns.into(), nth(parity)?)?),
            (Topic::CheckDigit | Topic::Sum, _) => {
                Self::Exam(Exam::Check(Data::from_numbers(*topic, numbers)?))
            }
            _ => return None,
        };
        (question.parts() == *parts).then_some(question)
    }

    /// Its topic, its bits and its numbers, between full stops: "flip.1001.3".
    pub fn write(&self) -> String {
        let Parts { topic, bits, numbers } = self.parts();
        let bits = bits.into_iter().map(|is_one| if is_one { '1' } else { '0' }).collect();
        [topic.name().to_owned(), bits]
            .into_iter()
            .chain(numbers.iter().map(u16::to_string))
            .collect::<Vec<_>>()
            .join(".")
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut pieces = text.split('.');
        let topic = Topic::from_name(pieces.next()?)?;
        let bits =
            pieces.next()?.chars().map(|digit| Some(digit.to_digit(2)? == 1)).collect::<Option<_>>()?;
        Self::from_parts(&Parts {
            topic,
            bits,
            numbers: pieces.map(|number| number.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

fn nth<T: Named>(index: u16) -> Option<T> {
    T::ALL.get(usize::from(index)).copied()
}

fn piles(sizes: &[u16]) -> Option<Position> {
    let fits = sizes.len() <= MOST_PILES && sizes.iter().all(|&size| size <= LARGEST_PILE);
    Position::new(sizes).filter(|position| fits && !position.is_over())
}

/// A block with one error outside its parity byte, and with every row checked.
fn block(bits: &[bool], columns: usize, parity: Parity) -> Option<Exam> {
    let rows = bits.len().checked_div(columns).filter(|&rows| rows.max(columns) <= LONGEST_SIDE)?;
    let block = ParityBlock::from_fn(rows, columns, |row, column| bits[row * columns + column])?;
    let has_one_error = matches!(block.verdict(parity), Verdict::OneError { row, .. } if row + 1 < rows);
    (has_one_error && block.checks_last_row(parity)).then_some(Exam::Block(block, parity))
}
