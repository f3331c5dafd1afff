//! What the characters say about a strategy, and the one thing to try next.

use parity_activities::{
    groups::small::{Action, Progress, Small, Suggestion, View},
    model::link::Shown,
};
use parity_core::strategy::Rule;
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast::{Character, reply, speech},
        controls::{Button, sending},
        prose::say,
    },
    words::t,
};

pub fn view(state: &Small, send: &Callback<Action>) -> Html {
    let advice = html!(<p>{say(words::advice(state))}</p>);
    let bubble = match state.progress() {
        Progress::Blank | Progress::Unfinished(_) => speech(Character::Guesser, advice),
        Progress::Impossible => speech(Character::Flipper, advice),
        Progress::Beaten => reply(false, advice),
        Progress::Works => reply(true, advice),
    };
    let next = state.suggestion().map(|suggestion| {
        let (label, action) = offer(suggestion);
        html! {
            <Button class="primary" single=true onclick={sending(send, action)}>{say(label)}</Button>
        }
    });
    html!(<div class="stack coach">{bubble}<div class="row">{for next}</div></div>)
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
