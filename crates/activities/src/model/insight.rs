//! Which argument explains a position.

use parity_core::{
    Group,
    nim::{Position, Rule},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Insight {
    Over,
    /// Some column is odd, and this is the highest.
    Unbalanced(Group),
    Balanced,
    /// Two equal piles and nothing else.
    Mirror,
    /// Last token loses, and exactly one pile is larger than 1.
    LastBigPile {
        pile: usize,
    },
    /// Last token loses, and only this many single tokens are left.
    OnlySingles(u16),
}

impl Insight {
    /// Whether the two rules call for different moves, so that balancing the columns no longer wins.
    pub fn is_endgame(self) -> bool {
        matches!(self, Self::LastBigPile { .. } | Self::OnlySingles(_))
    }

    pub fn of(position: &Position, rule: Rule) -> Self {
        let piles = position.piles();
        let left = piles.iter().filter(|&&size| size > 0).count();
        let big: Vec<usize> = (0..piles.len()).filter(|&pile| piles[pile] > 1).collect();
        match (rule, &big[..], Group::containing(position.nim_sum().number()).next()) {
            _ if left == 0 => Self::Over,
            (Rule::LastLoses, [], _) => Self::OnlySingles(left as u16),
            (Rule::LastLoses, &[pile], _) => Self::LastBigPile { pile },
            (.., Some(highest)) => Self::Unbalanced(highest),
            _ if left == 2 => Self::Mirror,
            _ => Self::Balanced,
        }
    }
}
