//! A lesson's notes, as a plan to print.

use std::rc::Rc;

use parity_activities::{
    exhibit::Exhibit,
    exhibit::Kind,
    material::script::Script,
    material::script::Step,
    session::Screen,
    teach::lesson::{Lesson, Plan},
};
use yew::prelude::*;

use super::{card, thumbnail, words};
use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::{link, print_button},
        data_table::data_table,
        prose::{say, verbatim},
    },
    words::t,
};

/// The ids of the steps whose tasks the plan quotes, for a teacher to copy.
const KEY_STEPS: [&str; 4] = ["starter", "support", "stretch", "exit"];

impl ScreenView for Plan {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(lesson::plan)
    }

    fn exhibits(&self) -> Vec<Kind> {
        self.0.steps.iter().map(Step::kind).collect()
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        let (script, own) = (self.0, words::of(self.0));
        let about = |message| words::about(script, message);
        let rows = (0..script.steps.len()).map(|index| row(script, index));

        let facts = [t!(plan::topics, topics = &about(own.topics)), about(own.needs), about(own.routes)];
        html! {
            <div class="page numbered lesson-plan">
                <div class="plan-top">
                    <div>
                        <h1>{say(t!(lesson::plan_title, title = &about(own.title)))}</h1>
                        {card::ages_and_time(script)}
                        <div class="row">
                            {print_button()}
                            {card::actions(script, "button")}

                        </div>
                    </div>
                    <p>{say(about(own.aims))}</p>
                </div>
                <ol class="timeline screen-only">{for (0..script.steps.len()).map(|index| stop(script, index))}</ol>
                <div class="plan-facts">for fact in facts { <p>{say(fact)}</p> }</div>
                {data_table("plan", t!(lesson::steps), headings(), rows)}
                <p class="note">{say(t!(plan::other_name))}</p>
            </div>
        }
    }
}

/// A step on the timeline, which opens its slide.
fn stop(script: &'static Script, index: usize) -> Html {
    let (step, title) = (&script.steps[index], &words::of(script).steps[index].title.text(&[]));
    html! {
        <li>
            <p>{say(t!(plan::minutes, minutes = step.minutes))}</p>
            {thumbnail(&step.position(0))}
            {link("", &t!(lesson::entry, step = index + 1, title), &Lesson::link_to_step(script, index))}
        </li>
    }
}

fn headings() -> [&'static str; 5] {
    [t!(lesson::step), t!(lesson::minutes), t!(lesson::ask), t!(lesson::expect), t!(lesson::mistake)]
}

fn row(script: &'static Script, index: usize) -> Vec<Html> {
    let (step, own) = (&script.steps[index], &words::of(script).steps[index]);
    let position: Exhibit = step.position(0);
    let note =
        |message: Option<_>| say(message.map(|message| words::fill(message, &position)).unwrap_or_default());
    let mut row = vec![say(words::outline_entry(script, index))];
    let ask = html! {
        <>{note(own.ask)} if KEY_STEPS.contains(&step.id.as_str()) { <p class="task">{note(Some(own.parts[0]))}</p> }</>
    };
    let cells = [verbatim(step.minutes), ask, note(own.expect), note(own.mistake)];
    // On a phone the columns are stacked, and each cell shows its own heading.
    for (cell, &title) in cells.into_iter().zip(&headings()[1..]) {
        row.push(html!(<><span class="heading">{say(t!(lesson::cell_heading, title))}</span>{cell}</>));
    }
    row
}
