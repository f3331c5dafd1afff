//! A lesson's notes, as a plan to print.

use std::rc::Rc;

use parity_activities::{
    exhibit::Exhibit,
    material::script::Script,
    teach::lesson::{Lesson, Plan},
};
use yew::prelude::*;

use super::words;
use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::{link, print_button, row},
        data_table::data_table,
        prose::{block, paragraph, say, title, verbatim, when},
    },
    words::t,
};

/// The ids of the steps that a teacher looks for first.
const LANDMARKS: [&str; 4] = ["starter", "support", "stretch", "exit"];

impl ScreenView for Plan {
    fn name() -> &'static str {
        t!(lesson::plan)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        let (script, own) = (self.0, words::of(self.0));
        let about = |message| words::about(script, message);
        let lines = (0..script.steps.len()).map(|index| line(script, index)).collect();
        block(
            "page numbered",
            [
                row([title(&t!(lesson::plan_title, title = &about(own.title))), print_button()]),
                paragraph("", t!(plan::topics, topics = &about(own.topics))),
                paragraph("", about(own.aims)),
                paragraph("", about(own.needs)),
                paragraph("", about(own.routes)),
                landmarks(script),
                data_table("plan", t!(lesson::steps), headings().map(String::from).into(), lines),
            ],
        )
    }
}

/// What the class is asked at each landmark, in a lesson that has them all.
fn landmarks(script: &'static Script) -> Html {
    let card = |index: usize| {
        let (step, own) = (&script.steps[index], &words::of(script).steps[index]);
        let task = words::fill(own.parts[0], &step.position(0));
        let name = link("", &words::outline_entry(script, index), &Lesson::link_to_step(script, index));
        block("card", [html!(<h2>{name}</h2>), paragraph("", task)])
    };
    let places = LANDMARKS.iter().filter_map(|&id| script.steps.iter().position(|step| step.id == id));
    when(places.clone().count() == LANDMARKS.len(), || block("landmarks", places.map(card)))
}

fn headings() -> [&'static str; 5] {
    [t!(lesson::step), t!(lesson::minutes), t!(lesson::ask), t!(lesson::expect), t!(lesson::mistake)]
}

fn line(script: &'static Script, index: usize) -> Vec<Html> {
    let (step, own) = (&script.steps[index], &words::of(script).steps[index]);
    let position: Exhibit = step.position(0);
    let note = |message| say(words::fill(message, &position));
    let mut line = vec![link("", &words::outline_entry(script, index), &Lesson::link_to_step(script, index))];
    let cells = [verbatim(step.minutes), note(own.ask), note(own.expect), note(own.mistake)];
    // On a phone the columns are stacked, and each cell shows its own heading.
    for (cell, &title) in cells.into_iter().zip(&headings()[1..]) {
        line.push(html! { <><span class="heading">{say(t!(lesson::cell_heading, title))}</span>{cell}</> });
    }
    line
}
