mod arrivals;
mod plot;

use parity_activities::{
    codes::send::{Action, Kind, MOST_BYTES, MOST_NOISE, SIDE, Sending},
    model::link::Shown,
};
use parity_core::line::Code;
use yew::prelude::*;

use self::plot::Plot;
use crate::{
    platform::dom,
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name},
        cast::Character,
        controls::{Button, sending, switch},
        fields::{Entry, Field, entry},
        prose::{alert, say},
        puzzle::{Actions, Reply},
        scene::Scene,
        undo::UndoRedo,
    },
    words::t,
};

impl PuzzleView for Sending {
    fn name() -> &'static str {
        t!(send::name)
    }

    fn card() -> Option<Card> {
        let picture = html! {
            <svg class="envelope" viewBox="0 0 48 36" aria-hidden="true">
                <path d="M2 7h36v25H2zl18 14L38 7" />
                <path class="spark" d="M40 1l-9 15h6l-4 13 13-17h-7l6-11z" />
            </svg>
        };
        Some(Card { section: Section::Errors, youngest: 12, minutes: 10, about: t!(send::about), picture })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (is_sent, is_word) = (self.reveal == Shown::All, self.kind == Kind::Word);
        let reply = match (is_sent, self.is_plotted) {
            (false, _) => Reply::remark(t!(send::predict)),
            _ if self.noise == 0 => Reply::remark(t!(send::no_noise)),
            (true, false) => arrivals::reply(self),
            (true, true) => Reply::remark(t!(send::about_plot)),
        };
        let refusal = self.refusal().map(|bytes| t!(send::does_not_fit, bytes, limit = MOST_BYTES));
        let kinds = [t!(send::a_word), t!(send::a_picture)];
        Scene {
            class: "sending",
            headline: t!(send::headline).into(),
            sentence: t!(send::sentence).into(),
            news: reply.text.clone(),
            play: html! {
                <>
                    {switch(t!(send::send_a), &kinds, self.kind, send, Action::Kind)}
                    if is_word {
                        {word(self, send)}
                    } else {
                        {drawing(self, send)}
                        <div class="row">
                            <Button
                                class="quiet"
                                label={t!(send::clear)}
                                onclick={sending(send, Action::ClearPicture)}
                            />
                            <UndoRedo />
                        </div>
                    }
                    {alert(refusal.as_deref())}
                    {noise(self, send)}
                    <Actions>
                        <Button
                            class="primary"
                            action="send"
                            label={t!(send::send)}
                            onclick={sending(send, Action::Send)}
                        />
                        <Button
                            action="send-many"
                            label={t!(send::send_many)}
                            onclick={sending(send, Action::SendMany)}
                        />
                    </Actions>
                </>
            },
            panel: html! {
                <>
                    if is_sent && self.is_plotted {
                        <Plot bytes={self.bytes().len()} noise={self.noise} seed={self.seed} />
                    } else {
                        {arrivals::view(self)}
                    }
                    {reply.html(Character::Guesser)}
                </>
            },
            ..Scene::default()
        }
    }
}

fn name(code: Code) -> &'static str {
    match code {
        Code::Bare => t!(send::bare),
        Code::ParityBit => t!(send::parity_bit),
        Code::Block => t!(send::block),
        Code::Voting => t!(send::voting),
        Code::Hamming => t!(send::hamming),
    }
}

fn word(state: &Sending, send: &Callback<Action>) -> Html {
    let (on_input, on_enter) = (send.reform(Action::Type), sending(send, Action::Send));
    html! {
        <div class="word stack">
            {entry(Entry::Text, t!(send::your_word), "text", &state.typed, on_input, on_enter)}
            <p class="note">{say(t!(send::length, bytes = state.typed.trim().len(), limit = MOST_BYTES))}</p>
        </div>
    }
}

fn drawing(state: &Sending, send: &Callback<Action>) -> Html {
    let unshown = |spoken| Name { shown: String::new(), spoken };
    BitGrid {
        name: t!(send::a_picture),
        face: Face::Pixel,
        rows: (1..=SIDE).map(|number| unshown(t!(bits::row, number))).collect(),
        columns: (1..=SIDE).map(|number| unshown(t!(bits::column, number))).collect(),
        bits: state.picture.iter().map(Bit::new).collect(),
        on_press: Some(send.reform(|(row, column)| Action::TurnPixel(row * SIDE + column))),
        ..BitGrid::default()
    }
    .html()
}

fn noise(state: &Sending, send: &Callback<Action>) -> Html {
    let (send, chance) = (send.clone(), t!(send::chance, noise = state.noise));
    let oninput = move |event: InputEvent| {
        if let Ok(noise) = dom::value_at(&event).parse() {
            send.emit(Action::Noise(noise));
        }
    };
    html! {
        <div class="noisiness">
            <Field title={t!(send::noise)}>
                <input
                    type="range"
                    data-input="noise"
                    min="0"
                    max={MOST_NOISE.to_string()}
                    value={state.noise.to_string()}
                    aria-valuetext={chance.clone()}
                    {oninput}
                />
            </Field>
            {say(chance)}
        </div>
    }
}
