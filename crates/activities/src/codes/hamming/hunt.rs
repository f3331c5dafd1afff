//! Finding an error by hand.

use parity_core::{Group, Square, hamming::Verdict};

use super::{Hamming, Tool};
use crate::model::link::Shown;

impl Hamming {
    /// One secret error is there to be found. More are shown with the working, since the code cannot find them.
    pub fn hides_errors(&self) -> bool {
        self.now().secret && (self.reveal == Shown::None || self.culprit().is_some())
    }

    /// The one coin that was turned, as far as anyone can know.
    pub fn culprit(&self) -> Option<Square> {
        let Verdict::OneError(square) = self.now().received.verdict() else { return None };
        self.now().errors().is_none_or(|errors| errors.len() == 1).then_some(square)
    }

    /// Whether a click names the error, rather than turning a coin.
    pub fn is_hunting(&self) -> bool {
        match self.now().errors() {
            Some(errors) => self.hides_errors() && !errors.is_empty(),
            None => self.reveal == Shown::None && self.tool == Tool::Damage && self.culprit().is_some(),
        }
    }

    /// Whether the page asks about errors, and keeps back what the checks say.
    pub fn keeps_verdict_back(&self) -> bool {
        let now = self.now();
        let is_settled = !now.secret
            && now.errors().is_some_and(|errors| errors.is_empty())
            && (self.tool == Tool::Write || now.repaired.is_some());
        self.reveal == Shown::None && !is_settled
    }

    /// Whether there is exactly one error to find.
    pub fn hunts_one_error(&self) -> bool {
        self.reveal == Shown::None && self.is_hunting() && self.culprit().is_some()
    }

    pub fn is_guess_right(&self) -> bool {
        self.guess.is_some() && self.guess == self.culprit().or(self.now().repaired)
    }

    /// The first group that shows the guess to be wrong.
    pub fn telling_group(&self) -> Option<Group> {
        (self.guess? ^ self.culprit()?).groups().next()
    }

    /// The working would give one secret error away, so it is put away for as long as there is one.
    pub(super) fn change_in_secret(&mut self) {
        self.secret_changes += 1;
        if !self.now().secret {
            self.reveal = Shown::All;
        } else if self.culprit().is_some() {
            self.reveal = Shown::None;
        }
    }

    /// The right coin is turned back. A wrong one stays as it is, so that the error can still be found.
    pub(super) fn name_the_error(&mut self, square: Square) {
        self.guess = Some(square);
        self.group = self.telling_group();
        if self.is_guess_right() {
            self.repair();
        }
    }
}
