use std::rc::Rc;

use parity_activities::{
    learn::practice::{Action, Practice},
    material::set::Source,
    model::Named,
    questions::{Level, Topic, attempt, attempt::HINTS},
};
use yew::prelude::*;

use crate::{
    screens::{Menu, ScreenView, Visit},
    widgets::{
        controls::{button, fold, row, switch},
        fields::select_by_index,
        menu::menu,
        prose::{block, paragraph, when},
        question,
        question::{Onward, Setting},
    },
    words::{questions, t},
};

impl ScreenView for Practice {
    const HAS_FACES: bool = true;
    const MENU: Menu = Menu::Course;

    fn name() -> &'static str {
        t!(practice::name)
    }

    fn source(&self) -> Option<Source> {
        Source::asking(self.attempt.question)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        view(self, visit.is_kept, send)
    }
}

fn view(state: &Practice, is_kept: bool, send: &Callback<Action>) -> Html {
    let next = Onward {
        label: t!(practice::next_question).into(),
        action: "next",
        go: send.reform(|()| Action::Next),
    };
    let foot = row([
        choices(state, send),
        if is_kept { progress(state, send) } else { paragraph("note", t!(practice::not_kept)) },
    ]);
    let setting = match state.suggestion() {
        Some(suggestion) => {
            let (advice, label) = suggested(state, suggestion);
            Setting {
                aside: button(next.label, &next.go, ()).quiet().action("next").single().html(),
                onward: Some(Onward { label, action: "move-on", go: send.reform(|()| Action::MoveOn) }),
                skip: None,
                advice: Some(advice),
                foot,
            }
        }
        None => {
            let aside = when(!state.attempt.is_finished(), || hint(state, send));
            let skip = button(t!(practice::skip), send, Action::Next).quiet().action("next").single().html();
            Setting { onward: Some(next), skip: Some(skip), aside, advice: None, foot }
        }
    };
    question::scene(&state.attempt, &send.reform(Action::Attempt), setting).html()
}

/// What is said about a suggestion, and the label of its button.
fn suggested(state: &Practice, (topic, level): (Topic, Level)) -> (String, String) {
    if topic == state.topic() {
        (t!(practice::ready_for_level, level = level.name()), t!(practice::try_level, level = level.name()))
    } else {
        (t!(practice::ready_for_topic, topic = questions::topic(topic)), t!(practice::try_topic).into())
    }
}

fn hint(state: &Practice, send: &Callback<Action>) -> Html {
    let label = if state.attempt.hints + 1 >= HINTS { t!(practice::solution) } else { t!(common::hint) };
    button(label, send, Action::Attempt(attempt::Action::Hint)).quiet().action("hint").single().html()
}

fn choices(state: &Practice, send: &Callback<Action>) -> Html {
    let topics = Topic::IN_TEACHING_ORDER;
    let chosen = topics.iter().position(|&topic| topic == state.topic()).expect("every topic is taught");
    let choose = send.reform(move |index: usize| Action::Topic(topics[index]));
    menu(
        t!(practice::chosen, topic = questions::topic(state.topic()), level = state.level.name()),
        [
            select_by_index(t!(practice::topic), None, &topics.map(questions::topic), chosen, &choose),
            switch(t!(common::level), Level::NAMES, state.level, send, Action::Level),
        ]
        .into_iter()
        .collect(),
    )
}

fn progress(state: &Practice, send: &Callback<Action>) -> Html {
    let line = |topic: Topic| {
        let progress = state.progress[topic as usize];
        block(
            "progress-line",
            [
                paragraph("", questions::topic(topic)),
                paragraph(
                    "note",
                    t!(practice::topic_progress, solved = progress.solved, first_time = progress.first_time),
                ),
            ],
        )
    };
    let clear = row([
        button(t!(practice::clear), send, Action::ClearProgress)
            .enabled(state.progress.iter().any(|topic| topic.solved > 0))
            .html(),
        when(state.can_restore(), || {
            button(t!(practice::restore), send, Action::RestoreProgress).action("undo").single().html()
        }),
    ]);
    fold(
        &t!(practice::progress, solved = state.progress[state.topic() as usize].solved),
        block("", Topic::IN_TEACHING_ORDER.into_iter().map(line).chain([clear])),
    )
}
