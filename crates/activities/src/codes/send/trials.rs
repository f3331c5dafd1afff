//! Simulates the noisy line. A link's seed must keep its meaning, so the order of the draws never changes.

use parity_core::{
    Bits,
    line::{Code, Fate, PIECE},
};

use crate::model::dice::Dice;

/// From the fewest bits sent to the most.
pub const CODES: [Code; 5] = [Code::Bare, Code::ParityBit, Code::Hamming, Code::Block, Code::Voting];
pub const TRIALS: usize = 1000;

/// Half of a byte, with its code, at the end of the line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub received: Bits,
    /// A 1 for each bit that the noise flipped.
    pub errors: Bits,
    pub fate: Fate,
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
        self.pieces.iter().map(|piece| piece.received.count()).sum()
    }

    pub fn bits_flipped(&self) -> usize {
        self.pieces.iter().map(|piece| piece.errors.ones()).sum()
    }

    /// The worst that became of any piece.
    pub fn fate(&self) -> Fate {
        self.pieces.iter().map(|piece| piece.fate).max().unwrap_or(Fate::Clean)
    }

    pub fn is_right(&self) -> bool {
        self.fate() <= Fate::Repaired
    }
}

fn dice_for(code: Code, seed: u32) -> Dice {
    Dice::new(u64::from(seed) << 8 | code as u64)
}

/// A 1 for each bit that the noise turns.
fn draw_errors(code: Code, noise: u8, dice: &mut Dice) -> u64 {
    (0..code.length()).fold(0, |errors, _| errors << 1 | u64::from(dice.below(100) < noise.into()))
}

pub fn arrival(message: &[u8], code: Code, noise: u8, seed: u32) -> Arrival {
    let (mut dice, mut arrival) = (dice_for(code, seed), Arrival::default());
    for &byte in message {
        let mut read_byte = 0;
        for half in [byte >> PIECE, byte] {
            let errors = Bits::of_number(draw_errors(code, noise, &mut dice), code.length());
            let half = Bits::of_number(half.into(), PIECE);
            let (read, fate) = code.send(half, errors);
            let received = Bits::of_number(code.encode(half).number() ^ errors.number(), code.length());
            read_byte = read_byte << PIECE | read.number() as u8;
            arrival.pieces.push(Piece { received, errors, fate });
        }
        arrival.bytes.push(read_byte);
    }
    arrival
}

/// For each of `noises`, counts the trials in which a message of `bytes` bytes arrives correctly.
pub fn successes(bytes: usize, code: Code, noises: &[u8], seed: u32) -> Vec<usize> {
    let survives: Vec<bool> = code.survivals().collect();
    let at = |&noise: &u8| {
        let mut dice = dice_for(code, seed);
        (0..TRIALS)
            .filter(|_| (0..bytes * 2).all(|_| survives[draw_errors(code, noise, &mut dice) as usize]))
            .count()
    };
    noises.iter().map(at).collect()
}
