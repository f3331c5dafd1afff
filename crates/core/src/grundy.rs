//! Nim with limited takes, solved by Grundy values.
//!
//! A pile's value is the smallest whole number that is not the value of a pile one move away. When the
//! last move wins, the values play the part that the sizes play in Nim.
//!
//! ```
//! use parity_core::grundy::Takes;
//!
//! let takes = Takes::new(&[1, 3, 4]).unwrap();
//! assert!((0..7).map(|size| takes.value(size)).eq([0, 1, 0, 1, 2, 3, 2]));
//! ```

use crate::nim::{Move, Position, Rule};

const SIZES: usize = Position::LARGEST_PILE as usize + 1;

/// The amounts that a move may take, with every pile solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Takes {
    amounts: [u16; Self::MOST],
    count: u8,
    values: [u8; SIZES],
    /// For each lone pile: whether the mover wins when the last move loses.
    wins_misere: [bool; SIZES],
}

/// From the pile of `start` on, the values repeat every `length` piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    /// The first pile that is part of it.
    pub start: u16,
    /// How many piles it has.
    pub length: u16,
}

impl Takes {
    /// The most amounts that a game allows.
    pub const MOST: usize = 12;

    /// The game with these amounts: 1 to 12 of them, rising, each from 1 to the largest pile.
    pub fn new(allowed: &[u16]) -> Option<Self> {
        let mut amounts = [0; Self::MOST];
        amounts.get_mut(..allowed.len())?.copy_from_slice(allowed);
        let fits = *allowed.first()? > 0 && *allowed.last()? <= Position::LARGEST_PILE;
        if !fits || !allowed.is_sorted_by(|smaller, larger| smaller < larger) {
            return None;
        }
        let (mut values, mut wins_misere) = ([0; SIZES], [true; SIZES]);
        for size in 0..SIZES {
            let reached = || allowed.iter().filter_map(|&take| size.checked_sub(take.into()));
            let seen = reached().fold(0u16, |seen, left| seen | 1 << values[left]);
            values[size] = seen.trailing_ones() as u8;
            wins_misere[size] = seen == 0 || reached().any(|left| !wins_misere[left]);
        }
        Some(Self { amounts, count: allowed.len() as u8, values, wins_misere })
    }

    /// The allowed amounts, rising.
    pub fn amounts(&self) -> &[u16] {
        &self.amounts[..usize::from(self.count)]
    }

    /// The Grundy value of a pile.
    ///
    /// # Panics
    /// If it is larger than [`Position::LARGEST_PILE`].
    pub fn value(&self, size: u16) -> u16 {
        self.values[usize::from(size)].into()
    }

    /// Every legal move, in the order of the piles.
    pub fn moves<'a>(&'a self, position: &'a Position) -> impl Iterator<Item = Move> + 'a {
        position.piles().iter().enumerate().flat_map(|(pile, &size)| {
            self.amounts().iter().filter(move |&&take| take <= size).map(move |&take| Move { pile, take })
        })
    }

    /// Whether the player to move can force a win. With no move left: whether they have won.
    ///
    /// When the last move loses, the values do not settle several piles, and the answer is `None`.
    pub fn mover_wins(&self, position: &Position, rule: Rule) -> Option<bool> {
        let mut piles = position.piles().iter().copied().filter(|&size| size > 0);
        match rule {
            Rule::LastWins => Some(nim_sum(piles.map(|size| self.value(size))) != 0),
            Rule::LastLoses => {
                let size = piles.next().unwrap_or(0);
                piles.next().is_none().then_some(self.wins_misere[usize::from(size)])
            }
        }
    }

    /// How the values repeat for ever, if the piles up to the largest are enough to prove it.
    pub fn cycle(&self) -> Option<Cycle> {
        // A value depends only on this many before it, so a run that comes twice goes on coming.
        let reach = usize::from(*self.amounts().last()?);
        (1..=SIZES - reach).find_map(|length| {
            let last_break =
                (0..SIZES - length).rfind(|&size| self.values[size] != self.values[size + length]);
            let start = last_break.map_or(0, |size| size + 1);
            (start + length + reach <= SIZES).then_some(Cycle { start: start as u16, length: length as u16 })
        })
    }
}

/// The value of games that are played side by side: the XOR of their own values.
pub fn nim_sum(values: impl IntoIterator<Item = u16>) -> u16 {
    values.into_iter().fold(0, |sum, value| sum ^ value)
}
