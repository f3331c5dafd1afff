//! Four bits sent down a noisy line: bare, or under one of four codes.
//!
//! ```
//! use parity_core::{Bits, line::{Code, Fate}};
//!
//! let piece = Bits::of_number(0b1101, 4);
//! assert_eq!(Code::Hamming.send(piece, Bits::of_number(0b0000100, 7)), (piece, Fate::Repaired));
//! ```

use crate::{
    Bits, Board, Parity, Size,
    block::{self, ParityBlock},
    hamming,
};

/// How many bits of a message are sent at a time.
pub const PIECE: usize = 4;

/// What is sent for each piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Code {
    /// Just its bits.
    Bare,
    /// One even parity bit more.
    ParityBit,
    /// Two rows of two, with an even parity row and column.
    Block,
    /// Each bit three times.
    Voting,
    /// The plain Hamming block of seven.
    Hamming,
}

/// What became of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// The noise left it alone.
    Clean,
    /// It was hit, and reads rightly.
    Repaired,
    /// The receiver knows that it cannot be trusted.
    Noticed,
    /// It reads wrongly, and the receiver does not know.
    Missed,
}

impl Code {
    /// How many bits are sent for a piece.
    pub const fn length(self) -> usize {
        match self {
            Self::Bare => PIECE,
            Self::ParityBit => PIECE + 1,
            Self::Block => 9,
            Self::Voting => PIECE * 3,
            Self::Hamming => 7,
        }
    }

    /// Whether the code added the bit at this place of what is sent. The others are the piece, in order.
    pub const fn adds(self, place: usize) -> bool {
        match self {
            Self::Bare | Self::ParityBit => place >= PIECE,
            Self::Block => place % 3 == 2 || place >= 6,
            Self::Voting => !place.is_multiple_of(3),
            Self::Hamming => (place + 1).is_power_of_two(),
        }
    }

    /// What the receiver reads, if the bits are turned where `errors` has a 1.
    pub fn send(self, piece: Bits, errors: Bits) -> (Bits, Fate) {
        let (read, is_noticed) =
            self.decode(Bits::of_number(self.encode(piece).number() ^ errors.number(), self.length()));
        let fate = match errors.ones() {
            0 => Fate::Clean,
            _ if is_noticed => Fate::Noticed,
            _ if read == piece => Fate::Repaired,
            _ => Fate::Missed,
        };
        (read, fate)
    }

    /// What becomes of a piece under each pattern of errors, in the order of the numbers that the patterns spell.
    /// That is the same whatever the piece says.
    pub fn fates(self) -> impl Iterator<Item = Fate> {
        (0..1 << self.length()).map(move |pattern| {
            self.send(Bits::of_number(0, PIECE), Bits::of_number(pattern, self.length())).1
        })
    }

    /// Whether a piece survives each pattern of errors, in the order of [`Code::fates`].
    pub fn survivals(self) -> impl Iterator<Item = bool> {
        self.fates().map(|fate| fate <= Fate::Repaired)
    }

    /// The bits that are sent for a piece.
    pub fn encode(self, piece: Bits) -> Bits {
        match self {
            Self::Bare => piece,
            Self::ParityBit => piece.followed_by(Parity::Even.bit_for(piece)),
            Self::Voting => piece.tripled(),
            Self::Block => {
                let block = small_block(|row, column| piece.is_one(row * 2 + column)).completed(Parity::Even);
                (0..self.length()).map(|index| block.is_one(index / 3, index % 3)).collect()
            }
            Self::Hamming => {
                let block = hamming::Block::encode(eight_squares(), false, piece.iter());
                eight_squares().squares().skip(1).map(|square| block.board().is_heads(square)).collect()
            }
        }
    }

    /// The piece after any repair, and whether the receiver sees damage that it cannot repair.
    fn decode(self, received: Bits) -> (Bits, bool) {
        match self {
            Self::Bare => (received, false),
            Self::ParityBit => (received.iter().take(PIECE).collect(), !Parity::Even.holds(received)),
            Self::Voting => (received.voted(), false),
            Self::Block => {
                let mut block = small_block(|row, column| received.is_one(row * 3 + column));
                let verdict = block.verdict(Parity::Even);
                if let block::Verdict::OneError { row, column } = verdict {
                    block = block.turned(row, column);
                }
                let piece = (0..PIECE).map(|index| block.is_one(index / 2, index % 2)).collect();
                (piece, verdict == block::Verdict::SeveralErrors)
            }
            Self::Hamming => {
                let is_heads =
                    |square: crate::Square| square.0 > 0 && received.is_one(usize::from(square.0) - 1);
                let block = hamming::Block::new(Board::from_fn(eight_squares(), is_heads), false);
                (block.turned(block.syndrome()).message().collect(), false)
            }
        }
    }
}

fn small_block(is_one: impl FnMut(usize, usize) -> bool) -> ParityBlock {
    ParityBlock::from_fn(3, 3, is_one).expect("3 is a side")
}

fn eight_squares() -> Size {
    Size::new(8).expect("8 is a size")
}

/// A count of patterns with no error, with one error and so on.
type Patterns = [u16; PIECE * 3 + 1];

/// The exact chance that a piece arrives right, and its cost, at any level of noise.
///
/// ```
/// use parity_core::line::{Code, Odds};
///
/// let odds = Odds::with_resending(Code::ParityBit);
/// assert_eq!(format!("{:.3} {:.2}", odds.chance(0.05, 1), odds.average_bits(0.05, 1)), "0.973 6.29");
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    length: usize,
    survived: Patterns,
    /// Those after which the piece is sent again.
    resent: Patterns,
}

impl Odds {
    /// Each piece is sent once. Tries every pattern of errors.
    pub fn of(code: Code) -> Self {
        Self { resent: Patterns::default(), ..Self::with_resending(code) }
    }

    /// A piece is sent again for as long as its damage is noticed. The request for that is never lost, and costs
    /// no bits.
    pub fn with_resending(code: Code) -> Self {
        let [mut survived, mut resent] = [Patterns::default(); 2];
        for (pattern, fate) in code.fates().enumerate() {
            let errors = pattern.count_ones() as usize;
            survived[errors] += u16::from(fate <= Fate::Repaired);
            resent[errors] += u16::from(fate == Fate::Noticed);
        }
        Self { length: code.length(), survived, resent }
    }

    /// The chance that all of `pieces` arrive right, if each bit is turned with chance `noise`.
    /// It is 0 if they are sent again for ever, which needs a `noise` of 1.
    pub fn chance(&self, noise: f64, pieces: usize) -> f64 {
        let accepted = 1.0 - self.chance_of(&self.resent, noise);
        power(if accepted > 0.0 { self.chance_of(&self.survived, noise) / accepted } else { 0.0 }, pieces)
    }

    /// How many bits are sent for `pieces`, on average.
    pub fn average_bits(&self, noise: f64, pieces: usize) -> f64 {
        (self.length * pieces) as f64 / (1.0 - self.chance_of(&self.resent, noise))
    }

    /// The chance that one sending meets any of `patterns`.
    fn chance_of(&self, patterns: &Patterns, noise: f64) -> f64 {
        let with = |errors: usize| {
            f64::from(patterns[errors]) * power(noise, errors) * power(1.0 - noise, self.length - errors)
        };
        (0..=self.length).map(with).sum()
    }
}

fn power(base: f64, times: usize) -> f64 {
    (0..times).fold(1.0, |product, _| product * base)
}
