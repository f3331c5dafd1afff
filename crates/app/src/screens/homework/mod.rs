//! Homework's three screens. This one is for setting it.

pub mod assignment;
pub mod marking;
pub mod sign_in;

use parity_activities::{
    homework::{Action, Homework, recent::RecentSet},
    page::Screen,
};
use yew::prelude::*;

use crate::{
    platform::{address, locale},
    text::{homework as text, paper},
    widgets::{
        controls::{button, fold, link, row, undo_redo},
        fields::to_copy,
        paper_form::paper_form,
        prose::{block, heading, paragraph, steps, title, when},
        qr::{local_warning, qr_code},
    },
};

pub fn view(state: &Homework, send: &Callback<Action>, share: &Callback<String>) -> Html {
    let paper = state.paper();
    let for_pupils = paper.link_for_pupils();
    let sent = send.clone();
    let hand_out = share.reform(move |link| {
        sent.emit(Action::HandOut);
        link
    });
    let address = address::shareable(&for_pupils);
    block(
        "page beside",
        [
            block(
                "stack",
                [
                    row([
                        title("Set homework"),
                        undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
                    ]),
                    paper_form(&paper, &send.reform(Action::Paper)),
                    block(
                        "card stack",
                        [
                            steps(text::HOW_IT_WORKS.map(String::from).into()),
                            row([
                                link("button", "Try it as a pupil", &for_pupils),
                                link("button", "Mark the codes", &paper.link_to(Screen::Marking)),
                            ]),
                            paragraph("note", text::NOT_AN_EXAM),
                        ],
                    ),
                    recent_sets(&state.earlier_sets().collect::<Vec<_>>()),
                ],
            ),
            block(
                "card stack handout",
                [
                    heading(paper::summary(&paper)),
                    qr_code(&address),
                    local_warning(),
                    to_copy("Link for pupils", "link", address.clone()),
                    row([button("Copy the link and enlarge", &hand_out, for_pupils).primary().html()]),
                ],
            ),
        ],
    )
}

fn recent_sets(sets: &[&RecentSet]) -> Html {
    const SHOWN: usize = 3;
    let entry = |set: &&RecentSet| {
        let name = link("", &paper::summary(&set.paper), &set.paper.link_to(Screen::Homework));
        block("", [name, paragraph("note", text::recent_set(&locale::date(&set.made), &set.paper))])
    };
    let (latest, older) = sets.split_at(sets.len().min(SHOWN));
    let older = when(!older.is_empty(), || fold("Older sets", block("stack", older.iter().map(entry))));
    when(!sets.is_empty(), || {
        block(
            "card stack recent",
            [heading("Your recent sets"), block("stack", latest.iter().map(entry)), older],
        )
    })
}
