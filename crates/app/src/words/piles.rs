//! Piles and moves, for Nim and for questions about it.

use parity_activities::games::nim::{Limit, Pairs};
use parity_core::{
    Group,
    nim::{IllegalMove, Move, Position, Rule},
};

use super::{numbers, sentences, t};

pub use parity_activities::model::piles::pile_letter as letter;

pub fn name(pile: usize) -> String {
    t!(piles::pile, pile = letter(pile))
}

pub fn names(position: &Position) -> Vec<String> {
    (0..position.piles().len()).map(name).collect()
}

/// What a screen reader calls a pile.
pub fn spoken(position: &Position, pile: usize, paired: bool, playable: bool) -> String {
    let size = position.piles()[pile];
    let mut spoken = t!(piles::spoken, pile = letter(pile), size);
    for group in Group::containing(size).filter(|_| paired) {
        let bundle = group.value();
        let pairing = match Pairs::of(position, group).partner(pile) {
            Some(partner) => t!(piles::bundle_is_paired, bundle, pile = letter(partner)),
            None => t!(piles::bundle_is_left_over, bundle),
        };
        spoken = sentences(&[&spoken, &pairing]);
    }
    sentences(&[&spoken, if playable { t!(piles::number_to_take) } else { "" }])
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

/// What a move may take.
pub fn allowed(limit: &Limit) -> String {
    match limit.takes() {
        Some(takes) => t!(takes::allowed, amounts = &numbers(takes.amounts())),
        None => t!(piles::any_amount).into(),
    }
}

/// The rule, for a game that may end with tokens left.
pub fn ending(limit: &Limit, ending: Rule) -> &'static str {
    match ending {
        _ if limit.allows(1) => rule(ending),
        Rule::LastWins => t!(takes::last_move_wins),
        Rule::LastLoses => t!(takes::last_move_loses),
    }
}

pub fn illegal(illegal: IllegalMove, position: &Position, pile: usize) -> String {
    match (illegal, position.piles().get(pile)) {
        (IllegalMove::TakesNothing, _) => t!(piles::takes_nothing).into(),
        (_, None | Some(0)) => t!(piles::is_empty, pile = letter(pile)),
        (_, Some(&size)) => t!(piles::has_only, pile = letter(pile), size),
    }
}
