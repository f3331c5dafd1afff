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

    /// The multiple of the modulus that a check digit takes the total up to, or that a checksum is left over from.
    pub fn multiple_for(self, data: &[u8]) -> u32 {
        let (total, check) = (self.total(data), u32::from(self.check_for(data)));
        if self == Self::Sum { total - check } else { total + check }
    }

    /// Whether the last of `values` is the check for those before it.
    pub fn holds(self, values: &[u8]) -> bool {
        values.split_last().is_some_and(|(&check, data)| self.check_for(data) == check)
    }
}

/// How many stripes of equal width an EAN-13 barcode has, without its margins.
pub const STRIPES: usize = 95;

/// The barcode of 13 digits, with `true` for a dark stripe. A scanner refuses it unless the last digit is the check.
///
/// # Panics
/// If a digit is over 9.
pub fn barcode(digits: &[u8; 13]) -> [bool; STRIPES] {
    const RIGHT_HALF: [u8; 10] = [
        0b111_0010, 0b110_0110, 0b110_1100, 0b100_0010, 0b101_1100, 0b100_1110, 0b101_0000, 0b100_0100,
        0b100_1000, 0b111_0100,
    ];
    // The first digit has no bars. It chooses which of the next six are mirrored, and which are inverted.
    const MIRRORED: [u8; 10] = [
        0, 0b00_1011, 0b00_1101, 0b00_1110, 0b01_0011, 0b01_1001, 0b01_1100, 0b01_0101, 0b01_0110, 0b01_1010,
    ];

    let mut stripes = [false; STRIPES];
    for guard in [0, 2, 46, 48, 92, 94] {
        stripes[guard] = true;
    }
    for (place, &digit) in digits.iter().enumerate().skip(1) {
        let pattern = RIGHT_HALF[usize::from(digit)];
        let pattern = match place {
            7.. => pattern,
            _ if MIRRORED[usize::from(digits[0])] >> (6 - place) & 1 == 1 => pattern.reverse_bits() >> 1,
            _ => !pattern,
        };
        for offset in 0..7 {
            stripes[first_stripe(place) + offset] = pattern >> (6 - offset) & 1 == 1;
        }
    }
    stripes
}

/// Where the seven stripes of the digit at `place` start in a [`barcode`]. Places 1 to 12 have stripes.
pub const fn first_stripe(place: usize) -> usize {
    if place < 7 { 7 * place - 4 } else { 7 * place + 1 }
}

/// What an ISBN-10's nine digits follow in the same book's barcode.
pub const BOOK_PREFIX: [u8; 3] = [9, 7, 8];

/// The number on the barcode of the book whose ISBN-10 has this data. It has a check digit of its own.
pub fn isbn13_of(data: &[u8; 9]) -> [u8; 13] {
    let mut digits = [0; 13];
    digits[..3].copy_from_slice(&BOOK_PREFIX);
    digits[3..12].copy_from_slice(data);
    digits[12] = Scheme::Ean13.check_for(&digits[..12]);
    digits
}
