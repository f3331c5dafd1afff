//! Questions on check digits, and on the checksum of some bytes.

use std::ops::RangeInclusive;

use parity_core::check_digit::{BOOK_PREFIX, Scheme};

use super::{Answer, Level, Mistake, Topic};
use crate::model::dice::Dice;

/// More bytes would not fit across a phone or a sheet's column.
const BYTES: RangeInclusive<usize> = 2..=8;
const MOST_VALUES: usize = 12;
/// The check digit that an ISBN-10 writes as X.
pub const TEN: Answer = 10;

/// Digits that lack their check digit, or bytes that lack their checksum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Data {
    pub scheme: Scheme,
    values: [u8; MOST_VALUES],
    length: u8,
}

impl Data {
    /// Returns `None` unless `values` are all of the scheme's digits, or 2 to 8 bytes for a sum.
    pub fn new(scheme: Scheme, values: &[u8]) -> Option<Self> {
        let fits = match scheme.data_length() {
            Some(length) => values.len() == length && values.iter().all(|&digit| digit < 10),
            None => BYTES.contains(&values.len()),
        };
        let padded = std::array::from_fn(|place| values.get(place).copied().unwrap_or(0));
        fits.then_some(Self { scheme, values: padded, length: values.len() as u8 })
    }

    /// The number of digits tells the two kinds of check digit apart.
    pub(super) fn from_numbers(topic: Topic, numbers: &[u16]) -> Option<Self> {
        let values: Vec<u8> = numbers.iter().map(|&number| number.try_into().ok()).collect::<Option<_>>()?;
        match topic {
            Topic::Sum => Self::new(Scheme::Sum, &values),
            _ => Self::new(Scheme::Ean13, &values).or(Self::new(Scheme::Isbn10, &values)),
        }
    }

    pub fn values(&self) -> &[u8] {
        &self.values[..self.length.into()]
    }

    pub fn is_sum(&self) -> bool {
        self.scheme == Scheme::Sum
    }

    pub fn modulus(&self) -> Answer {
        self.scheme.modulus() as Answer
    }

    pub fn total(&self) -> Answer {
        self.scheme.total(self.values()) as Answer
    }

    pub fn solution(&self) -> Answer {
        self.scheme.check_for(self.values()).into()
    }

    /// The likeliest come first, since lettered answers have room for three.
    pub(super) fn usual_mistakes(&self) -> Vec<(Mistake, Answer)> {
        let (values, total, modulus) = (self.values(), self.total(), self.modulus());
        let shortfall = |total: Answer, modulus| total.next_multiple_of(modulus) - total;
        let mut mistakes = vec![(Mistake::Total, total)];
        if self.is_sum() {
            mistakes.extend([
                (Mistake::DividedBy255, total % 255),
                (Mistake::Quotient, total / modulus),
                (Mistake::Shortfall, shortfall(total, modulus)),
                (Mistake::Xored, values.iter().fold(0, |xored, &byte| xored ^ Answer::from(byte))),
            ]);
            if total >= 2 * modulus {
                mistakes.push((Mistake::SubtractedOnce, total - modulus));
            }
            return mistakes;
        }
        let reversed: Vec<u8> = values.iter().rev().copied().collect();
        mistakes.extend([
            match total % modulus {
                0 => (Mistake::ModulusForZero, modulus),
                remainder => (Mistake::Remainder, remainder),
            },
            (Mistake::WeightsReversed, self.scheme.check_for(&reversed).into()),
            (Mistake::NoWeights, shortfall(Scheme::Sum.total(values) as Answer, modulus)),
        ]);
        if self.scheme == Scheme::Isbn10 {
            mistakes.push((Mistake::MultipleOfTen, shortfall(total, 10)));
        }
        mistakes
    }

    /// Whether the right method and each usual mistake give different answers, as far as any can.
    ///
    /// No barcode tells them all apart unless its check digit is 0, and no ISBN-10 does if it is 0. There the
    /// two mistakes with weights may share an answer, since they have the same cure.
    fn tells_mistakes_apart(&self) -> bool {
        let (mistakes, solution) = (self.usual_mistakes(), self.solution());
        let may_share = |earlier, later| {
            (earlier, later) == (Mistake::WeightsReversed, Mistake::NoWeights)
                && (self.scheme == Scheme::Ean13 || solution == 0)
        };
        mistakes.iter().enumerate().all(|(index, &(later, answer))| {
            answer != solution
                && mistakes[..index]
                    .iter()
                    .all(|&(earlier, given)| given != answer || may_share(earlier, later))
        })
    }

    pub(super) fn digits(level: Level, dice: &mut Dice) -> Self {
        let scheme = if level == Level::Three { Scheme::Isbn10 } else { Scheme::Ean13 };
        // The answer is chosen first, or 0 would be the commonest. A barcode's 5 is also its remainder, so it
        // is left out. X comes more often than its share, so that a round usually has one.
        let answers: &[Answer] = match scheme {
            Scheme::Isbn10 => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, TEN, TEN, TEN],
            _ => &[0, 1, 2, 3, 4, 6, 7, 8, 9],
        };
        let wanted = answers[dice.below(answers.len())];
        let mut digit = |place: usize| match (level, place) {
            (Level::Zero, _) => dice.below(6).saturating_sub(2) as u8,
            (Level::One, _) => dice.below(6) as u8,
            (Level::Two, ..3) => BOOK_PREFIX[place],
            // An English book's number starts with 0 or 1.
            (Level::Two, 3) | (Level::Three, 0) => dice.below(2) as u8,
            _ => dice.below(10) as u8,
        };
        let length = scheme.data_length().expect("it has digits");
        loop {
            let data = Self::from_fn(scheme, length, &mut digit);
            if data.solution() == wanted && data.tells_mistakes_apart() {
                return data;
            }
        }
    }

    pub(super) fn bytes(level: Level, dice: &mut Dice) -> Self {
        let (count, step) = [(2, 10), (3, 5), (4, 1), (6, 1)][level as usize];
        Self::multiples(count, step, dice)
    }

    /// Bytes that are multiples of `step`. Their total passes 255, and from five bytes it passes 511.
    fn multiples(count: usize, step: u8, dice: &mut Dice) -> Self {
        let least = if count < 5 { 256 } else { 512 };
        loop {
            let mut byte = |_| dice.between(1, (u8::MAX / step).into()) as u8 * step;
            let data = Self::from_fn(Scheme::Sum, count, &mut byte);
            if data.total() >= least && data.tells_mistakes_apart() {
                return data;
            }
        }
    }

    fn from_fn(scheme: Scheme, length: usize, value: &mut dyn FnMut(usize) -> u8) -> Self {
        Self::new(scheme, &(0..length).map(value).collect::<Vec<_>>()).expect("they fit the scheme")
    }

    /// As many values, which are about as hard to add.
    pub(crate) fn another(&self, dice: &mut Dice) -> Self {
        let values = self.values();
        let level = match (self.scheme, values.iter().max()) {
            (Scheme::Sum, _) => {
                let divides = |&step: &u8| values.iter().all(|byte| byte.is_multiple_of(step));
                return Self::multiples(values.len(), [10, 5].into_iter().find(divides).unwrap_or(1), dice);
            }
            (Scheme::Isbn10, _) => Level::Three,
            (_, Some(..=3)) => Level::Zero,
            (_, Some(..=5)) => Level::One,
            _ => Level::Two,
        };
        Self::digits(level, dice)
    }
}
