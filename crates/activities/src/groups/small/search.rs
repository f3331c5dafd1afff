//! Finds every working strategy, a few at a time.

use parity_core::strategy::{Completions, Rule, Strategy};

use super::blank;

/// Strategies found between two redraws, so that the page never freezes.
const SEARCH_SLICE: usize = 300;

/// The search for every working strategy, for one size and rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    pub(super) squares_and_rule: (u8, Rule),
    remaining: Option<Completions>,
    pub found: Vec<Strategy>,
}

impl Search {
    pub(super) fn new(squares: u8, rule: Rule) -> Self {
        Self {
            squares_and_rule: (squares, rule),
            remaining: Some(blank(squares).completions(rule)),
            found: Vec::new(),
        }
    }

    pub(super) fn find_more(&mut self) {
        let goal = self.found.len() + SEARCH_SLICE;
        self.found.extend(self.remaining.iter_mut().flatten().take(SEARCH_SLICE));
        if self.found.len() < goal {
            self.remaining = None;
        }
    }

    pub fn is_done(&self) -> bool {
        self.remaining.is_none()
    }
}
