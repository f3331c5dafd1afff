//! The end of a game: who won, and what to play next.

use parity_activities::nim::{Action, Game, Harder, Opponent, Panel, Player};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast::{Character, reply, speech},
        controls::{button, row},
        prose::{block, paragraph, when},
    },
    words::t,
};

pub fn view(game: &Game, is_reviewing: bool, send: &Callback<Action>) -> Html {
    let has_lost = game.favourite() == Player::Computer;
    let said =
        [paragraph("result", words::turn(game)), paragraph("", words::parting(game))].into_iter().collect();
    let again = match has_lost && game.favoured_computer() {
        true => (t!(nim::swap_first).into(), Action::Rematch),
        false => (t!(nim::play_again).into(), Action::Rewind(0)),
    };
    let harder =
        game.harder().filter(|_| !has_lost).map(|harder| (label(harder), Action::PlayHarder(harder)));
    // The last move may have been a double click, on the spot where these now stand.
    let offer = |(index, (label, action)): (usize, (String, Action))| {
        button(label, send, action).class(if index == 0 { "primary" } else { "" }).single().html()
    };
    let review = when(!is_reviewing, || {
        button(t!(nim::see_review), send, Action::Panel(Panel::Review)).single().html()
    });
    block(
        if has_lost { "ending" } else { "ending won" },
        [
            if has_lost { speech(Character::Warden, said) } else { reply(true, said) },
            row(harder.into_iter().chain([again]).enumerate().map(offer).chain([review])),
        ],
    )
}

fn label(harder: Harder) -> String {
    match harder {
        Harder::Opponent(Opponent::Perfect) => t!(nim::try_perfect).into(),
        Harder::Opponent(_) => t!(nim::try_medium).into(),
        Harder::Piles(start) => t!(nim::try_piles, piles = &words::sizes(&start)),
        Harder::LastLoses => t!(nim::try_last_loses).into(),
    }
}
