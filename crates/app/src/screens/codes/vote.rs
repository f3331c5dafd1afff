use parity_activities::{
    codes::vote::{Action, Vote, read_threes},
    model::{link::Shown, typed::bits},
    session::Screen,
};
use yew::prelude::*;

use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitGrid, Name, Ring, mosaic},
        cast::Character,
        controls::{Button, sending},
        editor::what_was_read,
        prose::say,
        puzzle::{Actions, Reply, Typing, around_reply, bit_answers, tools},
        scene::Scene,
    },
    words::{refusals, t},
};

impl PuzzleView for Vote {
    const NEXT: Option<Screen> = Some(Screen::Hamming);

    fn name() -> &'static str {
        t!(vote::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Errors,
            youngest: 11,
            minutes: 5,
            about: t!(vote::about),
            picture: mosaic("111/0x0"),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let reply = reply(self);
        let (headline, sentence) = match self.is_read() {
            false => (t!(vote::which_bit, number = self.read_so_far() + 1), t!(vote::rule)),
            true if self.is_fooled() => (t!(vote::fooled).into(), t!(vote::be_the_noise)),
            true => (t!(vote::fool_it).into(), t!(vote::be_the_noise)),
        };
        let buttons = html! {
            if self.is_read() {
                <Actions>
                    <Button
                        action="next"
                        label={t!(vote::new_message)}
                        single=true
                        onclick={sending(send, Action::NewMessage)}
                    />
                </Actions>
            } else {
                {bit_answers("vote", &send.reform(Action::Answer))}
            }
        };
        Scene {
            class: "bits-stage",
            headline,
            sentence: sentence.into(),
            news: reply.text.clone(),
            play: html! {
                <>
                    {picture(self, send)}
                    {tools(send, Some(self.reveal), Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    {around_reply(self.is_read(), buttons, reply.html(Character::Guesser))}
                    if self.reveal == Shown::All { {working(self)} }
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let load = send.reform(Action::Load);
        html! {
            <>
                <Typing
                    input="bits"
                    help={t!(vote::typing_help)}
                    position={bits::write(self.received)}
                    apply={move |typed: String| read_threes(&typed).map(|reading| load.emit(reading))}
                />
                if let Some(reading) = self.loaded.as_ref() {
                    {what_was_read(&refusals::bits_read(reading))}
                }
            </>
        }
    }
}

/// Each bit's three copies stand in a column, over their vote.
fn picture(state: &Vote, send: &Callback<Action>) -> Html {
    let (voted, is_read, next) = (state.received.voted(), state.is_read(), state.read_so_far());
    let mut grid = BitGrid {
        name: t!(vote::copies),
        rows: (1..=3u8)
            .map(|number| Name::new(t!(vote::copy, number)))
            .chain([Name::new(t!(vote::reads))])
            .collect(),
        columns: Name::of_bits(voted.count()),
        bits: vec![Bit::default(); voted.count() * 4],
        on_press: is_read.then(|| {
            let send = send.clone();
            Callback::from(move |(copy, bit): (usize, usize)| {
                if copy < 3 {
                    send.emit(Action::Damage(bit * 3 + copy));
                }
            })
        }),
        ..BitGrid::default()
    };
    for bit in 0..voted.count() {
        let (is_lit, is_known) = (!is_read && bit == next, is_read || bit < next);
        for copy in 0..3 {
            let is_one = state.received.is_one(bit * 3 + copy);
            let ring = (is_known && is_one != state.message.is_one(bit)).then_some(Ring::Turned);
            *grid.at(copy, bit) = Bit { is_lit, ring, ..Bit::new(is_one) };
        }
        let is_slip = is_lit && state.has_slipped();
        *grid.at(3, bit) = Bit {
            is_one: if is_known {
                Some(voted.is_one(bit))
            } else {
                is_slip.then(|| state.answer.is_one(bit))
            },
            is_check: true,
            is_lit,
            ring: (is_slip || voted.is_one(bit) != state.message.is_one(bit)).then_some(Ring::Wrong),
        };
    }
    grid.html()
}

fn reply(state: &Vote) -> Reply {
    let (next, voted) = (state.read_so_far(), state.received.voted());
    let fooled = (0..voted.count()).find(|&bit| voted.is_one(bit) != state.message.is_one(bit));
    match (state.is_read(), fooled) {
        (_, Some(bit)) => Reply::to_answer(true, t!(vote::outvoted, number = bit + 1)),
        (false, _) if state.has_slipped() => {
            let majority = state.message.is_one(next);
            let copies =
                state.received.iter().skip(next * 3).take(3).filter(|&copy| copy == majority).count();
            Reply::to_answer(false, t!(vote::wrong, copies, bit = u8::from(majority)))
        }
        (false, _) if next > 0 => {
            Reply::to_answer(true, t!(vote::right, bit = u8::from(state.message.is_one(next - 1))))
        }
        (false, _) => Reply::default(),
        (true, _) => {
            let errors = (state.received.number() ^ state.message.tripled().number()).count_ones();
            let text = t!(vote::all_read, message = &bits::write(state.message), errors);
            Reply { is_right: (state.answer == state.message).then_some(true), text }
        }
    }
}

fn working(state: &Vote) -> Html {
    html! {
        <div class="card stack">
            <div class="row">
                {say(t!(vote::the_votes))}
                <b class="figure" dir="ltr" translate="no" data-value="decoded">
                    {bits::write(state.received.voted())}
                </b>
            </div>
            <p class="note">{say(t!(vote::limits))}</p>
        </div>
    }
}
