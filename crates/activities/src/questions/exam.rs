//! Questions on parity bits, blocks, voting, check digits and sums, as exam papers ask them.

use parity_core::{
    Bits, Parity,
    block::{ParityBlock, Verdict},
};

use super::{Answer, Level, Mistake, Topic, check::Data};
use crate::model::dice::Dice;

const BYTE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exam {
    /// Add the parity bit to this data.
    ParityBit(Bits, Parity),
    /// This byte arrived unharmed. Which parity was it sent with?
    WhichParity(Bits),
    /// One bit of this block is wrong, and it is not in the parity byte.
    Block(ParityBlock, Parity),
    /// These bits arrived in threes. The answer is the message, read as a binary number.
    Vote(Bits),
    /// Work out the check digit or the checksum.
    Check(Data),
}

/// A byte's number and a bit's, both counted from 1 and below 10, as one answer.
pub fn pack_place(byte: usize, bit: usize) -> Answer {
    (byte * 10 + bit) as Answer
}

pub fn unpack_place(answer: Answer) -> (usize, usize) {
    ((answer / 10).into(), (answer % 10).into())
}

/// The row and the column that an answer names, if the block has them.
pub fn cell(block: &ParityBlock, answer: Answer) -> Option<(usize, usize)> {
    let (byte, bit) = unpack_place(answer);
    ((1..=block.rows()).contains(&byte) && (1..=block.columns()).contains(&bit)).then(|| (byte - 1, bit - 1))
}

fn parity(level: Level, dice: &mut Dice) -> Parity {
    if level > Level::One && dice.toss() { Parity::Odd } else { Parity::Even }
}

impl Exam {
    pub(super) fn parity_bit(level: Level, dice: &mut Dice) -> Self {
        if level == Level::Three && dice.toss() {
            return Self::WhichParity(dice.bits(BYTE));
        }
        Self::ParityBit(dice.bits(if level == Level::Zero { 4 } else { BYTE - 1 }), parity(level, dice))
    }

    pub(super) fn block(level: Level, dice: &mut Dice) -> Self {
        // Odd parity comes only with an even number of rows, so that the parity byte is odd too.
        let (rows, parity) = ([3, 4, 6, 8][level as usize], parity(level, dice));
        let sent = ParityBlock::from_fn(rows, BYTE, |_, _| dice.toss()).expect("a few bytes");
        let columns = if level == Level::Three { BYTE } else { BYTE - 1 };
        Self::Block(sent.completed(parity).turned(dice.below(rows - 1), dice.below(columns)), parity)
    }

    pub(super) fn vote(level: Level, dice: &mut Dice) -> Self {
        Self::vote_on([3, 4, 6, 8][level as usize], dice)
    }

    /// At least one triple holds an error, and none holds two.
    pub(super) fn vote_on(length: usize, dice: &mut Dice) -> Self {
        let (mut received, surely_hit) = (dice.bits(length).tripled(), dice.below(length));
        for three in 0..length {
            if three == surely_hit || dice.below(3) > 0 {
                received = received.turned(three * 3 + dice.below(3));
            }
        }
        Self::Vote(received)
    }

    pub(super) fn topic(&self) -> Topic {
        match self {
            Self::ParityBit(..) | Self::WhichParity(_) => Topic::ParityBit,
            Self::Block(..) => Topic::Block,
            Self::Vote(_) => Topic::Vote,
            Self::Check(data) if data.is_sum() => Topic::Sum,
            Self::Check(_) => Topic::CheckDigit,
        }
    }

    pub fn solution(&self) -> Answer {
        match *self {
            Self::ParityBit(data, parity) => parity.bit_for(data).into(),
            Self::WhichParity(byte) => Parity::Odd.holds(byte).into(),
            Self::Block(block, parity) => match block.verdict(parity) {
                Verdict::OneError { row, column } => pack_place(row + 1, column + 1),
                _ => unreachable!("a block is asked about only with one error"),
            },
            Self::Vote(received) => received.voted().number() as Answer,
            Self::Check(data) => data.solution(),
        }
    }

    pub(super) fn usual_mistakes(&self) -> Vec<(Mistake, Answer)> {
        let solution = self.solution();
        match *self {
            // There is only one wrong answer, so it does not show what went wrong.
            Self::ParityBit(..) | Self::WhichParity(_) => Vec::new(),
            Self::Block(block, _) => {
                let (byte, bit) = unpack_place(solution);
                vec![
                    (Mistake::Swapped, pack_place(bit, byte)),
                    (Mistake::CountedFromZero, pack_place(byte - 1, bit - 1)),
                    (Mistake::CountedFromRight, pack_place(byte, block.columns() + 1 - bit)),
                ]
            }
            Self::Vote(received) => {
                let copy = |copy| received.iter().skip(copy).step_by(3).collect::<Bits>().number() as Answer;
                // Two copies that agree cancel out, which leaves the third.
                vec![(Mistake::FirstCopy, copy(0)), (Mistake::OddOneOut, copy(0) ^ copy(1) ^ copy(2))]
            }
            Self::Check(data) => data.usual_mistakes(),
        }
    }
}
