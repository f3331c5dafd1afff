//! Pairing off the bundles of one size.

use parity_core::{Group, nim::Position};

/// The piles that have a bundle of one size, two by two.
#[derive(Clone, Debug, PartialEq)]
pub struct Pairs {
    /// The pile left unpaired, if any. It is the first pile with the bundle, since the first winning move
    /// takes from it.
    pub leftover: Option<usize>,
    /// Each has its earlier pile first, and no two overlap.
    pub joined: Vec<(usize, usize)>,
}

impl Pairs {
    pub fn of(position: &Position, bundle: Group) -> Self {
        let piles = position.piles();
        let holders: Vec<usize> = (0..piles.len()).filter(|&pile| bundle.contains(piles[pile])).collect();
        let (odd_one, rest) = holders.split_at(holders.len() % 2);
        Self {
            leftover: odd_one.first().copied(),
            joined: rest.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect(),
        }
    }

    /// The pile whose bundle is paired with that of `pile`.
    pub fn partner(&self, pile: usize) -> Option<usize> {
        let &(first, second) =
            self.joined.iter().find(|&&(first, second)| pile == first || pile == second)?;
        Some(if pile == first { second } else { first })
    }
}
