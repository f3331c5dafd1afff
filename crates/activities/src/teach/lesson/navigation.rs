//! Moving through a lesson: by every step, or only by those of the short route.

use super::{Counts, Given, LeftPosition, Lesson, Letters};
use crate::{exhibit::Exhibit, games::nim};

impl Lesson {
    pub fn is_on_route(&self, index: usize) -> bool {
        self.steps[index].is_on(self.length.route())
    }

    /// This step's place on the route, from 1, and the route's length. A step off the route counts while it
    /// is open.
    pub fn place(&self) -> (usize, usize) {
        let counts = |&index: &usize| index == self.index || self.is_on_route(index);
        ((0..=self.index).filter(counts).count(), (0..self.steps.len()).filter(counts).count())
    }

    fn next_step(&self) -> Option<usize> {
        (self.index + 1..self.steps.len()).find(|&index| self.is_on_route(index))
    }

    fn previous_step(&self) -> Option<usize> {
        (0..self.index).rfind(|&index| self.is_on_route(index))
    }

    pub fn can_go_forward(&self) -> bool {
        self.marks_next() || self.beat < self.steps[self.index].reveals.len() || self.next_step().is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.letters == Letters::Marked || self.beat > 0 || self.previous_step().is_some()
    }

    pub fn after_next_press(&self) -> Self {
        let mut next = self.clone();
        next.go_forward();
        next
    }

    pub(super) fn go_forward(&mut self) {
        match (self.step().reveals.get(self.beat).copied(), self.next_step()) {
            _ if self.marks_next() => (self.letters, self.given) = (Letters::Marked, None),
            (Some(cue), _) => {
                let (question, counts) = (self.question(), self.counts);
                let given = self.given.filter(|&given| given != Given::Played);
                if self.left_at(self.index, self.beat + 1).is_some() {
                    self.go_to(self.index, self.beat + 1);
                } else {
                    self.leave();
                    self.position.give_cue(cue);
                    self.beat += 1;
                }
                // The answers stay for as long as their question does.
                if question.is_some() && self.question() == question {
                    (self.given, self.counts) = (given.or(self.given), counts);
                }
            }
            (None, Some(next)) => self.go_to(next, 0),
            (None, None) => {}
        }
    }

    pub(super) fn go_back(&mut self) {
        if self.letters == Letters::Marked {
            self.unmark();
        } else if self.beat > 0 {
            self.go_to(self.index, self.beat - 1);
        } else if let Some(previous) = self.previous_step() {
            self.go_to(previous, self.steps[previous].reveals.len());
        }
    }

    pub(super) fn go_to(&mut self, index: usize, beat: usize) {
        self.leave();
        (self.position, self.given, self.counts) = match self.left_at(index, beat) {
            Some(left) => (left.position.clone(), left.given, left.counts),
            None => (self.steps[index].position(beat), None, Counts::default()),
        };
        (self.index, self.beat) = (index, beat);
        self.drop_picked_move();
    }

    fn leave(&mut self) {
        self.remember();
        self.drop_picked_move();
        (self.given, self.is_setting_up, self.counts) = (None, false, Counts::default());
        self.unmark();
    }

    /// A move that is only selected would be previewed in the next part's table.
    fn drop_picked_move(&mut self) {
        if let Exhibit::Nim(nim) = &mut self.position {
            nim.reduce(nim::Action::TypeCount(String::new()));
        }
    }

    fn left_at(&self, index: usize, beat: usize) -> Option<&LeftPosition> {
        self.left.iter().rfind(|left| (left.index, left.beat) == (index, beat))
    }

    pub(super) fn remember(&mut self) {
        let (index, beat, given) = (self.index, self.beat, self.given);
        self.left.retain(|left| (left.index, left.beat) != (index, beat));
        self.left.push(LeftPosition {
            index,
            beat,
            position: self.position.clone(),
            given,
            counts: self.counts,
        });
    }
}
