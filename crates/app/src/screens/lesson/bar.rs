//! The lesson's controls: the bar under each step, and the outline.

use parity_activities::course::lesson::{Action, Route};
use yew::prelude::*;

use super::{Command, Drawer, Lesson, LessonAction, words};
use crate::{
    widgets::{
        controls::{button, row, switch},
        prose::{block, paragraph, when},
    },
    words::t,
};

pub fn bar(lesson: &Lesson, open: Option<Drawer>, command: &Callback<Command>) -> Html {
    let go = |label, chosen| button(label, command, chosen);
    let drawer =
        |label, drawer| button(label, command, Command::Toggle(drawer)).expanded(open == Some(drawer)).html();
    let played = lesson.is_played();
    let reset = match lesson.can_undo_reset() {
        true => go(t!(lesson::undo_reset), Command::UndoReset).single(),
        false => go(t!(lesson::reset), Command::Reset).enabled(played),
    };
    block(
        "bar",
        [
            when(played && !lesson.expects_play(), || paragraph("note", t!(lesson::played))),
            block(
                "row stepping",
                [
                    go(t!(common::back), Command::Back).enabled(lesson.can_go_back()).html(),
                    progress(lesson),
                    go(t!(common::next), Command::Forward)
                        .primary()
                        .action("forward")
                        .enabled(lesson.can_go_forward())
                        .html(),
                ],
            ),
            row([
                drawer(t!(lesson::outline), Drawer::Outline),
                go(t!(lesson::notes), Command::ToggleNotes).pressed(lesson.notes).html(),
                button(t!(lesson::join_in), command, Command::JoinIn).html(),
                reset.html(),
                drawer(t!(lesson::shortcuts), Drawer::Keys),
            ]),
        ],
    )
}

fn progress(lesson: &Lesson) -> Html {
    let (steps, parts) = (lesson.script.steps.len(), lesson.step().reveals.len() + 1);
    let place = t!(lesson::progress, step = lesson.index + 1, steps, part = lesson.beat + 1, parts);
    let pip = |index: usize| block(if index <= lesson.index { "done" } else { "" }, []);
    block(
        "progress",
        [
            paragraph("note", place),
            block("pips", (0..steps).filter(|&index| lesson.is_on_route(index)).map(pip)),
        ],
    )
}

pub fn outline(lesson: &Lesson, send: &Callback<LessonAction>, command: &Callback<Command>) -> Html {
    let script = lesson.script;
    let entry = |index| {
        button(words::outline_entry(script, index), command, Command::Jump(index))
            .pressed(index == lesson.index)
            .html()
    };
    let full = t!(lesson::full_route, minutes = script.minutes(Route::Full));
    let short = t!(lesson::short_route, minutes = script.minutes(Route::Short));
    block(
        "stack",
        [
            switch(t!(lesson::route), &[&full, &short], lesson.length, send, Action::Length),
            block("outline card", (0..script.steps.len()).map(entry)),
        ],
    )
}

pub fn shortcuts() -> Html {
    let lines = [
        t!(lesson::shortcuts_forward),
        t!(lesson::shortcuts_back),
        t!(lesson::shortcuts_letters),
        t!(lesson::shortcuts_board),
    ];
    block("card stack", lines.map(|line| paragraph("", line)))
}
