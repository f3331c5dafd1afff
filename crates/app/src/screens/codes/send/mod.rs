mod lanes;
mod plot;

use parity_activities::{
    codes::send::{Action, Kind, MOST_BYTES, MOST_NOISE, SIDE, Sending},
    model::link::Shown,
};
use parity_core::line::Code;
use yew::prelude::*;

use self::plot::Plot;
use super::channel::{bolt, named};
use crate::{
    platform::dom,
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name},
        cast::Character,
        controls::{Button, sending},
        fields::{Entry, entry},
        prose::{alert, own_words, say},
        puzzle::{Actions, Reply},
        scene::{Scene, Shape},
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
            _ if self.line.noise == 0 => Reply::remark(t!(send::no_noise)),
            (true, false) => lanes::reply(self),
            (true, true) if self.line.resends => Reply::remark(t!(send::about_resending)),
            (true, true) => Reply::remark(t!(send::about_plot)),
        };
        let refusal = self.refusal().map(|bytes| t!(send::does_not_fit, bytes, limit = MOST_BYTES));
        Scene {
            shape: Shape::Wide,
            class: "sending",
            headline: t!(send::headline).into(),
            sentence: if is_sent && !is_word && !self.is_plotted {
                if self.line.resends { t!(send::marks_resending) } else { t!(send::marks) }
            } else {
                t!(send::sentence)
            }
            .into(),
            news: reply.text.clone(),
            play: html! {
                <div class="race">
                    <div class="card source">
                        {named(Character::Flipper, if is_word { t!(send::your_word) } else { t!(send::draw) })}
                        if is_word { {word(self, send)} } else { {drawing(self, send)} }
                        {word_field(self, send)}
                        {alert(refusal.as_deref())}
                    </div>
                    <div class="noisy-lines">
                        if is_sent && self.is_plotted {
                            <Plot codes={self.codes()} bytes={self.bytes().len()} line={self.line} />
                        } else {
                            {lanes::view(self)}
                        }
                        {noise(self, send)}
                    </div>
                </div>
            },
            panel: html! {
                <>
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
                    {reply.html(Character::Guesser)}
                </>
            },
            tools: html! {
                <>
                    <label class="tick">
                        <input
                            type="checkbox"
                            data-input="resend"
                            checked={self.line.resends}
                            onchange={sending(send, Action::Resend(!self.line.resends))}
                        />
                        {say(t!(send::resend))}
                    </label>
                    <Button
                        class="quiet"
                        label={t!(send::clear)}
                        enabled={!is_word}
                        onclick={sending(send, Action::ClearPicture)}
                    />
                    <UndoRedo />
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
    html! {
        <div class="written">
            {own_words(&state.word)}
            <Button label={t!(send::use_a_picture)} onclick={sending(send, Action::Kind(Kind::Picture))} />
        </div>
    }
}

/// Typing in it sends a word in place of the picture.
fn word_field(state: &Sending, send: &Callback<Action>) -> Html {
    let (title, typed) = match state.kind {
        Kind::Word => (t!(send::type_a_word), &*state.typed),
        Kind::Picture => (t!(send::or_a_word), ""),
    };
    let (send, on_enter) = (send.clone(), sending(send, Action::Send));
    let on_input = Callback::from(move |typed| {
        send.emit(Action::Type(typed));
        send.emit(Action::Kind(Kind::Word));
    });
    entry(Entry::Text, title, "text", typed, on_input, on_enter)
}

fn drawing(state: &Sending, send: &Callback<Action>) -> Html {
    BitGrid {
        name: t!(send::a_picture),
        face: Face::Pixel,
        rows: (1..=SIDE).map(|number| Name::spoken(t!(bits::row, number))).collect(),
        columns: (1..=SIDE).map(|number| Name::spoken(t!(bits::column, number))).collect(),
        bits: state.picture.iter().map(Bit::new).collect(),
        on_press: Some(send.reform(|(row, column)| Action::TurnPixel(row * SIDE + column))),
        ..BitGrid::default()
    }
    .html()
}

fn noise(state: &Sending, send: &Callback<Action>) -> Html {
    let (send, chance) = (send.clone(), t!(send::chance, noise = state.line.noise));
    let oninput = move |event: InputEvent| {
        if let Ok(noise) = dom::value_at(&event).parse() {
            send.emit(Action::Noise(noise));
        }
    };
    html! {
        <label class="noisiness">
            <span>{bolt()}{say(&chance)}</span>
            <input
                type="range"
                data-input="noise"
                min="0"
                max={MOST_NOISE.to_string()}
                value={state.line.noise.to_string()}
                {oninput}
            />
        </label>
    }
}
