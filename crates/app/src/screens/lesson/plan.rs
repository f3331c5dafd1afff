//! The lesson's notes, as a plan to print.

use parity_activities::lesson::{STEPS, Step, scripted};
use yew::prelude::*;

use crate::{
    text::lesson as text,
    widgets::{
        controls::{link, print_button},
        grid::grid,
        prose::{block, paragraph, say, title, verbatim},
    },
};

const HEADINGS: [&str; 5] = ["Step", "Minutes", "Ask or do", "Expect", "Usual mistake"];

/// On a phone the columns are stacked, and each cell shows its own heading.
fn headed((cell, heading): (Html, &&str)) -> Html {
    html! { <><span class="heading">{say(format!("{heading}: "))}</span>{cell}</> }
}

pub fn view() -> Html {
    let line = |(index, step): (usize, &Step)| {
        let (words, position) = (text::words(step.topic), scripted(index, 0));
        let name = link("", &text::outline_entry(index, step), &format!("show=lesson&step={}", index + 1));
        let notes = [words.ask, words.expect, words.mistake].map(|note| say(text::fill(note, &position)));
        let cells = std::iter::once(verbatim(step.minutes)).chain(notes).zip(&HEADINGS[1..]).map(headed);
        std::iter::once(name).chain(cells).collect()
    };
    block(
        "page numbered",
        [
            block("row", [title("Lesson plan: one coin, one idea"), print_button()]),
            paragraph("", text::AIMS),
            paragraph("", text::NEEDS),
            paragraph("", text::routes()),
            grid(
                "plan",
                "The steps",
                HEADINGS.map(String::from).into(),
                STEPS.iter().enumerate().map(line).collect(),
            ),
        ],
    )
}
