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
        controls::{Button, fold, sending, switch},
        fields::select_by_index,
        menu::menu,
        prose::say,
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
    let foot = html! {
        <div class="row">
            {choices(state, send)}
            if is_kept {
                {progress(state, send)}
            } else {
                <p class="note">{say(t!(practice::not_kept))}</p>
            }
        </div>
    };
    let setting = match state.suggestion() {
        Some(suggestion) => {
            let (advice, label) = suggested(state, suggestion);
            Setting {
                aside: html! {
                    <Button class="quiet" action="next" single=true onclick={sending(&next.go, ())}>
                        {say(next.label)}
                    </Button>
                },
                onward: Some(Onward { label, action: "move-on", go: send.reform(|()| Action::MoveOn) }),
                skip: None,
                advice: Some(advice),
                foot,
            }
        }
        None => {
            let aside = html! {
                if !state.attempt.is_finished() { {hint(state, send)} }
            };
            let skip = html! {
                <Button class="quiet" action="next" single=true onclick={sending(send, Action::Next)}>
                    {say(t!(practice::skip))}
                </Button>
            };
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
    html! {
        <Button
            class="quiet"
            action="hint"
            single=true
            onclick={sending(send, Action::Attempt(attempt::Action::Hint))}
        >
            {say(label)}
        </Button>
    }
}

fn choices(state: &Practice, send: &Callback<Action>) -> Html {
    let topics = Topic::IN_TEACHING_ORDER;
    let chosen = topics.iter().position(|&topic| topic == state.topic()).expect("every topic is taught");
    let choose = send.reform(move |index: usize| Action::Topic(topics[index]));
    menu(
        t!(practice::chosen, topic = questions::topic(state.topic()), level = state.level.name()),
        html! {
            <>
                {select_by_index(t!(practice::topic), None, &topics.map(questions::topic), chosen, &choose)}
                {switch(t!(common::level), Level::NAMES, state.level, send, Action::Level)}
            </>
        },
    )
}

fn progress(state: &Practice, send: &Callback<Action>) -> Html {
    let line = |topic: Topic| {
        let progress = state.progress[topic as usize];
        html! {
            <div class="progress-line">
                <p>{say(questions::topic(topic))}</p>
                <p class="note">
                    {say(t!(practice::topic_progress, solved = progress.solved, first_time = progress.first_time))}
                </p>
            </div>
        }
    };
    fold(
        &t!(practice::progress, solved = state.progress[state.topic() as usize].solved),
        html! {
            <div>
                {for Topic::IN_TEACHING_ORDER.into_iter().map(line).chain([html! {
                    <div class="row">
                        <Button
                            enabled={state.progress.iter().any(|topic| topic.solved > 0)}
                            onclick={sending(send, Action::ClearProgress)}
                        >
                            {say(t!(practice::clear))}
                        </Button>
                        if state.can_restore() {
                            <Button
                                action="undo"
                                single=true
                                onclick={sending(send, Action::RestoreProgress)}
                            >
                                {say(t!(practice::restore))}
                            </Button>
                        }
                    </div>
                }])}
            </div>
        },
    )
}
