//! The lesson's controls: the bar under each step, and the outline.

use parity_activities::{
    material::script::{Route, Script},
    model::Activity,
    teach::{
        editor::Editor,
        lesson::{Action, Length, Lesson, Letters, Origin, Plan},
    },
};
use yew::prelude::*;

use super::{Command, Open, reply, text};
use crate::{
    widgets::{
        controls::{Button, Fold, link, sending, switch},
        prose::say,
    },
    words::t,
};

pub fn bar(
    lesson: &Lesson,
    open: Open,
    more_button: &NodeRef,
    command: &Callback<Command>,
    partner: Html,
    marks: Option<&str>,
) -> Html {
    let (step, steps) = lesson.place();
    let can_ask = !lesson.choices().is_empty();
    html! {
        <div class="bar">
            if open == Open::Tools {
                {tools(lesson, command)}
            }
            if let Some(marks) = marks {
                {link("button step-back", t!(lesson::back_to_marks), marks)}
            } else {
                <Button class="step-back" label={t!(common::back)} enabled={lesson.can_go_back()} onclick={sending(command, Command::Back)} />
            }
            <p class="progress">{say(t!(lesson::progress, step, steps, part = lesson.beat + 1, parts = lesson.step().reveals.len() + 1))}</p>
            <Button
                class="quiet more"
                action="lesson-tools"
                name={t!(lesson::more)}
                node_ref={more_button}
                expanded={open != Open::Nothing}
                onclick={sending(command, Command::ToggleTools)}
            />
            {partner}
            <div class="asking-tools">
                if lesson.can_undo_reset() {
                    {quiet(t!(lesson::undo_reset), None, command, Command::UndoReset)}
                } else if lesson.can_reset() {
                    {quiet(t!(lesson::reset), None, command, Command::Reset)}
                } else if lesson.letters == Letters::Off {
                    <p class="note">{say(reply::how_to_answer(lesson))}</p>
                }
                if lesson.can_ask_another() {
                    <Button action="another" label={t!(letters::another)} onclick={sending(command, Command::Another)} />
                }
                if can_ask {
                    {letters_switch(lesson.letters != Letters::Off, command)}
                }
            </div>
            <Button
                class="primary"
                action="forward"
                label={if lesson.marks_next() { t!(letters::reveal) } else { t!(common::next) }}
                enabled={lesson.can_go_forward()}
                onclick={sending(command, Command::Forward)}
            />
        </div>
    }
}

fn quiet(label: &'static str, pressed: Option<bool>, command: &Callback<Command>, sent: Command) -> Html {
    html!(<Button class="quiet" {label} {pressed} single=true onclick={sending(command, sent)} />)
}

fn letters_switch(is_on: bool, command: &Callback<Command>) -> Html {
    html! {
        <div class="switch"><div class="options">
            <Button action="choices" label={t!(letters::ask)} pressed={is_on} onclick={sending(command, Command::Letters(true))} />
            if is_on {
                <Button class="hide-letters" name={t!(letters::hide)} onclick={sending(command, Command::Letters(false))} />
            }
        </div></div>
    }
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

/// The site's header shows while these do.
fn tools(lesson: &Lesson, command: &Callback<Command>) -> Html {
    let (label, target) = match (&lesson.origin, lesson.link_to_edit()) {
        (Origin::Ours(script), _) => (t!(lesson::plan), Plan(script).link()),
        (Origin::Own(_), Some(saved)) => (t!(set::back), saved),
        (Origin::Own(set), None) => (t!(teachers::copy), set.for_pupils().link_to(Editor::NAME)),
    };
    let shortcuts = [
        t!(lesson::shortcuts_forward),
        t!(lesson::shortcuts_back),
        t!(lesson::shortcuts_letters),
        t!(lesson::shortcuts_board),
    ];
    html! {
        <div class="card lesson-tools">
            <div class="row">
                {quiet(t!(lesson::outline), None, command, Command::ToggleOutline)}
                if !lesson.is_presenter() {
                    {quiet(t!(lesson::notes), Some(lesson.notes), command, Command::ToggleNotes)}
                }
                {quiet(t!(lesson::join_in), None, command, Command::JoinIn)}
                if lesson.asks() {
                    {quiet(t!(lesson::set_up), Some(lesson.is_setting_up), command, Command::ToggleSettingUp)}
                }
                {link("button quiet", label, &target)}
            </div>
            <Fold title={t!(lesson::shortcuts)}>for line in shortcuts { <p class="note">{say(line)}</p> }</Fold>
        </div>
    }
}

pub fn outline(lesson: &Lesson, send: &Callback<Action>, command: &Callback<Command>) -> Html {
    let entry = |index| {
        html! {
            <Button
                class={if lesson.is_on_route(index) { "" } else { "quiet" }}
                label={text::outline_entry(lesson, index)}
                pressed={index == lesson.index}
                onclick={sending(command, Command::Jump(index))}
            />
        }
    };
    let routes = |script: &Script| {
        let full = t!(lesson::full_route, minutes = script.minutes(Route::Full));
        let short = t!(lesson::short_route, minutes = script.minutes(Route::Short));
        switch(t!(lesson::route), &[&full, &short], lesson.length, send, Action::Length)
    };
    html! {
        <div class="stack">
            if let Origin::Ours(script) = lesson.origin { {routes(script)} }
            <div class="outline card">{for (0..lesson.steps.len()).map(entry)}</div>
        </div>
    }
}
