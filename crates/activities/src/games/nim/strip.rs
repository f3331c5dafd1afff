//! The strip of Grundy values, which a pupil builds one pile at a time.

use parity_core::grundy::{Cycle, Takes};

use super::{Nim, Reveal};

pub(super) const LONGEST_STRIP: u16 = 100;
/// Enough to see most games repeat, however small their piles are.
const SHORTEST_STRIP: u16 = 20;
/// With no limit, this many piles are enough to show that each pile's value is its size.
const PLAIN_STRIP: u16 = 7;

/// The pupil's work on the strip.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Strip {
    /// How many piles, from 0, have their value.
    pub built: u16,
    /// A wrong value that was given for the next pile.
    pub slip: Option<u16>,
}

impl Nim {
    pub fn largest_pile(&self) -> u16 {
        self.game.start.piles().iter().copied().max().unwrap_or(0)
    }

    /// The last pile in the strip.
    pub fn strip_end(&self) -> u16 {
        let shortest = if self.game.rules.takes().is_some() { SHORTEST_STRIP } else { PLAIN_STRIP };
        self.largest_pile().clamp(shortest, LONGEST_STRIP)
    }

    /// The pile whose value is asked for, until the strip is full.
    pub fn strip_question(&self) -> Option<u16> {
        let last = if self.game.rules.takes().is_some() { self.strip_end() } else { PLAIN_STRIP };
        Some(self.strip.built).filter(|&next| next <= last && self.reveal == Reveal::Tokens)
    }

    /// How the values repeat, once the strip has shown it twice or is full.
    pub fn seen_cycle(&self) -> Option<Cycle> {
        let cycle = self.game.rules.takes().and_then(Takes::cycle);
        cycle.filter(|cycle| self.strip_question().is_none_or(|next| next >= cycle.start + 2 * cycle.length))
    }

    pub(super) fn give_value(&mut self, value: u16) {
        match self.strip_question() {
            Some(size) if value == self.game.rules.value(size) => {
                self.strip = Strip { built: size + 1, slip: None }
            }
            Some(_) => self.strip.slip = Some(value),
            None => {}
        }
    }
}
