//! Check digits and sums: a parity bit with a bigger modulus.
//!
//! ```
//! use parity_core::check_digit::Scheme;
//!
//! assert_eq!(Scheme::Ean13.check_for(&[9, 7, 8, 0, 3, 0, 6, 4, 0, 6, 1, 5]), 7);
//! assert_eq!(Scheme::Sum.check_for(&[200, 100, 7]), 51);
//! assert!(Scheme::Sum.holds(&[7, 100, 200, 51]));
//! ```

/// A way to work out one more value from some digits or bytes, which are called its data.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scheme {
    /// Barcodes and ISBN-13. The weights are 1, 3, 1, 3 and so on, and the check digit makes a multiple of 10.
    Ean13,
    /// Older books. The weights fall from 10, and the check digit makes a multiple of 11. Ten is written X.
    Isbn10,
    /// The sum of any number of bytes, modulo 256.
    Sum,
}

impl Scheme {
    /// How many values the check can have.
    pub const fn modulus(self) -> u32 {
        match self {
            Self::Ean13 => 10,
            Self::Isbn10 => 11,
            Self::Sum => 256,
        }
    }

    /// How many digits the data has. A sum takes any number of bytes.
    pub const fn data_length(self) -> Option<usize> {
        match self {
            Self::Ean13 => Some(12),
            Self::Isbn10 => Some(9),
            Self::Sum => None,
        }
    }

    /// What the value at `place` is multiplied by. Places count from 0 on the left.
    pub const fn weight(self, place: usize) -> u32 {
        match self {
            Self::Ean13 if place % 2 == 1 => 3,
            Self::Isbn10 => 10_usize.saturating_sub(place) as u32,
            Self::Ean13 | Self::Sum => 1,
        }
    }

    /// Each value times its weight.
    pub fn products(self, values: &[u8]) -> impl Iterator<Item = u32> {
        values.iter().enumerate().map(move |(place, &value)| u32::from(value) * self.weight(place))
    }

    /// The sum of the [`products`](Self::products).
    pub fn total(self, values: &[u8]) -> u32 {
        self.products(values).sum()
    }

    /// The check digit or checksum that follows `data`.
    pub fn check_for(self, data: &[u8]) -> u8 {
        let remainder = self.total(data) % self.modulus();
        let check = if self == Self::Sum { remainder } else { (self.modulus() - remainder) % self.modulus() };
        check as u8
    }

    /// Whether the last of `values` is the check for those before it.
    pub fn holds(self, values: &[u8]) -> bool {
        values.split_last().is_some_and(|(&check, data)| self.check_for(data) == check)
    }
}
