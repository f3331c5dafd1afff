//! What stands for one of our lessons on the teachers' page and in the editor.

use parity_activities::{
    material::script::{LESSONS, Role, Script},
    model::Activity,
    teach::{
        for_lesson::ForLesson,
        homework::Homework,
        lesson::{Length, Lesson},
    },
};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{controls::link, prose::say},
    words::t,
};

/// The lessons that follow on from each other.
pub const COURSE: [&str; 4] = ["trick", "why", "nim", "errors"];

/// Indices into [`LESSONS`]: the course in its order, and then the lessons that stand alone.
pub fn in_order() -> impl Iterator<Item = usize> {
    let course = COURSE.iter().filter_map(|&id| LESSONS.iter().position(|script| script.id == id));
    course.chain((0..LESSONS.len()).filter(|&index| !COURSE.contains(&LESSONS[index].id)))
}

/// With its number, if it is in the course.
pub fn title(script: &Script) -> String {
    let title = words::about(script, words::of(script).title);
    match COURSE.iter().position(|&id| id == script.id) {
        Some(index) => t!(teachers::lesson, number = index + 1, title = &title),
        None => title,
    }
}

/// `name`, followed by the number of one of the lesson's periods.
pub fn in_period(script: &Script, name: String, period: Option<usize>) -> String {
    match period {
        None => name,
        Some(number) if COURSE.contains(&script.id) => t!(teachers::in_period, name = &name, number),
        Some(number) => t!(teachers::in_meeting, name = &name, number),
    }
}

/// What a lesson's homework or worksheet is for.
pub fn taught(ForLesson { script, period }: ForLesson) -> String {
    in_period(script, title(script), period)
}

pub fn picture(script: &Script) -> Html {
    html!(<span class="lesson-picture" aria-hidden="true" ~innerHTML={words::of(script).picture} />)
}

pub fn ages_and_time(script: &Script) -> Html {
    let ([youngest, oldest], periods) = (script.ages, script.periods());
    let minutes = script.minutes(Length::offered_for(script).route()) as usize / periods;
    html!(<span class="note">{say(t!(teachers::ages_and_time, youngest, oldest, periods, minutes))}</span>)
}

/// Present, Print the pack and Set homework. A lesson of several periods has a Present for each.
pub fn actions(script: &'static Script, present_class: &'static str) -> Html {
    actions_after(script, script.steps.len(), present_class)
}

/// The same, with homework on only what has been taught by the step at `index`.
pub fn actions_after(script: &'static Script, index: usize, present_class: &'static str) -> Html {
    let homework = ForLesson::after(script, script.period_of(index)).link_to(Homework::NAME);
    let starts: Vec<usize> = script.steps_with(Role::Title).collect();
    let present = |(number, &start): (usize, &usize)| {
        let label =
            if starts.len() > 1 { t!(teachers::present_part, number) } else { t!(teachers::present).into() };
        link(present_class, &label, &Lesson::link_to_present(script, start))
    };
    html! {
        <>
            {for (1..).zip(&starts).map(present)}
            {link("button", t!(teachers::pack), &format!("show=pack&lesson={}", script.id))}
            {link("button", t!(teachers::homework), &homework)}
        </>
    }
}

pub fn summary(script: &Script) -> Html {
    html!(<p>{say(words::about(script, words::of(script).summary))}</p>)
}
