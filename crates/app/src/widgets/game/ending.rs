//! The end of a game: who won, and what to play next.

use parity_activities::model::game::{Command, Game, Opponent, Player, Rules};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast::{Character, reply, speech},
        controls::{Button, button, row},
        prose::{block, paragraph},
    },
    words::t,
};

/// `harder` is offered to a winner who has no better computer to play. `review` opens the review.
pub fn ending<R: Rules>(
    game: &Game<R>,
    command: &Callback<Command>,
    harder: Option<Button>,
    review: Option<Callback<()>>,
) -> Html {
    let has_lost = game.favourite() == Player::Computer;
    let said =
        [paragraph("result", words::turn(game)), paragraph("", words::parting(game))].into_iter().collect();
    let harder = match game.opponent.better() {
        _ if has_lost => None,
        Some(Opponent::Perfect) => Some(button(t!(games::try_perfect), command, Command::MoveUp)),
        Some(_) => Some(button(t!(games::try_medium), command, Command::MoveUp)),
        None => harder,
    };
    let again = match has_lost && game.favoured_computer() {
        true => button(t!(games::swap_first), command, Command::Rematch),
        false => button(t!(games::play_again), command, Command::Rewind(0)),
    };
    let review = review.map(|open| button(t!(games::see_review), &open, ()));
    let offers = [harder, Some(again), review].into_iter().flatten().filter(|_| !game.moves.is_empty());
    // The last move may have been a double click, on the spot where these now stand.
    let offer = |(index, offer): (usize, Button)| {
        offer.class(if index == 0 { "primary" } else { "" }).single().html()
    };
    block(
        if has_lost { "ending" } else { "ending won" },
        [
            if has_lost { speech(Character::Warden, said) } else { reply(true, said) },
            row(offers.enumerate().map(offer)),
        ],
    )
}
