mod picture;
mod words;

use std::rc::Rc;

use parity_activities::{
    codes::hamming::{self, Action, Hamming, LENGTHS},
    model::{Named, link::Shown},
    questions::Topic,
    session::Screen,
};
use parity_core::hamming::Verdict;
use yew::prelude::*;

use crate::{
    screens::{Card, ExhibitView, ScreenView, Section, Sentences, Slide, Visit},
    widgets::{
        cast::Speech,
        controls::{Button, sending, switch},
        fields::select_by_index,
        menu::PopUpMenu,
        prose::say,
        scene::Scene,
    },
    words::{sentences, t},
};

impl ScreenView for Hamming {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        t!(hamming::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Errors,
            youngest: 14,
            minutes: 15,
            about: t!(hamming::about),
            picture: crate::widgets::bit_grid::circles(),
        })
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (received, revealed) = (self.now().received, self.reveal == Shown::All);
        let verdict = match received.verdict() {
            Verdict::Intact => "intact",
            Verdict::OneError(_) => "one-error",
            Verdict::TwoErrors => "two-errors",
        };
        let sentence = words::sentence(self);
        let question = (self.is_hunting() && !revealed).then_some(Topic::Turned.name());
        let show = [t!(hamming::show_coins), t!(hamming::show_working)];
        Scene {
            class: "code",
            shape: Default::default(),
            has_fixed_headline: false,
            tools: Html::default(),
            headline: words::headline(self),
            news: words::reply(self).unwrap_or_else(|| sentences(&[&words::news(self), &sentence])),
            sentence,
            verdict: revealed.then_some(verdict),
            play: picture::play(self, send),
            panel: html! {
                <div class="stack" data-question={question}>
                    {reply(self)}
                    {picture::table(self, send)}
                    {next_actions(self, send)}
                    if !self.hides_errors() && !self.is_hunting() { {picture::messages(self)} }
                    <div class="row">
                        {switch(t!(common::show), &show, self.reveal, send, Action::Reveal)}
                        <PopUpMenu label={t!(common::set_up)}>{set_up(self, send)}</PopUpMenu>
                    </div>
                    {visit.next_link(Screen::Send)}
                </div>
            },
        }
        .html()
    }
}

impl ExhibitView for Hamming {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let working = html! {
            <div class="stack">
                if !self.is_asked { {reply(self)} }
                if self.reveal == Shown::All || self.is_hunting() { {picture::table(self, send)} }
            </div>
        };
        frame.emit(Slide { play: picture::play(self, send), working })
    }

    fn sentences(&self) -> Sentences {
        Sentences { headline: words::headline(self), sentence: words::sentence(self), ..Sentences::default() }
    }
}

fn reply(state: &Hamming) -> Html {
    html! {
        if let Some(text) = words::reply(state) {
            <Speech is_right={state.is_guess_right()}><p>{say(text)}</p></Speech>
        } else if state.hunts_one_error() {
            <Speech><p>{say(t!(hamming::how_to_find))}</p></Speech>
        }
    }
}

fn next_actions(state: &Hamming, send: &Callback<Action>) -> Html {
    let verdict = state.now().received.verdict();
    let can_repair = state.reveal == Shown::All && matches!(verdict, Verdict::OneError(_));
    html! {
        <div class="row noise">
            <p class="title">{say(t!(hamming::noise))}</p>
            for count in 1..=3u8 {
                <Button label={t!(hamming::errors, count)} onclick={sending(send, Action::Noise(count))} />
            }
            if can_repair {
                <Button
                    class="flip end"
                    label={t!(hamming::repair)}
                    onclick={sending(send, Action::Repair)}
                />
            }
        </div>
    }
}

fn set_up(state: &Hamming, send: &Callback<Action>) -> Html {
    let length = hamming::length(&state.now().received);
    let chosen = LENGTHS.iter().position(|&known| known == length).expect("it is one of LENGTHS");
    let choose = send.reform(|index: usize| Action::Length(LENGTHS[index]));
    html! {
        <>
            {select_by_index(t!(hamming::block), None, &LENGTHS.map(words::length), chosen, &choose)}
            <div class="row">
                <Button label={t!(hamming::new_message)} onclick={sending(send, Action::RandomMessage)} />
            </div>
            <p class="note">{say(t!(hamming::memory))}</p>
        </>
    }
}
