//! The end of a round: what was done, and what to do next.

use parity_activities::{
    learn::practice::{Action, Outcome, Practice, View},
    model::Named,
    questions::{Level, Topic},
};
use yew::prelude::*;

use super::{chosen, way_back};
use crate::{
    widgets::{
        cast::Speech,
        controls::{Button, sending},
        prose::say,
        question::cover::{Cover, discs},
        topic::topic_picture,
    },
    words::{questions, t},
};

pub fn view(state: &Practice, send: &Callback<Action>) -> Html {
    let solved = state.round.iter().filter(|&&outcome| outcome == Outcome::Solved).count();
    let (advice, move_on) = state.suggestion().map(|suggestion| suggested(state, suggestion)).unzip();
    let button = |class: &'static str, action: &'static str, label: String, sent| html!(<Button {class} {action} {label} single=true onclick={sending(send, sent)} />);
    let again = if move_on.is_some() { "" } else { "primary" };
    let picture = html! {
        <ol class="outcomes-of-round">
            for &outcome in &state.round { <li>{discs(&[outcome.name()])}{say(name(outcome))}</li> }
        </ol>
    };
    html! {
        <Cover class="round-ending" headline={t!(practice::round_over)} is_ending=true {picture}>
            <p class="lead practised">{topic_picture(state.topic())}{say(chosen(state))}</p>
            <Speech>
                <p>{say(t!(practice::solved_in_round, solved))}</p>
                <p>{say(advice.as_deref().unwrap_or(t!(practice::keep_going)))}</p>
            </Speech>
            <div class="stack ways">
                if let Some(label) = move_on { {button("primary", "move-on", label, Action::MoveOn)} }
                {button(again, "next", t!(practice::another_round).into(), Action::Next)}
                {button("", "topics", t!(practice::choose_a_topic).into(), Action::View(View::Topics))}
            </div>
            <div class="row">{way_back()}</div>
        </Cover>
    }
}

fn name(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solved => t!(practice::solved),
        Outcome::Shown => t!(practice::shown),
        Outcome::Skipped => t!(practice::skipped),
    }
}

/// What is said about a suggestion, and the label of its button.
fn suggested(state: &Practice, (topic, level): (Topic, Level)) -> (String, String) {
    if topic == state.topic() {
        (t!(practice::ready_for_level, level = level.name()), t!(practice::try_level, level = level.name()))
    } else {
        (t!(practice::ready_for_topic, topic = questions::topic(topic)), t!(practice::try_topic).into())
    }
}
