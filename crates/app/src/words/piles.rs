//! Piles and moves, for Nim and for questions about it.

pub use parity_activities::nim::pile_letter as letter;
use parity_core::nim::{IllegalMove, Move, Position, Rule};

use super::t;

pub fn name(pile: usize) -> String {
    t!(piles::pile, pile = letter(pile))
}

pub fn names(position: &Position) -> Vec<String> {
    (0..position.piles().len()).map(name).collect()
}

pub fn a_move(chosen: Move) -> String {
    t!(piles::a_move, count = chosen.take, pile = letter(chosen.pile))
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => t!(piles::last_wins),
        Rule::LastLoses => t!(piles::last_loses),
    }
}

pub fn illegal(illegal: IllegalMove, position: &Position, pile: usize) -> String {
    match (illegal, position.piles().get(pile)) {
        (IllegalMove::TakesNothing, _) => t!(piles::takes_nothing).into(),
        (_, None | Some(0)) => t!(piles::is_empty, pile = letter(pile)),
        (_, Some(&size)) => t!(piles::has_only, pile = letter(pile), size),
    }
}
