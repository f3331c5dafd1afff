//! The way through a script: every step, or only those of the short route.

use super::{Length, Lesson};
use crate::material::script::Route;

impl Lesson {
    pub fn is_on_route(&self, index: usize) -> bool {
        self.length == Length::Full || self.steps[index].route == Route::Short
    }

    /// This step's place on the route, from 1, and the route's length. A detour counts while it lasts.
    pub fn place(&self) -> (usize, usize) {
        let counts = |&index: &usize| index == self.index || self.is_on_route(index);
        ((0..=self.index).filter(counts).count(), (0..self.steps.len()).filter(counts).count())
    }

    pub(super) fn next_step(&self) -> Option<usize> {
        (self.index + 1..self.steps.len()).find(|&index| self.is_on_route(index))
    }

    pub(super) fn previous_step(&self) -> Option<usize> {
        (0..self.index).rfind(|&index| self.is_on_route(index))
    }

    pub fn can_go_forward(&self) -> bool {
        self.beat < self.steps[self.index].reveals.len() || self.next_step().is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.beat > 0 || self.previous_step().is_some()
    }
}
