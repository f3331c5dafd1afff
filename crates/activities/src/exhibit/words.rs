//! The exhibit of a slide that has no position, such as a title.

use crate::{
    model::{dice::Dice, static_page},
    teachable::{Cue, Teachable},
};

static_page! {
    /// It has no screen of its own.
    Words = "words"
}

impl Teachable for Words {
    fn give_cue(&mut self, _: Cue, _: &mut Dice) -> Option<()> {
        None
    }
}
