//! Simulates the noisy line. A link's seed must keep its meaning, so the order of the draws never changes.

use parity_core::{
    Bits,
    line::{Code, Fate, PIECE},
};

use crate::model::dice::Dice;

/// From the fewest bits sent to the most.
pub const CODES: [Code; 5] = [Code::Bare, Code::ParityBit, Code::Hamming, Code::Block, Code::Voting];
pub const TRIALS: usize = 1000;

/// A message as the receiver reads it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrival {
    pub bytes: Vec<u8>,
    /// Two for each byte.
    pub fates: Vec<Fate>,
    pub bits_sent: usize,
    /// How many flipped bits were repaired, noticed and missed.
    pub repaired: usize,
    pub noticed: usize,
    pub missed: usize,
}

impl Arrival {
    pub fn is_right(&self) -> bool {
        self.noticed + self.missed == 0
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
            let (read, fate) = code.send(Bits::of_number(half.into(), PIECE), errors);
            match fate {
                Fate::Clean | Fate::Repaired => arrival.repaired += errors.ones(),
                Fate::Noticed => arrival.noticed += errors.ones(),
                Fate::Missed => arrival.missed += errors.ones(),
            }
            read_byte = read_byte << PIECE | read.number() as u8;
            arrival.fates.push(fate);
            arrival.bits_sent += code.length();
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
