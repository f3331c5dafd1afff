//! The lesson's controls: the bar under each step, and the outline.

use parity_activities::{
    material::script::{Route, Script},
    model::Activity,
    teach::{
        editor::Editor,
        lesson::{Action, Length, Lesson, Origin, Plan},
    },
};
use yew::prelude::*;

use super::{Command, text};
use crate::{
    widgets::{
        controls::{button, link, row, switch},
        menu::menu,
        prose::{block, paragraph, when},
    },
    words::t,
};

pub fn bar(
    lesson: &Lesson,
    shows_outline: bool,
    outline_button: &NodeRef,
    command: &Callback<Command>,
    partner: Html,
) -> Html {
    let go = |label, chosen| button(label, command, chosen);
    let quiet = |label, chosen| go(label, chosen).class("quiet");
    let reset = match lesson.can_undo_reset() {
        true => quiet(t!(lesson::undo_reset), Command::UndoReset).single(),
        false => quiet(t!(lesson::reset), Command::Reset).enabled(lesson.can_reset()),
    };
    let ending = ending(lesson);
    block(
        "bar",
        [
            when(lesson.is_played() && !lesson.expects_play(), || paragraph("note", t!(lesson::played))),
            block(
                "row stepping",
                [
                    go(t!(common::back), Command::Back).enabled(lesson.can_go_back()).html(),
                    progress(lesson, &ending),
                    go(t!(common::next), Command::Forward)
                        .primary()
                        .action("forward")
                        .enabled(lesson.can_go_forward())
                        .html(),
                ],
            ),
            row([
                quiet(t!(lesson::outline), Command::ToggleOutline)
                    .element(outline_button)
                    .expanded(shows_outline)
                    .html(),
                when(!lesson.is_presenter(), || {
                    quiet(t!(lesson::notes), Command::ToggleNotes).pressed(lesson.notes).html()
                }),
                partner,
                quiet(t!(lesson::join_in), Command::JoinIn).html(),
                reset.html(),
                menu(t!(lesson::more), more(lesson, command)),
            ]),
        ],
    )
}

/// Empty until the route's last part.
pub fn ending(lesson: &Lesson) -> String {
    match (lesson.length, &lesson.origin) {
        _ if lesson.can_go_forward() => String::new(),
        (Length::Short, Origin::Ours(script)) => {
            t!(lesson::short_route_ends, minutes = script.minutes(Route::Short))
        }
        _ => t!(lesson::lesson_ends).into(),
    }
}

fn progress(lesson: &Lesson, ending: &str) -> Html {
    let ((step, steps), parts) = (lesson.place(), lesson.step().reveals.len() + 1);
    let pip = |place: usize| block(if place <= step { "done" } else { "" }, []);
    block(
        "progress",
        [
            paragraph("note", t!(lesson::progress, step, steps, part = lesson.beat + 1, parts)),
            match ending {
                "" => block("pips", (1..=steps).map(pip)),
                ending => paragraph("last-step", ending),
            },
        ],
    )
}

fn more(lesson: &Lesson, command: &Callback<Command>) -> Html {
    let set_up = button(t!(lesson::set_up), command, Command::ToggleSettingUp).pressed(lesson.is_setting_up);
    let shortcuts = [
        t!(lesson::shortcuts_forward),
        t!(lesson::shortcuts_back),
        t!(lesson::shortcuts_letters),
        t!(lesson::shortcuts_board),
    ];
    let buttons = row([
        when(lesson.asks(), || set_up.html()),
        match lesson.origin {
            Origin::Ours(script) => link("button", t!(lesson::plan), &Plan(script).link()),
            Origin::Own(ref set) => link("button", t!(homework::back_to_set), &set.link_to(Editor::NAME)),
        },
    ]);
    let title = paragraph("title", t!(lesson::shortcuts));
    [buttons, title].into_iter().chain(shortcuts.map(|line| paragraph("note", line))).collect()
}

pub fn outline(lesson: &Lesson, send: &Callback<Action>, command: &Callback<Command>) -> Html {
    let entry = |index| {
        button(text::outline_entry(lesson, index), command, Command::Jump(index))
            .class(if lesson.is_on_route(index) { "" } else { "quiet" })
            .pressed(index == lesson.index)
            .html()
    };
    let routes = |script: &Script| {
        let full = t!(lesson::full_route, minutes = script.minutes(Route::Full));
        let short = t!(lesson::short_route, minutes = script.minutes(Route::Short));
        switch(t!(lesson::route), &[&full, &short], lesson.length, send, Action::Length)
    };
    let routes = if let Origin::Ours(script) = lesson.origin { routes(script) } else { Html::default() };
    block("stack", [routes, block("outline card", (0..lesson.steps.len()).map(entry))])
}
