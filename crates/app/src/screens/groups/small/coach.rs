//! What the guesser says about a strategy, and the one thing to try next.

use parity_activities::{
    groups::small::{Action, Progress, Small, Suggestion, View},
    model::link::Shown,
};
use parity_core::strategy::Rule;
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

pub fn view(state: &Small, send: &Callback<Action>) -> Html {
    let is_right = match state.progress() {
        Progress::Blank | Progress::Unfinished | Progress::Impossible => None,
        Progress::Beaten => Some(false),
        Progress::Works => Some(true),
    };
    html! {
        <div class="stack coach">
            <Speech by={Character::Guesser} {is_right}><p>{say(words::advice(state))}</p></Speech>
            <div class="row way-on">
                if let Some((label, action)) = state.suggestion().map(offer) {
                    <Button class={is_right.map(|_| "primary")} {label} single=true onclick={sending(send, action)} />
                }
            </div>
        </div>
    }
}

fn offer(suggestion: Suggestion) -> (String, Action) {
    match suggestion {
        Suggestion::Search => (t!(small::try_search).into(), Action::Reveal(Shown::All)),
        Suggestion::AllowPassing => (t!(small::try_passing).into(), Action::Rule(Rule::MayPass)),
        Suggestion::ForbidPassing => (t!(small::try_flipping).into(), Action::Rule(Rule::MustFlip)),
        Suggestion::Squares(n) => (t!(small::try_squares, n), Action::Squares(n)),
        Suggestion::WhichSizes => (t!(small::try_sizes).into(), Action::View(View::Counting)),
    }
}
