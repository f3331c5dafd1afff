//! A book's number or a list of bytes.

use parity_core::check_digit::{BOOK_PREFIX, Scheme};

use crate::model::{Named, dice::Dice};

impl Named for Scheme {
    const ALL: &'static [Self] = &[Self::Ean13, Self::Isbn10, Self::Sum];
    const NAMES: &'static [&'static str] = &["ean13", "isbn10", "sum"];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub scheme: Scheme,
    pub data: Vec<u8>,
    /// The check digit that came with the data, which may be wrong.
    pub check: Option<u8>,
}

impl Number {
    pub fn example(scheme: Scheme) -> Self {
        const BOOK: [u8; 12] = [9, 7, 8, 0, 3, 0, 6, 4, 0, 6, 1, 5];
        let data = match scheme {
            Scheme::Ean13 => &BOOK[..],
            Scheme::Isbn10 => &BOOK[BOOK_PREFIX.len()..],
            Scheme::Sum => &[200, 100, 7],
        };
        Self { scheme, data: data.to_vec(), check: None }
    }

    /// The data and then the check digit, which is worked out if none came with it.
    pub fn whole(&self) -> Vec<u8> {
        [&self.data[..], &[self.check.unwrap_or_else(|| self.scheme.check_for(&self.data))]].concat()
    }

    pub fn holds(&self) -> bool {
        self.scheme.holds(&self.whole())
    }

    /// The left-hand places of the neighbours that can be swapped. A checksum is sent apart from its bytes.
    pub fn swaps(&self) -> Vec<usize> {
        let whole = self.whole();
        let count = self.data.len() - usize::from(self.scheme == Scheme::Sum);
        (0..count).filter(|&place| whole[place] != whole[place + 1]).collect()
    }

    pub fn swapped(&self, place: usize) -> Vec<u8> {
        let mut whole = self.whole();
        whole.swap(place, place + 1);
        whole
    }

    pub fn misses_swap(&self, place: usize) -> bool {
        self.scheme.holds(&self.swapped(place))
    }

    /// The same book under the other scheme if it has a number there, or else the example.
    pub(super) fn converted(&self, scheme: Scheme) -> Self {
        let data = match (self.scheme, scheme) {
            _ if !self.holds() => None,
            (Scheme::Isbn10, Scheme::Ean13) => Some([&BOOK_PREFIX[..], &self.data].concat()),
            (Scheme::Ean13, Scheme::Isbn10) => self.data.strip_prefix(&BOOK_PREFIX).map(Vec::from),
            _ => None,
        };
        data.map_or_else(|| Self::example(scheme), |data| Self { scheme, data, check: None })
    }

    /// A random number of the same kind and length. An EAN-13 has a swap that it misses, and a sum passes 255.
    pub(super) fn another(&self, dice: &mut Dice) -> Self {
        let scheme = self.scheme;
        loop {
            let limit = if scheme == Scheme::Sum { 256 } else { 10 };
            let mut data: Vec<u8> = self.data.iter().map(|_| dice.below(limit) as u8).collect();
            if scheme == Scheme::Ean13 {
                data[..BOOK_PREFIX.len()].copy_from_slice(&BOOK_PREFIX);
            }
            let number = Self { scheme, check: self.check.map(|_| scheme.check_for(&data)), data };
            let is_worth_trying = match scheme {
                Scheme::Ean13 => number.swaps().into_iter().any(|place| number.misses_swap(place)),
                Scheme::Isbn10 => true,
                Scheme::Sum => number.data.len() == 1 || scheme.multiple_for(&number.data) > 0,
            };
            if is_worth_trying {
                return number;
            }
        }
    }

    /// As it would be typed.
    pub fn write(&self, between_bytes: &str) -> String {
        write(self.scheme, &[&self.data[..], self.check.as_slice()].concat(), between_bytes)
    }
}

pub(super) fn write(scheme: Scheme, values: &[u8], between_bytes: &str) -> String {
    let symbols: Vec<String> = values.iter().map(|&value| symbol(scheme, value)).collect();
    symbols.join(if scheme == Scheme::Sum { between_bytes } else { "" })
}

/// A digit or a byte as it is printed.
pub fn symbol(scheme: Scheme, value: u8) -> String {
    if (scheme, value) == (Scheme::Isbn10, 10) { "X".into() } else { value.to_string() }
}
