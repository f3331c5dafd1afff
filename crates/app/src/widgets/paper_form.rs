use parity_activities::{
    model::Named,
    questions::{
        Level, Topic,
        paper::{Action, MOST_QUESTIONS, Paper},
    },
};
use yew::prelude::*;

use super::{
    controls::{Button, sending, switch},
    fields::count_select,
    prose::say,
};
use crate::words::{questions, t};

/// The teacher's choices for a worksheet or homework.
pub fn paper_form(paper: &Paper, send: &Callback<Action>) -> Html {
    let topic = |&topic: &Topic| {
        html! {
            <Button pressed={paper.has(topic)} onclick={sending(send, Action::Toggle(topic))}>
                {say(questions::topic(topic))}
            </Button>
        }
    };
    html! {
        <div class="card stack">
            <h2>{say(t!(paper::topics))}</h2>
            <div class="row ticks">{for Topic::IN_TEACHING_ORDER.iter().map(topic)}</div>
            <div class="row">
                {switch(t!(common::level), Level::NAMES, paper.level, send, Action::Level)}
                {count_select(t!(paper::questions), paper.count, MOST_QUESTIONS, &send.reform(Action::Count))}
                <Button onclick={sending(send, Action::Reseed)}>{say(t!(paper::new_questions))}</Button>
            </div>
            <div role="status">{left_out(paper, send)}</div>
            <p class="note">{say(t!(paper::levels))}</p>
        </div>
    }
}

/// Names the ticked topics that get no question, and offers enough questions for them all.
fn left_out(paper: &Paper, send: &Callback<Action>) -> Html {
    let (plan, mut missing) = (paper.plan(), paper.topics());
    let enough = missing.len() as u8;
    missing.retain(|topic| !plan.contains(topic));
    html! {
        if !missing.is_empty() {
            {{
                let names: Vec<String> =
                    missing.iter().map(|&topic| format!("*{}*", questions::topic(topic))).collect();
                html! {
                    <div class="warning stack">
                        <p>{say(t!(paper::left_out, topics = &names))}</p>
                        <div class="row">
                            <Button onclick={sending(send, Action::Count(enough))}>
                                {say(t!(paper::ask_enough, count = enough))}
                            </Button>
                        </div>
                    </div>
                }
            }}
        }
    }
}
