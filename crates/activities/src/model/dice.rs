//! Seeded randomness.

use parity_core::{Bits, Board, Size, Square};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Uses only the generator's raw output: `rand` may change its ranges and shuffles between
/// versions, and stored seeds must keep their meaning.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `limit - 1`.
    pub fn below(&mut self, limit: usize) -> usize {
        (((self.seed() >> 32) * limit as u64) >> 32) as usize
    }

    pub fn between(&mut self, lowest: u16, highest: u16) -> u16 {
        lowest + self.below(usize::from(highest - lowest) + 1) as u16
    }

    pub fn toss(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    pub fn square(&mut self, size: Size) -> Square {
        size.square(self.between(0, size.count() - 1)).expect("it is below the count")
    }

    pub fn bits(&mut self, count: usize) -> Bits {
        (0..count).map(|_| self.toss()).collect()
    }

    pub fn board(&mut self, size: Size) -> Board {
        Board::from_fn(size, |_| self.toss())
    }
}

/// FNV-1a. Stored formats depend on it, which rules out `std`'s hasher.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    bytes
        .iter()
        .fold(0xCBF2_9CE4_8422_2325, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3))
}

/// A fingerprint of `text` in 20 bits. Links and codes hold it, so it never changes.
pub(crate) fn check_of(text: &str) -> u32 {
    let hash = fingerprint(text.as_bytes());
    ((hash ^ hash >> 32) % (1 << 20)) as u32
}
