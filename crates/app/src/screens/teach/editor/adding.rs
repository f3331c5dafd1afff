//! What can be added to a set: the position that the teacher came from, a made-up question, or one of our lessons.

use parity_activities::{
    material::{any_paper::AnyPaper, script::LESSONS, set::Source},
    model::Named,
    questions::{Level, Question, Topic},
    teach::editor::Action,
};
use yew::prelude::*;

use super::steps::thumbnail;
use crate::{
    screens::{
        Sharing, Visit,
        teach::lesson::{lesson_name, step_name},
    },
    widgets::{
        controls::{button, row},
        fields::select_by_index,
        prose::{block, heading, paragraph, when},
    },
    words::{questions, t},
};

pub fn ticket_button(question: Question, visit: &Visit) -> Html {
    let sharing = Sharing::homework(&AnyPaper::Ticket(question.into()));
    button(t!(set::exit_ticket), &visit.share, Some(sharing)).quiet().action("ticket").html()
}

/// The ways in which the position that the teacher came from can be added.
pub fn waiting(source: &Source, send: &Callback<Action>, visit: &Visit) -> Html {
    let label = match source {
        Source::Show(_) => Some(t!(set::show_it)),
        Source::Step(..) => Some(t!(set::add_the_step)),
        Source::Ask(_) => None,
    };
    let questions = source.fitting_questions();
    let ask = |question: &Question| {
        let add = button(
            t!(set::ask_it, question = &questions::ask(question)),
            send,
            Action::Add(Source::Ask(*question)),
        );
        block("row choice", [add.action("add-question").single().html(), ticket_button(*question, visit)])
    };
    let show = label.map(|label| {
        button(label, send, Action::Add(source.clone())).primary().action("add-show").single().html()
    });
    let choices = [
        row(show),
        questions.iter().map(ask).collect(),
        when(!questions.is_empty(), || paragraph("note", t!(set::about_tickets))),
        when(questions.is_empty() && matches!(source, Source::Show(_)), || {
            paragraph("note", t!(set::no_question_fits))
        }),
        row([button(t!(set::cancel), send, Action::Cancel).quiet().html()]),
    ];
    block(
        "card stack offer",
        [heading(t!(set::add_this)), block("with-thumbnail", [thumbnail(source), block("stack", choices)])],
    )
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub send: Callback<Action>,
}

/// A place in a list, and what changes it.
#[hook]
fn use_choice(first: usize) -> (usize, Callback<usize>) {
    let chosen = use_state(|| first);
    (*chosen, Callback::from(move |index| chosen.set(index)))
}

#[component]
pub fn Sources(Props { send }: &Props) -> Html {
    let ((topic, set_topic), (level, set_level)) = (use_choice(0), use_choice(Level::One.index()));
    let ((lesson, set_lesson), (step, set_step)) = (use_choice(0), use_choice(0));
    let topics = Topic::IN_TEACHING_ORDER;
    let lessons: Vec<String> = (0..LESSONS.len()).map(lesson_name).collect();
    let own_steps = (0..LESSONS[lesson].steps.len()).map(|index| step_name(&Source::Step(lesson, index)));
    let steps: Vec<String> = [t!(set::every_step).into()].into_iter().chain(own_steps).collect();
    let add_steps = step
        .checked_sub(1)
        .map_or(Action::AddLesson(lesson), |index| Action::Add(Source::Step(lesson, index)));
    let first_step = set_step.clone();
    let set_lesson = set_lesson.reform(move |index| {
        first_step.emit(0);
        index
    });
    block(
        "card stack sources",
        [
            heading(t!(set::add_more)),
            row([
                select_by_index(t!(practice::topic), None, &topics.map(questions::topic), topic, &set_topic),
                select_by_index(t!(common::level), None, Level::NAMES, level, &set_level),
                button(t!(set::add_generated), send, Action::AddGenerated(topics[topic], Level::ALL[level]))
                    .action("add-generated")
                    .html(),
            ]),
            row([
                select_by_index(t!(lesson::name), None, &lessons, lesson, &set_lesson),
                select_by_index(t!(lesson::step), None, &steps, step, &set_step),
                button(t!(set::add_from_lesson), send, add_steps).single().html(),
            ]),
        ],
    )
}
