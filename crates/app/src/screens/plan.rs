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

pub fn view() -> Html {
    let line = |(index, step): (usize, &Step)| {
        let (words, position) = (text::words(step.topic), scripted(index, 0));
        let name = link("", &text::outline_entry(index, step), &format!("show=lesson&step={}", index + 1));
        let notes = [words.ask, words.expect, words.mistake].map(|note| say(text::fill(note, &position)));
        [name, verbatim(step.minutes)].into_iter().chain(notes).collect()
    };
    let headings = ["Step", "Min", "Ask or do", "Expect", "Usual mistake"].map(String::from);
    block(
        "page",
        [
            block("row", [title("Lesson plan: one coin, one idea"), print_button()]),
            paragraph("", text::AIMS),
            paragraph("", text::NEEDS),
            paragraph("", text::routes()),
            grid("plan", "The steps", headings.into(), STEPS.iter().enumerate().map(line).collect()),
        ],
    )
}
