/// A row of up to 64 bits, counted from 0 at the left.
///
/// ```
/// use parity_core::{Bits, Parity};
///
/// let letter = Bits::of_number(b'C'.into(), 7);
/// assert!(Parity::Even.bit_for(letter));
/// assert!(Parity::Odd.holds(letter.followed_by(false)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    /// The last bit is the lowest.
    number: u64,
    count: u8,
}

impl Bits {
    /// The most bits that a row holds.
    pub const MOST: usize = 64;

    /// The lowest `count` binary digits of `number`.
    ///
    /// # Panics
    /// If `count` is more than [`Bits::MOST`].
    pub fn of_number(number: u64, count: usize) -> Self {
        (0..count).rev().map(|place| number >> place & 1 == 1).collect()
    }

    /// The number that the row spells in binary.
    pub const fn number(self) -> u64 {
        self.number
    }

    /// How many bits it has.
    pub const fn count(self) -> usize {
        self.count as usize
    }

    /// How many of them are 1.
    pub const fn ones(self) -> usize {
        self.number.count_ones() as usize
    }

    /// Whether the bit at `index` is 1. A bit beyond the row is not.
    pub const fn is_one(self, index: usize) -> bool {
        index < self.count() && self.number >> (self.count() - 1 - index) & 1 == 1
    }

    /// Each bit, from the left.
    pub fn iter(self) -> impl Iterator<Item = bool> + Clone {
        (0..self.count()).map(move |index| self.is_one(index))
    }

    /// This row with one bit changed. An index beyond the row changes nothing.
    #[must_use]
    pub fn turned(self, index: usize) -> Self {
        let change = if index < self.count() { 1 << (self.count() - 1 - index) } else { 0 };
        Self { number: self.number ^ change, ..self }
    }

    /// This row with one more bit.
    ///
    /// # Panics
    /// If it is full.
    #[must_use]
    pub fn followed_by(self, is_one: bool) -> Self {
        assert!(self.count() < Self::MOST, "the row is full");
        Self { number: self.number << 1 | u64::from(is_one), count: self.count + 1 }
    }

    /// Each bit three times over, for majority voting.
    ///
    /// # Panics
    /// If that is more than a row holds.
    #[must_use]
    pub fn tripled(self) -> Self {
        self.iter().flat_map(|bit| [bit; 3]).collect()
    }

    /// The majority of each three bits.
    #[must_use]
    pub fn voted(self) -> Self {
        let ones_from = |first: usize| (first..first + 3).filter(|&index| self.is_one(index)).count();
        (0..self.count() / 3).map(|triple| ones_from(triple * 3) >= 2).collect()
    }
}

impl FromIterator<bool> for Bits {
    /// # Panics
    /// If there are more than [`Bits::MOST`].
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        bits.into_iter().fold(Self::default(), Self::followed_by)
    }
}

/// What the number of ones must be, once the parity bit is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    /// Zero is even.
    Even,
    /// Never all zeros.
    Odd,
}

impl Parity {
    /// Whether `bits`, with their parity bit among them, pass the check.
    pub fn holds(self, bits: Bits) -> bool {
        (bits.ones() % 2 == 1) == (self == Self::Odd)
    }

    /// The parity bit for `data`.
    pub fn bit_for(self, data: Bits) -> bool {
        !self.holds(data)
    }
}
