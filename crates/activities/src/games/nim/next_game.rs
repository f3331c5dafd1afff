//! The games to offer: at the start, and when one has ended.

use parity_core::nim::{Position, Rule};

use super::{Game, Limit};
use crate::model::game::{First, Rules};

pub const PRESETS: [&[u16]; 4] = [&[3, 5, 7], &[3, 4, 5], &[1, 3, 5, 7], &[5, 5]];
/// The piles and the amounts of games with limited takes, from the easiest.
pub const LIMITED: [(&[u16], &[u16]); 4] =
    [(&[21], &[1, 2, 3]), (&[20], &[1, 3, 4]), (&[17], &[2, 5]), (&[6, 9, 12], &[1, 3, 4])];
/// Each has more tokens than the one before.
const HARDER_PILES: [&[u16]; 4] = [&[3, 5, 7], &[2, 5, 6, 7], &[4, 7, 9, 13], &[5, 9, 11, 12, 14]];

/// The change that makes the next game harder, once the computer is at its highest level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harder {
    Piles(Position),
    /// An index into [`LIMITED`].
    Limited(usize),
    LastLoses,
}

/// Offers larger piles or other takes first, and then the other rule. Returns `None` after the hardest game.
pub fn harder(game: &Game) -> Option<Harder> {
    let tokens = |piles: &[u16]| piles.iter().sum::<u16>();
    let next = match game.rules.takes() {
        None => HARDER_PILES
            .into_iter()
            .find(|piles| tokens(piles) > tokens(game.start.piles()))
            .and_then(Position::new)
            .map(Harder::Piles),
        Some(takes) => {
            let played = LIMITED.iter().position(|&preset| preset == (game.start.piles(), takes.amounts()));
            let is_playable = |&index: &usize| {
                index < LIMITED.len() && {
                    let next = limited(game, index);
                    next.rules.solves(&next.start, next.rule)
                }
            };
            played.map(|index| index + 1).filter(is_playable).map(Harder::Limited)
        }
    };
    let has_other_rule = game.rule == Rule::LastWins && game.rules.solves(&game.start, Rule::LastLoses);
    next.or(has_other_rule.then_some(Harder::LastLoses))
}

/// The harder game, with the first move chosen so that the person can win.
pub(super) fn harder_game(game: &Game, harder: Harder) -> Game {
    let game = Game { first: First::You, ..game.rewound(0) };
    match harder {
        Harder::Piles(start) => Game { start, ..game },
        Harder::Limited(index) => limited(&game, index),
        Harder::LastLoses => Game { rule: Rule::LastLoses, ..game },
    }
    .rematch()
}

/// One of [`LIMITED`], between the same players and under the same rule.
fn limited(game: &Game, index: usize) -> Game {
    let (piles, amounts) = LIMITED[index];
    let start = Position::new(piles).expect("a preset is a position");
    Game { rules: Limit::to(amounts), start, ..game.rewound(0) }
}
