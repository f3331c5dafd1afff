//! The pupil looks for the coin that noise has turned.

use parity_core::{Group, Square, hamming::Verdict};

use super::{Hamming, Tool};
use crate::model::link::Shown;

impl Hamming {
    /// A single secret error stays hidden until it is found. Several are shown with the working, since the
    /// code cannot locate them.
    pub fn hides_errors(&self) -> bool {
        self.now.secret && (self.reveal == Shown::None || self.single_error().is_some())
    }

    /// The square that the checks point to. Returns `None` if it is known not to be the only error.
    pub fn single_error(&self) -> Option<Square> {
        let Verdict::OneError(square) = self.now.received.verdict() else { return None };
        self.now.errors().is_none_or(|errors| errors.len() == 1).then_some(square)
    }

    /// Whether a click names the error, rather than turning a coin.
    pub fn is_hunting(&self) -> bool {
        match self.now.errors() {
            Some(errors) => self.hides_errors() && !errors.is_empty(),
            None => self.reveal == Shown::None && self.tool == Tool::Damage && self.single_error().is_some(),
        }
    }

    /// Whether the page asks about errors, and so hides the result of the checks.
    pub fn hides_verdict(&self) -> bool {
        let now = self.now();
        let is_settled = !now.secret
            && now.errors().is_some_and(|errors| errors.is_empty())
            && (self.tool == Tool::Write || now.repaired.is_some());
        self.reveal == Shown::None && !is_settled
    }

    /// Whether there is exactly one error to find.
    pub fn hunts_one_error(&self) -> bool {
        self.reveal == Shown::None && self.is_hunting() && self.single_error().is_some()
    }

    pub fn is_guess_right(&self) -> bool {
        self.guess.is_some() && self.guess == self.single_error().or(self.now.repaired)
    }

    /// The first group that shows the guess to be wrong.
    pub fn disproving_group(&self) -> Option<Group> {
        (self.guess? ^ self.single_error()?).groups().next()
    }

    /// Records a secret change. The working would show where a single error is, so it is hidden while there
    /// is one.
    pub(super) fn record_secret_change(&mut self) {
        self.secret_changes += 1;
        if !self.now.secret {
            self.reveal = Shown::All;
        } else if self.single_error().is_some() {
            self.reveal = Shown::None;
        }
    }

    /// A right guess repairs the coin. A wrong one changes no coin, so that the error can still be found.
    pub(super) fn guess_error(&mut self, square: Square) {
        self.guess = Some(square);
        self.group = self.disproving_group();
        if self.is_guess_right() {
            self.repair();
        }
    }
}
