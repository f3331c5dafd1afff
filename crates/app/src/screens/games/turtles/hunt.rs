//! The hunt for losing rows, and the list of those found.

use parity_activities::{
    games::turtles::{
        hunt::{Action, Finding, Hunt},
        write_row,
    },
    model::link::Shown,
};
use parity_core::{
    Bits,
    turtles::{Coins, Turtles},
};
use yew::prelude::*;

use super::{row::CoinRow, words};
use crate::{
    screens::puzzle_view::PuzzleView,
    widgets::{
        cast::Character,
        controls::{Button, check_button, flag, link, sending, switch},
        prose::say,
        puzzle::{Actions, Reply, tools_with_answers},
        scene::Scene,
    },
    words::{sentences, t},
};

/// With this many rows found, there is a pattern to look at.
const ENOUGH: usize = 4;

impl PuzzleView for Hunt {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(turtles::hunt_name)
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let refuting = match self.finding() {
            Some(Finding::WinsBy(coins)) => Some(coins),
            _ => None,
        };
        let (label, action) = match refuting {
            Some(_) => (t!(turtles::make_that_move), Action::Refute),
            None => (t!(turtles::this_loses), Action::Claim),
        };
        let reply = reply(self);
        Scene {
            class: "hunt",
            headline: t!(turtles::hunt_headline, count = self.losing_rows().len()),
            sentence: sentences(&[words::rule(self.rules), t!(turtles::last_move_wins)]),
            news: reply.text.clone(),
            play: html! {
                <>
                    <CoinRow
                        row={self.row}
                        piles={(self.reveal == Shown::All).then_some(self.rules)}
                        marked={refuting.unwrap_or(Coins::NONE)}
                        picked={None::<Coins>}
                        just_turned={Coins::NONE}
                        on_press={send.reform(Action::Turn)}
                    />
                    {tools_with_answers(send, self.reveal, Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    <Actions question="losing-row">{check_button(label, sending(send, action))}</Actions>
                    {reply.html(Character::Flipper)}
                    if !self.shown_rows().is_empty() { {found_rows(self, send)} }
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        switch(t!(turtles::rules), &[t!(turtles::name), t!(turtles::mock)], self.rules, send, Action::Rules)
    }
}

fn reply(state: &Hunt) -> Reply {
    match state.finding() {
        Some(Finding::WinsBy(coins)) => Reply::to_answer(
            false,
            sentences(&[t!(path::wrong), &t!(turtles::refuted, coins = &words::list(coins))]),
        ),
        Some(Finding::Loses) => {
            let (count, total) = (state.found().len(), state.losing_rows().len());
            Reply::to_answer(
                true,
                sentences(&[
                    t!(path::right),
                    &t!(turtles::found, is_empty = state.row.ones() == 0, count, total),
                ]),
            )
        }
        None => Reply::remark(t!(turtles::how_to_hunt)),
    }
}

fn found_rows(state: &Hunt, send: &Callback<Action>) -> Html {
    let rows = state.shown_rows();
    let find = |&row: &Bits| {
        let name = t!(turtles::heads_on, coins = &words::list(Coins::heads_of(row)));
        html! {
            <Button class="quiet" {name} onclick={send.reform(move |_| Action::Lay(row))}>
                for is_heads in row.iter() { <i class="disc" data-heads={flag(is_heads)} /> }
            </Button>
        }
    };
    let is_complete = rows.len() == state.losing_rows().len();
    let is_mock = state.rules == Turtles::Mock;
    let closest = state.closest().filter(|_| rows.len() >= ENOUGH);
    let latest = rows.last().map(|&row| format!("show=code&coins={}", write_row(row, "")));
    html! {
        <div class="card stack">
            <div class="finds" dir="ltr">{for rows.iter().map(find)}</div>
            if is_complete {
                <p>
                    {say(t!(turtles::all_hamming, count = state.intact_blocks(), total = rows.len(), is_mock))}
                </p>
            } else if let Some(count) = closest {
                <p>{say(t!(turtles::far_apart, count))}</p>
            }
            if let Some(target) = latest.filter(|_| closest.is_some()) {
                {link("bridge", t!(turtles::check_as_block), &target)}
            }
        </div>
    }
}
