//! Nim in a lesson: its cues and its facts.

use super::{Action, Insight, Nim, Reveal};
use crate::kit::{Activity, Fact, game::Rules, link::Named};

pub(super) fn give_cue(state: &mut Nim, verb: &str, object: &str) -> Option<()> {
    match verb {
        "show" if object == "pairs" => state.shows_pairs = true,
        "show" => state.reduce(Action::Reveal(Reveal::from_name(object)?)),
        "unpick" => state.count.clear(),
        "move" => make_move(state, object.parse().ok()?),
        _ => return None,
    }
    Some(())
}

/// Makes the game's `nth` move, unless the class has: a winning one if there is one.
fn make_move(state: &mut Nim, nth: usize) {
    let (game, position) = (state.game(), state.game().position());
    let best = game.winning_moves().into_iter().chain(game.rules.moves(&position)).next();
    if let Some(best) = best.filter(|_| game.moves.len() < nth) {
        state.reduce(Action::Pick(best));
        state.reduce(Action::Take);
    }
}

pub(super) fn facts(state: &Nim) -> Vec<(&'static str, Fact)> {
    let (game, position) = (state.game(), state.game().position());
    vec![
        ("piles", Fact::Numbers(position.piles().to_vec())),
        ("are-equal", Fact::Flag(Insight::of(&position, game.rule) == Insight::Mirror)),
        ("nim-sum", Fact::Number(game.rules.nim_sum(&position))),
        ("odd-groups", Fact::Groups(game.rules.nim_sum(&position))),
        ("winning-moves", Fact::Moves(game.winning_moves())),
        ("first-winning-moves", Fact::Moves(game.rules.winning_moves(&game.start, game.rule))),
    ]
}
