use parity_activities::model::game::{Game, Opponent, Player, Rules};

use super::Narrated;
use crate::words::t;

pub fn choice(player: Player) -> &'static str {
    match player {
        Player::One => "first",
        Player::Two => "second",
        Player::You => "you",
        Player::Computer => "computer",
    }
}

pub fn turn<R: Rules>(game: &Game<R>) -> String {
    if game.is_over() {
        t!(games::wins, player = choice(game.favourite()))
    } else {
        t!(games::to_move, player = choice(game.mover()))
    }
}

pub fn favourite<R: Rules>(game: &Game<R>) -> String {
    t!(games::can_force_a_win, player = choice(game.favourite()))
}

pub(super) fn name(player: Player, opponent: Opponent) -> String {
    match (player, opponent) {
        (Player::One, _) => t!(games::player, number = 1_usize),
        (Player::Two, _) => t!(games::player, number = 2_usize),
        (Player::You, _) => t!(games::you).into(),
        (_, Opponent::Easy) => t!(games::easy).into(),
        (_, Opponent::Medium) => t!(games::medium).into(),
        _ => t!(games::perfect).into(),
    }
}

/// What is said to the players once the game is over.
pub(super) fn parting<R: Rules>(game: &Game<R>) -> &'static str {
    match (game.favourite(), game.opponent) {
        _ if game.moves.is_empty() => t!(games::over_at_once),
        (Player::Computer, _) if game.favoured_computer() => t!(games::lost_from_the_start),
        (Player::Computer, _) => t!(games::could_be_won),
        (_, Opponent::None) => t!(games::beat_a_person),
        (_, Opponent::Easy) => t!(games::beat_easy),
        (_, Opponent::Medium) => t!(games::beat_medium),
        (_, Opponent::Perfect) => t!(games::beat_perfect),
    }
}

/// For a screen reader, after each move.
pub fn what_next<R: Rules>(game: &Game<R>) -> String {
    if game.is_over() {
        parting(game).into()
    } else {
        t!(games::to_move_spoken, player = choice(game.mover()))
    }
}

/// The sentence about the last move, which is empty before the first.
pub fn last_move<R: Narrated>(game: &Game<R>) -> String {
    game.turns().last().map(R::made).unwrap_or_default()
}
