//! The end of a game: who won, and what to play next.

use parity_activities::model::game::{Command, Game, Opponent, Player, Rules};
use yew::prelude::*;

use super::{
    character,
    markup::{block, button, paragraph},
    words,
};
use crate::{
    widgets::{cast::Speech, controls::sending},
    words::t,
};

/// Something to do once a game is over.
pub struct Offer {
    label: String,
    onclick: Callback<MouseEvent>,
}

impl Offer {
    pub fn new<A: Clone + 'static>(label: impl Into<String>, send: &Callback<A>, action: A) -> Self {
        Self { label: label.into(), onclick: sending(send, action) }
    }
}

/// `harder` is offered to a winner who has no better computer to play. `review` opens the review.
pub fn ending<R: Rules>(
    game: &Game<R>,
    command: &Callback<Command>,
    harder: Option<Offer>,
    review: Option<Callback<()>>,
) -> Html {
    let has_lost = game.favourite() == Player::Computer;
    let harder = match game.opponent.better() {
        _ if has_lost => None,
        Some(Opponent::Perfect) => Some(Offer::new(t!(games::try_perfect), command, Command::MoveUp)),
        Some(_) => Some(Offer::new(t!(games::try_medium), command, Command::MoveUp)),
        None => harder,
    };
    let again = match has_lost && game.favoured_computer() {
        true => Offer::new(t!(games::swap_first), command, Command::Rematch),
        false => Offer::new(t!(games::play_again), command, Command::Rewind(0)),
    };
    let review = review.map(|open| Offer::new(t!(games::see_review), &open, ()));
    let offers = [harder, Some(again), review].into_iter().flatten().filter(|_| !game.moves.is_empty());
    let offer =
        |(index, Offer { label, onclick })| button(if index == 0 { "primary" } else { "" }, &label, onclick);
    let speech = html! {
        <Speech by={character(game.favourite())} is_right={(!has_lost).then_some(true)}>
            {paragraph("result", &words::turn(game))}
            {paragraph("", words::parting(game))}
        </Speech>
    };
    let class = if has_lost { "game-ending card" } else { "game-ending card won" };
    block(class, vec![speech, block("row", offers.enumerate().map(offer).collect())])
}
