mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    hamming::{self, Action, Hamming, LENGTHS},
    kit::link::Shown,
};
use parity_core::hamming::Verdict;
use yew::prelude::*;

use crate::{
    screens::{Exhibit, Menu, ScreenView, Sentences, Visit},
    widgets::{
        controls::{button, row, switch},
        fields::select_by_index,
        prose::{block, paragraph, when},
        scene::Scene,
        sender::Sender,
    },
    words::{sentences, t},
};

impl ScreenView for Hamming {
    const MENU: Menu = Menu::Further;

    fn name() -> &'static str {
        t!(hamming::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, _: &Visit) -> Html {
        view(self, send)
    }

    fn in_lesson(self: &Rc<Self>, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
        let working = when(self.reveal == Shown::All, || picture::table(self, send));
        frame.emit(Exhibit { play: picture::play(self, send), working })
    }

    fn sentences(&self) -> Sentences {
        Sentences { headline: words::headline(self), sentence: words::sentence(self), ..Sentences::default() }
    }
}

fn view(state: &Hamming, send: &Sender<Action>) -> Html {
    let (received, revealed) = (state.now().received, state.reveal == Shown::All);
    let verdict = match received.verdict() {
        Verdict::Intact => "intact",
        Verdict::OneError(_) => "one-error",
        Verdict::TwoErrors => "two-errors",
    };
    let chosen = LENGTHS
        .iter()
        .position(|&length| length == hamming::length(&received))
        .expect("it is one of LENGTHS");
    let can_repair = revealed && matches!(received.verdict(), Verdict::OneError(_));
    let sentence = words::sentence(state);
    Scene {
        class: "code",
        intro: Some(t!(hamming::intro)),
        headline: words::headline(state),
        news: sentences(&[&words::news(state), &sentence]),
        sentence,
        verdict: revealed.then_some(verdict),
        play: picture::play(state, send),
        panel: block(
            "stack",
            [
                when(revealed, || picture::table(state, send)),
                picture::messages(state),
                row([
                    paragraph("title", t!(hamming::noise)),
                    (1..=3)
                        .map(|count| button(t!(hamming::errors, count), send, Action::Noise(count)).html())
                        .collect(),
                    button(t!(hamming::repair), send, Action::Repair)
                        .class("flip")
                        .enabled(can_repair)
                        .html(),
                ]),
                row([
                    select_by_index(
                        t!(hamming::block),
                        None,
                        &LENGTHS.map(words::length),
                        chosen,
                        &send.reform(|index: usize| Action::Length(LENGTHS[index])),
                    ),
                    button(t!(hamming::new_message), send, Action::RandomMessage).html(),
                ]),
                switch(
                    t!(common::show),
                    &[t!(hamming::show_coins), t!(hamming::show_working)],
                    state.reveal,
                    send,
                    Action::Reveal,
                ),
                paragraph("note", t!(hamming::memory)),
            ],
        ),
    }
    .html()
}
