//! Nim played by turning coins. A row's 1s are heads, and its coins count from 1. The last move wins.
//!
//! ```
//! use parity_core::{Bits, turtles::{Coins, Turtles}};
//!
//! let row = Bits::of_number(0b0010101, 7);
//! assert_eq!(Turtles::Turning.winning_moves(row).next(), Some(Coins::NONE.toggled(2).toggled(3)));
//! ```

use core::fmt;

use crate::{Bits, grundy::nim_sum};

/// The most coins in a row. Any beyond them take no part.
pub const LONGEST_ROW: u8 = 32;

/// A move turns one head to tails and, if the player likes, coins to its left either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turtles {
    /// Turning Turtles: at most one coin to the left.
    Turning,
    /// Mock Turtles: at most two.
    Mock,
}

/// Some of a row's coins, such as those that a move turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coins(u32);

impl Coins {
    /// No coin.
    pub const NONE: Self = Self(0);

    /// The coins that show heads.
    pub fn heads_of(row: Bits) -> Self {
        (1..=LONGEST_ROW).filter(|&coin| row.is_one(usize::from(coin) - 1)).fold(Self::NONE, Self::toggled)
    }

    /// These with `coin` put in or taken out. A number that is no coin changes nothing.
    #[must_use]
    pub fn toggled(self, coin: u8) -> Self {
        if (1..=LONGEST_ROW).contains(&coin) { Self(self.0 ^ 1 << (coin - 1)) } else { self }
    }

    /// Whether `coin` is one of them.
    pub fn contains(self, coin: u8) -> bool {
        self.toggled(coin).0 < self.0
    }

    /// Their numbers, rising.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u8> + Clone {
        (1..=LONGEST_ROW).filter(move |&coin| self.contains(coin))
    }
}

/// Why coins cannot be turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalTurn {
    /// A move must turn a coin.
    NoCoin,
    /// The game allows fewer.
    TooMany,
    /// The coin furthest to the right must show heads, and this one does not.
    NotHeads(u8),
}

impl fmt::Display for IllegalTurn {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::NoCoin => "a move must turn a coin",
            Self::TooMany => "the game allows fewer coins in a move",
            Self::NotHeads(_) => "the coin furthest to the right must show heads",
        })
    }
}

impl core::error::Error for IllegalTurn {}

impl Turtles {
    /// The most coins that a move turns.
    pub const fn most_turned(self) -> usize {
        match self {
            Self::Turning => 2,
            Self::Mock => 3,
        }
    }

    /// The Grundy value of a lone head on `coin`: the Nim pile that it plays like.
    pub fn value(self, coin: u8) -> u16 {
        let twice = u16::from(coin.saturating_sub(1)) * 2;
        match self {
            Self::Turning => coin.into(),
            // These are the numbers with an odd count of 1s in binary, in order.
            Self::Mock => twice + u16::from(twice.count_ones() & 1 == 0),
        }
    }

    /// The XOR of the coins' values. For a row's heads, the player to move loses exactly when it is 0.
    pub fn nim_sum(self, coins: Coins) -> u16 {
        nim_sum(coins.iter().map(|coin| self.value(coin)))
    }

    /// The row that turning `coins` leaves.
    pub fn after(self, row: Bits, coins: Coins) -> Result<Bits, IllegalTurn> {
        match coins.iter().next_back() {
            None => Err(IllegalTurn::NoCoin),
            _ if coins.iter().count() > self.most_turned() => Err(IllegalTurn::TooMany),
            Some(last) if !row.is_one(usize::from(last) - 1) => Err(IllegalTurn::NotHeads(last)),
            Some(_) => Ok(coins.iter().fold(row, |row, coin| row.turned(usize::from(coin) - 1))),
        }
    }

    /// Every legal move.
    pub fn moves(self, row: Bits) -> impl Iterator<Item = Coins> {
        // Coin 0 stands for turning no more.
        let thirds = move |second: u8| 0..if self == Self::Mock { second.max(1) } else { 1 };
        Coins::heads_of(row).iter().flat_map(move |head| {
            (0..head).flat_map(move |second| {
                thirds(second).map(move |third| Coins::NONE.toggled(head).toggled(second).toggled(third))
            })
        })
    }

    /// Every move that leaves the opponent without a forced win.
    pub fn winning_moves(self, row: Bits) -> impl Iterator<Item = Coins> {
        let sum = self.nim_sum(Coins::heads_of(row));
        self.moves(row).filter(move |&coins| self.nim_sum(coins) == sum)
    }
}
