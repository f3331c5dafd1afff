use std::rc::Rc;

use parity_activities::{
    learn::practice::{Action, Practice},
    material::set::Source,
    model::Named,
    questions::{
        Level, Topic,
        attempt::{self, HINTS},
    },
    session::Screen,
    teach::editor,
};
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::{Button, Fold, sending, switch},
        fields::select_by_index,
        menu::PopUpMenu,
        prose::say,
        question::{self, Extras, NextButton},
    },
    words::{questions, t},
};

impl ScreenView for Practice {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Path);

    fn name() -> &'static str {
        t!(practice::name)
    }

    fn link_to_add(&self) -> Option<String> {
        Source::asking(self.attempt.question).as_ref().map(editor::link_to_add)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let footer = html! {
            <div class="row">
                {choices(self, send)}
                if visit.is_kept {
                    {progress(self, send)}
                } else {
                    <p class="note">{say(t!(practice::not_kept))}</p>
                }
            </div>
        };
        let next = |label: &'static str| {
            let onclick = sending(send, Action::Next);
            html!(<Button class="quiet" action="next" {label} single=true {onclick} />)
        };
        let extras = match self.suggestion() {
            Some(suggestion) => {
                let (advice, label) = suggested(self, suggestion);
                Extras {
                    next: Some(NextButton {
                        label,
                        action: "move-on",
                        onclick: sending(send, Action::MoveOn),
                    }),
                    skip: None,
                    aside: next(t!(practice::next_question)),
                    advice: Some(advice),
                    footer,
                }
            }
            None => Extras {
                next: Some(NextButton {
                    label: t!(practice::next_question).into(),
                    action: "next",
                    onclick: sending(send, Action::Next),
                }),
                skip: Some(next(t!(practice::skip))),
                aside: html!(if !self.attempt.is_finished() {
                    { hint(self, send) }
                }),
                advice: None,
                footer,
            },
        };
        question::scene(&self.attempt, &send.reform(Action::Attempt), extras).html()
    }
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
    html! {
        <Button
            class="quiet"
            action="hint"
            {label}
            single=true
            onclick={sending(send, Action::Attempt(attempt::Action::Hint))}
        />
    }
}

fn choices(state: &Practice, send: &Callback<Action>) -> Html {
    let topics = Topic::IN_TEACHING_ORDER;
    let chosen = topics.iter().position(|&topic| topic == state.topic()).expect("every topic is taught");
    let choose = send.reform(move |index: usize| Action::Topic(topics[index]));
    let label = t!(practice::chosen, topic = questions::topic(state.topic()), level = state.level.name());
    html! {
        <PopUpMenu {label}>
            {select_by_index(t!(practice::topic), None, &topics.map(questions::topic), chosen, &choose)}
            {switch(t!(common::level), Level::NAMES, state.level, send, Action::Level)}
        </PopUpMenu>
    }
}

fn progress(state: &Practice, send: &Callback<Action>) -> Html {
    let line = |topic: Topic| {
        let progress = state.progress[topic as usize];
        let counts = t!(practice::topic_progress, solved = progress.solved, first_time = progress.first_time);
        html! {
            <div class="progress-line">
                <p>{say(questions::topic(topic))}</p>
                <p class="note">{say(counts)}</p>
            </div>
        }
    };
    html! {
        <Fold title={t!(practice::progress, solved = state.progress[state.topic() as usize].solved)}>
            <div>
                {for Topic::IN_TEACHING_ORDER.map(line)}
                <div class="row">
                    <Button
                        label={t!(practice::clear)}
                        enabled={state.progress.iter().any(|topic| topic.solved > 0)}
                        onclick={sending(send, Action::ClearProgress)}
                    />
                    if state.can_restore() {
                        <Button
                            action="undo"
                            label={t!(practice::restore)}
                            single=true
                            onclick={sending(send, Action::RestoreProgress)}
                        />
                    }
                </div>
            </div>
        </Fold>
    }
}
