//! Homework without accounts: the teacher sets it by a link, and pupils hand in result codes.

pub mod assignment;
pub mod csv;
pub mod marking;
pub mod result_code;

use crate::{
    dice::Dice,
    link::{Link, LinkError, Params},
    page::Screen,
    questions::paper::{Action, Paper},
};

/// The teacher, choosing what to set.
#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    pub paper: Paper,
    dice: Dice,
}

impl Homework {
    pub fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        Ok(Self { paper: Paper::read(params, &mut dice)?, dice })
    }

    pub fn link(&self) -> String {
        self.link_to(Screen::Homework)
    }

    /// The same paper on another screen: the pupils', or marking.
    pub fn link_to(&self, screen: Screen) -> String {
        Link::written(screen, |link| self.paper.write(link))
    }

    pub fn reduce(&mut self, action: Action) {
        self.paper.reduce(action, &mut self.dice);
    }
}
