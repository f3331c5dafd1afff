use parity_activities::{
    model::Named,
    questions::{
        Level, Topic,
        paper::{Action, MOST_QUESTIONS, Paper},
    },
};
use yew::prelude::*;

use super::{
    controls::{button, row, switch},
    fields::count_select,
    prose::{block, heading, paragraph, when},
};
use crate::words::{questions, t};

/// The teacher's choices for a worksheet or homework.
pub fn paper_form(paper: &Paper, send: &Callback<Action>) -> Html {
    let topic = |&topic: &Topic| {
        button(questions::topic(topic), send, Action::Toggle(topic)).pressed(paper.has(topic)).html()
    };
    block(
        "card stack",
        [
            heading(t!(paper::topics)),
            block("row ticks", Topic::IN_TEACHING_ORDER.iter().map(topic)),
            row([
                switch(t!(common::level), Level::NAMES, paper.level, send, Action::Level),
                count_select(t!(paper::questions), paper.count, MOST_QUESTIONS, &send.reform(Action::Count)),
                button(t!(paper::new_questions), send, Action::Reseed).html(),
            ]),
            html! { <div role="status">{left_out(paper, send)}</div> },
            paragraph("note", t!(paper::levels)),
        ],
    )
}

/// Names the ticked topics that get no question, and offers enough questions for them all.
fn left_out(paper: &Paper, send: &Callback<Action>) -> Html {
    let (plan, mut missing) = (paper.plan(), paper.topics());
    let enough = missing.len() as u8;
    missing.retain(|topic| !plan.contains(topic));
    when(!missing.is_empty(), || {
        let names: Vec<String> =
            missing.iter().map(|&topic| format!("*{}*", questions::topic(topic))).collect();
        let fix = button(t!(paper::ask_enough, count = enough), send, Action::Count(enough)).html();
        block("warning stack", [paragraph("", t!(paper::left_out, topics = &names)), row([fix])])
    })
}
