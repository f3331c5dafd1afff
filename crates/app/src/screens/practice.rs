use std::rc::Rc;

use parity_activities::{
    course::{
        practice::{Action, Practice, Progress},
        questions::{
            Level, Topic,
            attempt::{self, HINTS},
        },
    },
    kit::link::Named,
};
use yew::prelude::*;

use crate::{
    screens::{Menu, ScreenView, Visit},
    widgets::{
        controls::{button, fold, row, switch},
        fields::select,
        prose::{block, paragraph, when},
        question,
        sender::Sender,
    },
    words::{questions, t},
};

impl ScreenView for Practice {
    const MENU: Menu = Menu::Course;

    fn name() -> &'static str {
        t!(practice::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, visit: &Visit) -> Html {
        view(self, visit.is_kept, send)
    }
}

fn view(state: &Practice, is_kept: bool, send: &Sender<Action>) -> Html {
    let (attempt, finished) = (&state.attempt, state.attempt.is_finished());
    let hint = if attempt.hints + 1 >= HINTS { t!(practice::solution) } else { t!(common::hint) };
    let next = row([
        button(hint, send, Action::Attempt(attempt::Action::Hint)).enabled(!finished).html(),
        button(if finished { t!(practice::next_question) } else { t!(practice::skip) }, send, Action::Next)
            .class(if finished { "primary" } else { "" })
            .action("next")
            .single()
            .html(),
    ]);
    let rest = block(
        "stack card",
        [
            row([
                select(t!(practice::topic), &topics(), state.topic(), send, Action::Topic),
                switch(t!(common::level), Level::NAMES, state.level, send, Action::Level),
            ]),
            if is_kept { progress(state, send) } else { paragraph("note", t!(practice::not_kept)) },
        ],
    );
    question::scene(attempt, &send.map(Action::Attempt), next, rest)
}

fn progress(state: &Practice, send: &Callback<Action>) -> Html {
    let line = |(topic, &progress): (&&str, &Progress)| {
        block(
            "progress-line",
            [
                paragraph("", topic),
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
        block("", topics().iter().zip(&state.progress).map(line).chain([clear])),
    )
}

fn topics() -> Vec<&'static str> {
    Topic::ALL.iter().copied().map(questions::topic).collect()
}
