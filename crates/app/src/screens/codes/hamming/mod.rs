mod circles;
mod picture;
mod row;
mod typing;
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
        cast::Character,
        controls::{Button, sending, switch, switch_by_index},
        fields::select_by_index,
        menu::PopUpMenu,
        prose::say,
        puzzle::{Reply, tools},
        scene::{Scene, Shape},
        undo::UndoRedo,
    },
    words::{sentences, t},
};

/// The blocks that are offered outside Set up.
const USUAL_LENGTHS: [usize; 3] = [7, 16, 64];

impl ScreenView for Hamming {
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
        let question = (self.is_hunting() && !revealed).then_some(Topic::Turned.name());
        let reply = words::reply(self).unwrap_or_else(|| Reply::remark(words::explanation(self)));
        Scene {
            shape: if self.is_row() { Shape::Wide } else { Shape::Square },
            class: "code",
            headline: words::headline(self),
            sentence: words::rule(self),
            news: sentences(&[&words::news(self), &reply.text]),
            verdict: revealed.then_some(verdict),
            play: picture::play(self, send),
            panel: html! {
                <div class="stack" data-question={question}>
                    {reply.html(Character::Guesser)}
                    if !self.is_row() { {picture::groups(self, send)} {picture::messages(self)} }
                    {next_actions(self, send)}
                </div>
            },
            tools: html! {
                <>
                    {tools(send, Some(self.reveal), Action::Reveal)}
                    {typing::view(self, send)}
                    <PopUpMenu label={t!(common::set_up)}>{set_up(self, send)}</PopUpMenu>
                    {visit.next_link(Screen::Send)}
                </>
            },
            ..Scene::default()
        }
        .html()
    }
}

impl ExhibitView for Hamming {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let reply = words::reply(self).filter(|_| !self.is_asked).unwrap_or_default();
        let shows_groups = self.reveal == Shown::All || self.is_hunting() || circles::fit(self);
        if self.is_row() {
            let answering = html!(<div class="exhibit">{reply.html(Character::Guesser)}<div class="row">{tool_switch(self, send)}<UndoRedo /></div></div>);
            return frame.emit(Slide {
                shape: Shape::Wide,
                play: picture::play(self, send),
                answering,
                ..Slide::default()
            });
        }
        let working = html! {
            <div class="stack">
                {reply.html(Character::Guesser)}
                if shows_groups { {picture::groups(self, send)} }
            </div>
        };
        let play = html! {
            <>
                {picture::play(self, send)}
                <div class="row">{tool_switch(self, send)}<UndoRedo /></div>
            </>
        };
        frame.emit(Slide { play, working, ..Slide::default() })
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self),
            sentence: words::explanation(self),
            ..Sentences::default()
        }
    }
}

fn next_actions(state: &Hamming, send: &Callback<Action>) -> Html {
    let block = state.now().received;
    let (length, can_repair) = (
        hamming::length(&block),
        state.reveal == Shown::All && matches!(block.verdict(), Verdict::OneError(_)),
    );
    let labels = USUAL_LENGTHS.map(|count| t!(hamming::bits, count));
    let chosen = USUAL_LENGTHS.iter().position(|&usual| usual == length).unwrap_or(USUAL_LENGTHS.len());
    let choose = send.reform(|index: usize| Action::Hunt(USUAL_LENGTHS[index]));
    html! {
        <div class="row plain sizes">
            if !state.is_row() { {switch_by_index(t!(hamming::block), &labels.each_ref().map(String::as_str), chosen, &choose)} }
            <Button
                class={if state.now().repaired.is_some() { "primary end" } else { "end" }}
                action="next"
                label={t!(hamming::another)}
                single=true
                onclick={sending(send, Action::Hunt(length))}
            />
            if can_repair {
                <Button class="primary" label={t!(hamming::repair)} onclick={sending(send, Action::Repair)} />
            }
        </div>
    }
}

fn tool_switch(state: &Hamming, send: &Callback<Action>) -> Html {
    let labels = [t!(hamming::write), t!(hamming::make_an_error)];
    html! {
        if !state.is_hunting() { {switch(t!(hamming::tap_to), &labels, state.tool, send, Action::Tool)} }
    }
}

fn set_up(state: &Hamming, send: &Callback<Action>) -> Html {
    let length = hamming::length(&state.now().received);
    let mut blocks = LENGTHS.map(words::length).to_vec();
    blocks.extend(state.is_row().then(|| t!(hamming::in_a_row, count = length)));
    let chosen =
        LENGTHS.iter().position(|&known| known == length && !state.is_row()).unwrap_or(LENGTHS.len());
    let choose = send.filter_reform(|index: usize| LENGTHS.get(index).copied().map(Action::Length));
    let choose = Callback::from(move |index| {
        choose.emit(index);
    });
    html! {
        <>
            {tool_switch(state, send)}
            <div class="row">
                <Button label={t!(hamming::new_message)} onclick={sending(send, Action::RandomMessage)} />
            </div>
            <div class="row">
                <p class="title">{say(t!(hamming::noise))}</p>
                for count in 1..=3u8 {
                    <Button label={t!(hamming::errors, count)} onclick={sending(send, Action::Noise(count))} />
                }
            </div>
            {select_by_index(t!(hamming::block), None, &blocks, chosen, &choose)}
        </>
    }
}
