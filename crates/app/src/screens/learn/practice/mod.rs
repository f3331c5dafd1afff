mod ending;
mod topics;

use std::rc::Rc;

use parity_activities::{
    learn::practice::{Action, Outcome, Practice, ROUND, View},
    material::set::Source,
    model::Named,
    questions::attempt::{self, HINTS},
    session::Screen,
    teach::editor,
};
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Visit, about},
    widgets::{
        controls::{Button, link, sending},
        question::{self, Extras, NextButton, cover::discs},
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
        // The keys keep the focus from passing to a button of the next view.
        let (key, view) = match self.view {
            View::Topics => ("topics", topics::view(self, visit.is_kept, send)),
            View::Questions if self.is_round_over() => ("ending", ending::view(self, send)),
            View::Questions => ("question", asking(self, send)),
        };
        html!(<><key={key}>{view}</></>)
    }
}

fn asking(state: &Practice, send: &Callback<Action>) -> Html {
    let (number, onclick) = (state.round.len() + 1, sending(send, Action::Next));
    let mut round: Vec<&str> = state.round.iter().map(|outcome| outcome.name()).collect();
    round.push(if state.attempt.is_finished() { Outcome::of(&state.attempt).name() } else { "current" });
    round.resize(ROUND, "");
    let label = if number == ROUND { t!(practice::finish) } else { t!(practice::next_question) };
    let extras = Extras {
        skip: Some(
            html!(<Button class="quiet" action="next" label={t!(practice::skip)} single=true onclick={&onclick} />),
        ),
        next: Some(NextButton { label: label.into(), action: "next", onclick }),
        aside: html!(if !state.attempt.is_finished() {
            { hint(state, send) }
        }),
        note: None,
        tools: html! {
            <>
                {way_back()}
                <Button
                    class="opener"
                    action="topics"
                    label={chosen(state)}
                    onclick={sending(send, Action::View(View::Topics))}
                />
                <div class="end" role="img" aria-label={t!(homework::question_number, number, count = ROUND)}>
                    {discs(&round)}
                </div>
            </>
        },
    };
    question::scene(&state.attempt, &send.reform(Action::Attempt), extras).html()
}

fn chosen(state: &Practice) -> String {
    t!(practice::chosen, topic = questions::topic(state.topic()), level = state.level.name())
}

fn way_back() -> Html {
    link("button quiet way-back", (about(Screen::Path).name)(), &Screen::Path.start_link())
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
