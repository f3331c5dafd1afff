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
        controls::{Button, link, sending, switch},
        menu::PopUpMenu,
        prose::say,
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
    let ending = ending(lesson);
    html! {
        <div class="bar">

            <div class="row stepping">
                <Button
                    label={t!(common::back)}
                    enabled={lesson.can_go_back()}
                    onclick={sending(command, Command::Back)}
                />
                {progress(lesson, &ending)}
                <Button
                    class="primary"
                    action="forward"
                    label={t!(common::next)}
                    enabled={lesson.can_go_forward()}
                    onclick={sending(command, Command::Forward)}
                />
            </div>
            <div class="row lesson-tools">
                <Button
                    class="quiet"
                    label={t!(lesson::outline)}
                    node_ref={outline_button}
                    expanded={shows_outline}
                    onclick={sending(command, Command::ToggleOutline)}
                />
                if !lesson.is_presenter() {
                    <Button
                        class="quiet"
                        label={t!(lesson::notes)}
                        pressed={lesson.notes}
                        onclick={sending(command, Command::ToggleNotes)}
                    />
                }
                {partner}
                <Button
                    class="quiet"
                    label={t!(lesson::join_in)}
                    onclick={sending(command, Command::JoinIn)}
                />
                if lesson.can_undo_reset() {
                    <Button
                        class="quiet"
                        label={t!(lesson::undo_reset)}
                        single=true
                        onclick={sending(command, Command::UndoReset)}
                    />
                } else {
                    <Button
                        class="quiet"
                        label={t!(lesson::reset)}
                        enabled={lesson.can_reset()}
                        onclick={sending(command, Command::Reset)}
                    />
                }
                <PopUpMenu label={t!(lesson::more)}>{more(lesson, command)}</PopUpMenu>
            </div>
        </div>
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

fn progress(lesson: &Lesson, ending: &str) -> Html {
    let ((step, steps), parts) = (lesson.place(), lesson.step().reveals.len() + 1);
    html! {
        <div class="progress">
            <p class="note">{say(t!(lesson::progress, step, steps, part = lesson.beat + 1, parts))}</p>
            if ending.is_empty() {
                <div class="pips">
                    for place in 1..=steps { <div class={(place <= step).then_some("done")} /> }
                </div>
            } else {
                <p class="last-step">{say(ending)}</p>
            }
        </div>
    }
}

fn more(lesson: &Lesson, command: &Callback<Command>) -> Html {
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
        <>
            <div class="row">
                if lesson.asks() {
                    <Button
                        label={t!(lesson::set_up)}
                        pressed={lesson.is_setting_up}
                        onclick={sending(command, Command::ToggleSettingUp)}
                    />
                }
                {link("button", label, &target)}
            </div>
            <p class="title">{say(t!(lesson::shortcuts))}</p>
            {for shortcuts.map(|line| html!(<p class="note">{say(line)}</p>))}
        </>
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
