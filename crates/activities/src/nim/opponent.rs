use parity_core::nim::{Move, Position, Rule};

use crate::kit::{dice::Dice, link::named};

named! {
    pub enum Opponent {
        None = "none",
        /// Moves at random.
        Easy = "easy",
        /// Sees the win with two piles or fewer, and half of the time otherwise.
        Medium = "medium",
        Perfect = "perfect",
    }
}

impl Opponent {
    pub fn choose(self, position: &Position, rule: Rule, dice: &mut Dice) -> Option<Move> {
        let piles_left = position.piles().iter().filter(|&&size| size > 0).count();
        let thinks = self == Self::Perfect || self == Self::Medium && (piles_left <= 2 || dice.toss());
        let mut choices: Vec<Move> = Vec::new();
        if thinks {
            choices.extend(position.winning_moves(rule));
        }
        if thinks && choices.is_empty() {
            // Lost: keep every pile alive and the game long, to leave room for a mistake.
            choices.extend(
                position.moves().filter(|small| small.take <= 2 && small.take < position.piles()[small.pile]),
            );
        }
        if choices.is_empty() {
            choices.extend(position.moves());
        }
        dice.pick(&choices)
    }
}
