//! The computer player.

use parity_core::nim::Rule;

use super::Rules;
use crate::model::{dice::Dice, named};

named! {
    pub enum Opponent {
        None = "none",
        /// Moves at random.
        Easy = "easy",
        /// Plays perfectly with at most two piles or heads left, and half of the time otherwise.
        Medium = "medium",
        Perfect = "perfect",
    }
}

impl Opponent {
    pub fn choose<R: Rules>(
        self,
        rules: &R,
        position: &R::Position,
        rule: Rule,
        dice: &mut Dice,
    ) -> Option<R::Move> {
        let thinks =
            self == Self::Perfect || self == Self::Medium && (rules.parts_left(position) <= 2 || dice.toss());
        let mut choices = if thinks { rules.winning_moves(position, rule) } else { Vec::new() };
        if thinks && choices.is_empty() {
            // No move wins, so a long game gives the person more chances to make a mistake.
            choices = rules.moves(position);
            choices.retain(|&small| rules.is_stalling(position, small));
        }
        if choices.is_empty() {
            choices = rules.moves(position);
        }
        dice.pick(&choices)
    }

    /// The next level of the computer.
    pub fn better(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Perfect),
            Self::None | Self::Perfect => None,
        }
    }
}
