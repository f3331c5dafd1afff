use parity_activities::{
    codes::parity::{Action, MOST_BITS, ParityBit},
    model::{link::Shown, typed::bits},
    session::Screen,
};
use parity_core::{Bits, Parity};
use yew::prelude::*;

use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitGrid, Count, Name, Ring, mosaic},
        cast::Character,
        controls::{Button, sending, switch},
        editor::what_was_read,
        prose::{say, value},
        puzzle::{Actions, Reply, Typing, around_reply, bit_answers, tools},
        scene::Scene,
    },
    words::{refusals, t},
};

impl PuzzleView for ParityBit {
    const NEXT: Option<Screen> = Some(Screen::CardTrick);

    fn name() -> &'static str {
        t!(parity::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Errors,
            youngest: 10,
            minutes: 5,
            about: t!(parity::about),
            picture: mosaic("101x"),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (reply, is_odd) = (reply(self), self.parity == Parity::Odd);
        let buttons = html! {
            if self.is_set() {
                <Actions>
                    <Button
                        class="primary"
                        label={t!(parity::noise)}
                        onclick={sending(send, Action::Noise)}
                    />
                    <Button
                        action="next"
                        label={t!(parity::new_bits)}
                        single=true
                        onclick={sending(send, Action::NewData)}
                    />
                </Actions>
            } else {
                {bit_answers("parity-bit", &send.reform(Action::Answer))}
            }
        };
        Scene {
            class: "bits-stage",
            headline: match (self.is_set(), self.errors.ones()) {
                (false, _) => t!(parity::which_bit),
                (true, 0) => t!(parity::sneak),
                _ if self.parity.holds(self.received()) => t!(parity::missed),
                _ => t!(parity::noticed),
            }
            .into(),
            sentence: if self.is_set() { t!(parity::receiver, is_odd) } else { t!(parity::rule, is_odd) },
            news: reply.text.clone(),
            play: html! {
                <>
                    {picture(self, send)}
                    {tools(send, Some(self.reveal), Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    {around_reply(self.is_set(), buttons, reply.html(Character::Guesser))}
                    if self.reveal == Shown::All { {working(self)} }
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let load = send.reform(Action::Load);
        let apply = move |typed: String| bits::read(&typed, 1, MOST_BITS).map(|reading| load.emit(reading));
        let parities = [t!(bits::even), t!(bits::odd)];
        html! {
            <>
                {switch(t!(bits::parity), &parities, self.parity, send, Action::Parity)}
                <Typing input="bits" help={t!(parity::typing_help)} position={bits::write(self.data)} {apply} />
                if let Some(reading) = self.loaded.as_ref() {
                    {what_was_read(&refusals::bits_read(reading))}
                }
            </>
        }
    }
}

fn picture(state: &ParityBit, send: &Callback<Action>) -> Html {
    let (length, is_set) = (state.data.count(), state.is_set());
    let line = |bits: Bits| {
        bits.iter()
            .enumerate()
            .map(move |(index, is_one)| Bit { is_check: index == length, ..Bit::new(is_one) })
    };
    let mut grid = BitGrid {
        name: t!(parity::bits),
        rows: vec![Name::new(t!(parity::sent))],
        columns: Name::of_bits(length),
        bits: line(state.sent()).collect(),
        on_press: Some(
            send.reform(|(row, bit)| if row == 0 { Action::TurnData(bit) } else { Action::Damage(bit) }),
        ),
        ..BitGrid::default()
    };
    grid.columns.push(Name::parity_bit());
    if is_set {
        grid.rows.push(Name::new(t!(parity::received)));
        let damaged = |(bit, is_turned): (Bit, bool)| Bit { ring: is_turned.then_some(Ring::Turned), ..bit };
        grid.bits.extend(line(state.received()).zip(state.errors.iter()).map(damaged));
        let count = |bits: Bits| Some(Count { ones: bits.ones(), fails: !state.parity.holds(bits) });
        grid.row_counts = vec![count(state.sent()), count(state.received())];
    } else {
        *grid.at(0, length) = Bit {
            is_one: state.answer,
            is_check: true,
            is_lit: false,
            ring: state.answer.map(|_| Ring::Wrong),
        };
        for column in (0..length).filter(|&column| state.answer.is_some() && state.data.is_one(column)) {
            grid.at(0, column).is_lit = true;
        }
    }
    grid.html()
}

fn reply(state: &ParityBit) -> Reply {
    let (errors, is_odd) = (state.errors.ones(), state.parity == Parity::Odd);
    match (state.is_set(), state.answer) {
        (false, None) => Reply::default(),
        (false, Some(bit)) => {
            let ones = state.data.followed_by(bit).ones();
            Reply::to_answer(false, t!(parity::wrong_bit, bit = u8::from(bit), ones, is_odd))
        }
        _ if errors > 0 && state.parity.holds(state.received()) => {
            Reply::to_answer(true, t!(parity::got_past, errors))
        }
        _ if errors > 0 => Reply::remark(t!(parity::caught, ones = state.received().ones(), errors)),
        (true, Some(bit)) if bit == state.bit() => {
            Reply::to_answer(true, t!(parity::right_bit, ones = state.sent().ones(), is_odd))
        }
        (true, _) => Reply::remark(t!(parity::turn_some)),
    }
}

fn working(state: &ParityBit) -> Html {
    let is_odd = state.parity == Parity::Odd;
    html! {
        <div class="card stack">
            <p>{say(t!(parity::working, ones = state.data.ones(), is_odd, bit = u8::from(state.bit())))}</p>
            <div class="row">
                {say(t!(parity::parity_bit))}
                {value("parity-bit", state.bit().into())}
            </div>
            <p class="note">{say(t!(parity::limits))}</p>
        </div>
    }
}
