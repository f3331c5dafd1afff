//! Homework's three screens. This one is for setting it.

pub mod assignment;
pub mod marking;

use parity_activities::{homework::Homework, page::Screen, questions::paper::Action};
use yew::prelude::*;

use crate::{
    platform::address,
    text::{homework as text, paper},
    widgets::{
        controls::{button, link, row},
        fields::to_copy,
        paper_form::paper_form,
        prose::{block, heading, paragraph, steps, title},
        qr::{local_warning, qr_code},
    },
};

pub fn view(state: &Homework, send: &Callback<Action>, share: &Callback<String>) -> Html {
    let for_pupils = state.link_to(Screen::Assignment);
    let address = address::shareable(&for_pupils);
    block(
        "page beside",
        [
            block(
                "stack",
                [
                    title("Set homework"),
                    paper_form(&state.paper, send),
                    block(
                        "card stack",
                        [
                            steps(text::HOW_IT_WORKS.map(String::from).into()),
                            row([
                                link("button", "Try it as a pupil", &for_pupils),
                                link("button", "Mark the codes", &state.link_to(Screen::Marking)),
                            ]),
                            paragraph("note", text::NOT_AN_EXAM),
                        ],
                    ),
                ],
            ),
            block(
                "card stack handout",
                [
                    heading(paper::summary(&state.paper)),
                    qr_code(&address),
                    local_warning(),
                    to_copy("Link for pupils", "link", address.clone()),
                    row([button("Copy the link and enlarge", share, for_pupils).primary().html()]),
                ],
            ),
        ],
    )
}
