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
    prose::{block, heading, paragraph},
};
use crate::text::{paper::LEVELS, questions};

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
            paragraph("note", LEVELS),
        ],
    )
}
