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
    topic::pictured_topic,
};
use crate::words::{questions, t};

/// The teacher's choices for a worksheet or homework.
pub fn paper_form(paper: &Paper, send: &Callback<Action>) -> Html {
    html! {
        <div class="card stack">
            <h2>{say(t!(paper::topics))}</h2>
            <div class="row ticks">
                for topic in Topic::IN_TEACHING_ORDER {
                    <Button pressed={paper.has(topic)} onclick={sending(send, Action::Toggle(topic))}>
                        {pictured_topic(topic)}
                    </Button>
                }
            </div>
            <div class="row">
                {switch(t!(common::level), Level::NAMES, paper.level, send, Action::Level)}
                {count_select(t!(paper::questions), paper.count, MOST_QUESTIONS, &send.reform(Action::Count))}
                <Button label={t!(paper::new_questions)} onclick={sending(send, Action::Reseed)} />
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
    let names: Vec<String> = missing.iter().map(|&topic| format!("*{}*", questions::topic(topic))).collect();
    html! {
        if !names.is_empty() {
            <div class="warning stack">
                <p>{say(t!(paper::left_out, topics = &names))}</p>
                <div class="row">
                    <Button
                        label={t!(paper::ask_enough, count = enough)}
                        onclick={sending(send, Action::Count(enough))}
                    />
                </div>
            </div>
        }
    }
}
