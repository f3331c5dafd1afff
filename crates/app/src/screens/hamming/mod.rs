use parity_activities::{
    code::{self, Action, Code, LENGTHS},
    link::Shown,
};
use parity_core::hamming::Verdict;
use yew::prelude::*;

use crate::{
    text::code as text,
    widgets::{
        self,
        controls::{button, row, switch},
        fields::select_by_index,
        prose::{block, paragraph, when},
        stage::Stage,
    },
};

pub fn view(state: &Code, send: &Callback<Action>) -> Html {
    let (received, revealed) = (state.now().received, state.reveal == Shown::All);
    let verdict = match received.verdict() {
        Verdict::Intact => "intact",
        Verdict::OneError(_) => "one-error",
        Verdict::TwoErrors => "two-errors",
    };
    let chosen = LENGTHS.iter().position(|&length| length == code::length(&received)).unwrap_or(0);
    let can_repair = revealed && matches!(received.verdict(), Verdict::OneError(_));
    let sentence = text::sentence(state);
    Stage {
        class: "code",
        intro: Some(text::INTRO),
        headline: text::headline(state),
        news: text::news(state) + &sentence,
        sentence,
        verdict: revealed.then_some(verdict),
        play: widgets::code::play(state, send),
        panel: block(
            "stack",
            [
                when(revealed, || widgets::code::table(state, send)),
                widgets::code::messages(state),
                row([
                    paragraph("title", "Secret noise"),
                    button("1 error", send, Action::Noise(1)).html(),
                    button("2 errors", send, Action::Noise(2)).html(),
                    button("3 errors", send, Action::Noise(3)).html(),
                    button("Repair", send, Action::Repair).class("flip").enabled(can_repair).html(),
                ]),
                row([
                    select_by_index(
                        "Block",
                        None,
                        &LENGTHS.map(text::length),
                        chosen,
                        &send.reform(|index: usize| Action::Length(LENGTHS[index])),
                    ),
                    button("New message", send, Action::RandomMessage).html(),
                ]),
                switch("Show", &["Coins", "Working"], state.reveal, send, Action::Reveal),
                paragraph("note", text::MEMORY),
            ],
        ),
    }
    .html()
}
