//! Simulates the noisy line. A link's seed must keep its meaning, so the order of the draws never changes.

use parity_core::{
    Bits,
    line::{Code, Fate, Odds, PIECE},
};

use super::MOST_NOISE;
use crate::model::dice::Dice;

/// From the fewest bits sent to the most.
pub const CODES: [Code; 5] = [Code::Bare, Code::ParityBit, Code::Hamming, Code::Block, Code::Voting];
pub const TRIALS: usize = 1000;

/// Half of a byte, with its code, at the end of the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub received: Bits,
    /// A 1 for each bit that the noise flipped.
    pub errors: Bits,
    pub fate: Fate,
    /// The errors of each earlier try, which the receiver noticed.
    pub rejected: Vec<Bits>,
}

impl Piece {
    /// The errors of every try.
    pub fn tries(&self) -> impl Iterator<Item = &Bits> {
        self.rejected.iter().chain([&self.errors])
    }

    pub fn was_noticed(&self) -> bool {
        self.fate == Fate::Noticed || !self.rejected.is_empty()
    }
}

/// A message as the receiver reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrival {
    pub bytes: Vec<u8>,
    /// Two for each byte.
    pub pieces: Vec<Piece>,
}

impl Arrival {
    pub fn bits_sent(&self) -> usize {
        self.pieces.iter().flat_map(Piece::tries).map(|errors| errors.count()).sum()
    }

    pub fn bits_flipped(&self) -> usize {
        self.pieces.iter().flat_map(Piece::tries).map(|errors| errors.ones()).sum()
    }

    /// How often the receiver asked for a piece again.
    pub fn requests(&self) -> usize {
        self.pieces.iter().map(|piece| piece.rejected.len()).sum()
    }

    /// The worst that became of any piece.
    pub fn fate(&self) -> Fate {
        self.pieces.iter().map(|piece| piece.fate).max().unwrap_or(Fate::Clean)
    }

    pub fn is_right(&self) -> bool {
        self.fate() <= Fate::Repaired
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    /// The chance that each bit is turned, in percent.
    pub noise: u8,
    /// Decides which bits the noise flips.
    pub seed: u32,
    /// Whether a piece is sent again for as long as its damage is noticed.
    pub resends: bool,
}

/// The noise on one code's lane.
struct Noise {
    length: usize,
    percent: usize,
    first_tries: Dice,
    /// These have dice of their own, so that a seed's first tries are the same with and without resending.
    later_tries: Dice,
}

impl Noise {
    fn new(code: Code, line: Line) -> Self {
        let seed = u64::from(line.seed) << 8 | code as u64;
        Self {
            length: code.length(),
            // Even at this limit more than two tries in five are accepted, so resending soon ends.
            percent: line.noise.min(MOST_NOISE).into(),
            first_tries: Dice::new(seed),
            later_tries: Dice::new(!seed),
        }
    }

    /// Sends a piece until it is not rejected. Returns a 1 for each bit that is turned in that last try.
    fn strike(&mut self, mut is_rejected: impl FnMut(u64) -> bool) -> u64 {
        let draw = |dice: &mut Dice| {
            (0..self.length).fold(0, |errors, _| errors << 1 | u64::from(dice.below(100) < self.percent))
        };
        let mut errors = draw(&mut self.first_tries);
        while is_rejected(errors) {
            errors = draw(&mut self.later_tries);
        }
        errors
    }
}

impl Line {
    pub fn odds(self, code: Code) -> Odds {
        if self.resends { Odds::with_resending(code) } else { Odds::of(code) }
    }

    fn rejects(self, fate: Fate) -> bool {
        self.resends && fate == Fate::Noticed
    }

    pub fn arrival(self, message: &[u8], code: Code) -> Arrival {
        let (mut noise, mut arrival) = (Noise::new(code, self), Arrival::default());
        let as_bits = |number| Bits::of_number(number, code.length());
        for &byte in message {
            let mut read_byte = 0;
            for half in [byte >> PIECE, byte] {
                let (half, mut rejected) = (Bits::of_number(half.into(), PIECE), Vec::new());
                let errors = as_bits(noise.strike(|errors| {
                    let is_rejected = self.rejects(code.send(half, as_bits(errors)).1);
                    rejected.extend(is_rejected.then(|| as_bits(errors)));
                    is_rejected
                }));
                let (read, fate) = code.send(half, errors);
                let received = as_bits(code.encode(half).number() ^ errors.number());
                read_byte = read_byte << PIECE | read.number() as u8;
                arrival.pieces.push(Piece { received, errors, fate, rejected });
            }
            arrival.bytes.push(read_byte);
        }
        arrival
    }

    /// With each of `noises` for its own, counts the trials in which a message of `bytes` bytes arrives correctly.
    pub fn successes(self, bytes: usize, code: Code, noises: &[u8]) -> Vec<usize> {
        let fates: Vec<Fate> = code.fates().collect();
        let fate = |errors: u64| fates[errors as usize];
        let at = |&noise: &u8| {
            let mut noise = Noise::new(code, Self { noise, ..self });
            let mut survives = || fate(noise.strike(|errors| self.rejects(fate(errors)))) <= Fate::Repaired;
            (0..TRIALS).filter(|_| (0..bytes * 2).all(|_| survives())).count()
        };
        noises.iter().map(at).collect()
    }
}
