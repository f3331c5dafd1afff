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
        menu::menu,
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
            if lesson.is_played() && !lesson.expects_play() { <p class="note">{say(t!(lesson::played))}</p> }
            <div class="row stepping">
                <Button enabled={lesson.can_go_back()} onclick={sending(command, Command::Back)}>
                    {say(t!(common::back))}
                </Button>
                {progress(lesson, &ending)}
                <Button
                    class="primary"
                    action="forward"
                    enabled={lesson.can_go_forward()}
                    onclick={sending(command, Command::Forward)}
                >
                    {say(t!(common::next))}
                </Button>
            </div>
            <div class="row">
                <Button
                    class="quiet"
                    node_ref={outline_button}
                    expanded={shows_outline}
                    onclick={sending(command, Command::ToggleOutline)}
                >
                    {say(t!(lesson::outline))}
                </Button>
                if !lesson.is_presenter() {
                    <Button
                        class="quiet"
                        pressed={lesson.notes}
                        onclick={sending(command, Command::ToggleNotes)}
                    >
                        {say(t!(lesson::notes))}
                    </Button>
                }
                {partner}
                <Button class="quiet" onclick={sending(command, Command::JoinIn)}>
                    {say(t!(lesson::join_in))}
                </Button>
                if lesson.can_undo_reset() {
                    <Button class="quiet" single=true onclick={sending(command, Command::UndoReset)}>
                        {say(t!(lesson::undo_reset))}
                    </Button>
                } else {
                    <Button
                        class="quiet"
                        enabled={lesson.can_reset()}
                        onclick={sending(command, Command::Reset)}
                    >
                        {say(t!(lesson::reset))}
                    </Button>
                }
                {menu(t!(lesson::more), more(lesson, command))}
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
    let pip = |place: usize| html!(<div class={if place <= step { "done" } else { "" }} />);
    html! {
        <div class="progress">
            <p class="note">{say(t!(lesson::progress, step, steps, part = lesson.beat + 1, parts))}</p>
            {match ending {
                "" => html!(<div class="pips">{for (1..=steps).map(pip)}</div>),
                ending => html!(<p class="last-step">{say(ending)}</p>),
            }}
        </div>
    }
}

fn more(lesson: &Lesson, command: &Callback<Command>) -> Html {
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
                        pressed={lesson.is_setting_up}
                        onclick={sending(command, Command::ToggleSettingUp)}
                    >
                        {say(t!(lesson::set_up))}
                    </Button>
                }
                {match lesson.origin {
                    Origin::Ours(script) => link("button", t!(lesson::plan), &Plan(script).link()),
                    Origin::Own(ref set) => {
                        link("button", t!(homework::back_to_set), &set.link_to(Editor::NAME))
                    }
                }}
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
                pressed={index == lesson.index}
                onclick={sending(command, Command::Jump(index))}
            >
                {say(text::outline_entry(lesson, index))}
            </Button>
        }
    };
    let routes = |script: &Script| {
        let full = t!(lesson::full_route, minutes = script.minutes(Route::Full));
        let short = t!(lesson::short_route, minutes = script.minutes(Route::Short));
        switch(t!(lesson::route), &[&full, &short], lesson.length, send, Action::Length)
    };
    let routes = if let Origin::Ours(script) = lesson.origin { routes(script) } else { Html::default() };
    html! {
        <div class="stack">
            {routes}
            <div class="outline card">{for (0..lesson.steps.len()).map(entry)}</div>
        </div>
    }
}
