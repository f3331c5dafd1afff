//! The end of a game: who won, and what to play next.

use parity_activities::model::game::{Command, Game, Opponent, Player, Rules};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast::{Character, Speech},
        controls::{Button, sending},
        prose::say,
    },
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
    let (class, by) =
        if has_lost { ("ending", Character::Warden) } else { ("ending won", Character::Flipper) };
    html! {
        <div {class}>
            <Speech {by} is_right={(!has_lost).then_some(true)}>
                <p class="result">{say(words::turn(game))}</p>
                <p>{say(words::parting(game))}</p>
            </Speech>
            // `single`, since the last move may have been a double click on the same spot.
            <div class="row">
                for (index, Offer { label, onclick }) in offers.enumerate() {
                    <Button class={(index == 0).then_some("primary")} {label} single=true {onclick} />
                }
            </div>
        </div>
    }
}
