use parity_activities::{
    link::Named,
    questions::{
        Topic,
        paper::{Action, MOST_QUESTIONS, Paper},
    },
};
use yew::prelude::*;

use super::{
    controls::{button, row, switch},
    fields::count_select,
    prose::{block, heading, paragraph, when},
};
use crate::text::{paper as text, questions};

/// The teacher's choices for a worksheet or homework.
pub fn paper_form(paper: &Paper, send: &Callback<Action>) -> Html {
    let topic = |&topic: &Topic| {
        button(questions::topic(topic), send, Action::Toggle(topic)).pressed(paper.has(topic)).html()
    };
    block(
        "card stack",
        [
            heading("Topics"),
            block("row ticks", Topic::ALL.iter().map(topic)),
            row([
                switch("Level", &["1", "2", "3"], paper.level, send, Action::Level),
                count_select("Questions", paper.count, MOST_QUESTIONS, &send.reform(Action::Count)),
                button("New questions", send, Action::Reseed).html(),
            ]),
            html! { <div role="status">{left_out(paper, send)}</div> },
            paragraph("note", text::LEVELS),
        ],
    )
}

/// Names the ticked topics that get no question, and offers enough questions for them all.
fn left_out(paper: &Paper, send: &Callback<Action>) -> Html {
    let (plan, mut missing) = (paper.plan(), paper.topics());
    let enough = missing.len() as u8;
    missing.retain(|topic| !plan.contains(topic));
    when(!missing.is_empty(), || {
        let fix = button(text::ask_enough(enough), send, Action::Count(enough)).html();
        block("warning stack", [paragraph("", text::left_out(&missing)), row([fix])])
    })
}
