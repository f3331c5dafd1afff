mod barcode;
mod row;
mod words;
mod working;

use parity_activities::{
    codes::digits::{Action, Digits, Number, Reveal},
    model::link::{OwnProblem, Shown},
};
use parity_core::check_digit::Scheme;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    screens::{Card, Section, Term, puzzle_view::PuzzleView},
    widgets::{
        cast::Character,
        controls::{Button, sending, switch},
        fields::{Entry, entry},
        prose::{alert, verbatim},
        puzzle::{Actions, tools},
        scene::{Scene, Shape},
    },
    words::t,
};

impl PuzzleView for Digits {
    fn name() -> &'static str {
        t!(digits::name)
    }

    fn card() -> Option<Card> {
        let (about, picture) = (t!(digits::about), barcode::icon());
        Some(Card { section: Section::Errors, youngest: 11, minutes: 10, about, picture })
    }

    fn terms() -> Vec<Term> {
        let Number { scheme, data, .. } = Number::example(Scheme::Sum);
        let working = [format!("−{}", scheme.multiple_for(&data)), scheme.check_for(&data).to_string()];
        let lines = data
            .iter()
            .map(u8::to_string)
            .chain(working)
            .map(|line| html!(<div>{verbatim(format!("{line:\u{A0}>4}"))}</div>));
        vec![
            Term {
                id: "check-digit",
                name: || t!(digits::check_digit),
                about: t!(digits::check_digit_about).into(),
                picture: barcode::icon(),
            },
            Term {
                id: "checksum",
                name: || t!(digits::checksum),
                about: t!(digits::checksum_about).into(),
                picture: html!(<div class="figures total">{for lines}</div>),
            },
        ]
    }

    fn explain(problem: &OwnProblem) -> Option<String> {
        problem.get().map(words::refusal)
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (reply, (headline, sentence)) = (words::reply(self), words::heading(self));
        let shown = if self.reveal == Reveal::All { Shown::All } else { Shown::None };
        let reveal = |shown| Action::Reveal(if shown == Shown::All { Reveal::All } else { Reveal::None });
        Scene {
            shape: Shape::Wide,
            class: "checking",
            headline: headline.into(),
            sentence,
            news: reply.text.clone(),
            has_fixed_headline: true,
            play: html! {
                <div class="fit till-space">
                    <div class="till">
                        <div class="card till-source">{field(self, send)}{barcode::view(self)}</div>
                        {row::view(self, send)}
                        {working::view(self)}
                    </div>
                </div>
            },
            panel: html!(<>{reply.html(Character::Guesser)}<Actions>{way_on(self, send)}</Actions></>),
            tools: tools(send, Some(shown), reveal),
            ..Scene::default()
        }
    }
}

fn field(state: &Digits, send: &Callback<Action>) -> Html {
    let scheme = state.number.scheme;
    // A phone's keypad has no X and no comma.
    let keys = if scheme == Scheme::Ean13 { Entry::Digits } else { Entry::Code };
    let title = if scheme == Scheme::Sum { t!(digits::bytes) } else { t!(digits::number) };
    let schemes = [t!(digits::ean), t!(digits::isbn), t!(digits::sum)];
    let refusal = state.draft.as_ref().and_then(|draft| draft.refusal.as_ref()).map(words::refusal);
    let is_waiting = state.draft.as_ref().is_some_and(|draft| draft.is_waiting);
    // The field opens with an example, which typing should replace.
    let select_all = |event: FocusEvent| {
        if let Some(field) = event.target_dyn_into::<HtmlInputElement>() {
            field.select();
        }
    };
    html! {
        <>
            {switch(t!(digits::kind), &schemes, scheme, send, Action::Scheme)}
            <div class="till-entry" onfocusin={state.draft.is_none().then_some(select_all)}>
                {entry(keys, title, "digits", &state.field_text(), send.reform(Action::Type), sending(send, Action::Enter))}
                <Button
                    class={is_waiting.then_some("primary")}
                    action="apply"
                    label={t!(typing::use_this)}
                    onclick={sending(send, Action::Enter)}
                />
            </div>
            {alert(refusal.as_deref())}
        </>
    }
}

fn way_on(state: &Digits, send: &Callback<Action>) -> Html {
    let is_sum = state.number.scheme == Scheme::Sum;
    let (label, name, action) = match state.reveal {
        _ if state.is_tampered() => (t!(digits::put_back), "put-back", Action::PutBack),
        Reveal::None => (t!(digits::add_up), "next", Action::Reveal(Reveal::Sum)),
        Reveal::Sum => (t!(digits::finish), "next", Action::Reveal(Reveal::All)),
        Reveal::All => {
            (if is_sum { t!(digits::new_bytes) } else { t!(digits::new_number) }, "next", Action::NewNumber)
        }
    };
    let class = matches!(action, Action::Reveal(_)).then_some("primary");
    html!(<Button {class} action={name} {label} single=true onclick={sending(send, action)} />)
}
