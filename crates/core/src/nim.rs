//! Nim: a move takes one or more tokens from exactly one pile.
//!
//! ```
//! use parity_core::nim::{Move, Position, Rule};
//!
//! let position = Position::new(&[2, 5, 5]).unwrap();
//! assert_eq!(position.nim_sum().number(), 2);
//! assert!(position.winning_moves(Rule::LastWins).eq([Move { pile: 0, take: 2 }]));
//! ```

use core::fmt;

use crate::Group;

/// What taking the last token does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Normal play.
    LastWins,
    /// Misère play.
    LastLoses,
}

/// Taking tokens from a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile's index, from 0.
    pub pile: usize,
    /// How many tokens go.
    pub take: u16,
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The position has fewer piles.
    NoSuchPile,
    /// A move must take at least one token.
    TakesNothing,
    /// The pile is smaller than that.
    TakesTooMany,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoSuchPile => "the position has no such pile",
            Self::TakesNothing => "a move must take at least one token",
            Self::TakesTooMany => "the pile has fewer tokens than the move takes",
        })
    }
}

impl core::error::Error for IllegalMove {}

/// The XOR of the pile sizes: a 1 for each column with an odd number of ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NimSum(u16);

impl NimSum {
    /// The nim-sum as a number.
    pub const fn number(self) -> u16 {
        self.0
    }
}

impl fmt::Display for NimSum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// Piles of tokens. Empty piles keep their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    piles: [u16; Self::MOST_PILES],
    count: u8,
}

impl Position {
    /// The most piles that a position holds.
    pub const MOST_PILES: usize = 16;
    /// The most tokens that a pile holds.
    pub const LARGEST_PILE: u16 = 1023;

    /// The position with these piles, if they are within the limits.
    pub fn new(sizes: &[u16]) -> Option<Self> {
        let mut piles = [0; Self::MOST_PILES];
        piles.get_mut(..sizes.len())?.copy_from_slice(sizes);
        sizes
            .iter()
            .all(|&size| size <= Self::LARGEST_PILE)
            .then_some(Self { piles, count: sizes.len() as u8 })
    }

    /// The size of each pile.
    pub fn piles(&self) -> &[u16] {
        &self.piles[..usize::from(self.count)]
    }

    /// Whether no token is left.
    pub fn is_over(&self) -> bool {
        self.piles().iter().all(|&size| size == 0)
    }

    /// How many piles have a 1 in `column`.
    pub fn ones_in(&self, column: Group) -> u16 {
        self.piles().iter().filter(|&&size| column.contains(size)).count() as u16
    }

    /// The XOR of the pile sizes.
    pub fn nim_sum(&self) -> NimSum {
        NimSum(self.piles().iter().fold(0, |sum, size| sum ^ size))
    }

    /// The position that `chosen` leaves.
    pub fn after(mut self, chosen: Move) -> Result<Self, IllegalMove> {
        let size = *self.piles().get(chosen.pile).ok_or(IllegalMove::NoSuchPile)?;
        if chosen.take == 0 {
            return Err(IllegalMove::TakesNothing);
        }
        self.piles[chosen.pile] = size.checked_sub(chosen.take).ok_or(IllegalMove::TakesTooMany)?;
        Ok(self)
    }

    /// Every legal move.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.piles()
            .iter()
            .enumerate()
            .flat_map(|(pile, &size)| (1..=size).map(move |take| Move { pile, take }))
    }

    /// Whether the player to move can force a win. With no token left: whether they have won.
    pub fn mover_wins(&self, rule: Rule) -> bool {
        let only_single_tokens = self.piles().iter().all(|&size| size <= 1);
        (self.nim_sum().0 != 0) != (rule == Rule::LastLoses && only_single_tokens)
    }

    /// Every move that leaves the opponent without a forced win, in the order of the piles.
    pub fn winning_moves(&self, rule: Rule) -> impl Iterator<Item = Move> + '_ {
        let nim_sum = self.nim_sum().0;
        self.piles().iter().enumerate().filter_map(move |(pile, &size)| {
            // Balancing the columns wins, except in the misère endgame, which leaves 0 or 1.
            let leaving = |left: u16| Move { pile, take: size.saturating_sub(left) };
            let wins = |&chosen: &Move| self.after(chosen).is_ok_and(|next| !next.mover_wins(rule));
            [size ^ nim_sum, 0, 1].into_iter().map(leaving).find(wins)
        })
    }
}
