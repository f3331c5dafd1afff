use parity_activities::{
    codes::parity::{Action, MOST_BITS, ParityBit},
    model::{link::Shown, typed::bits},
    session::Screen,
};
use parity_core::{Bits, Parity};
use yew::prelude::*;

use super::channel::{Channel, End, joins, revealed};
use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitRow, Name, Ring, mosaic},
        cast::Character,
        controls::{Button, flag, sending, switch},
        editor::what_was_read,
        prose::{say, verbatim},
        puzzle::{Actions, Reply, Typing, around_reply, bit_answers, tools},
        scene::{Scene, Shape},
    },
    words::{refusals, t},
};

/// A longer row takes the whole width, with the characters above and below it.
const LONGEST_BESIDE: usize = 24;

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
                        class={self.is_fooled().then_some("primary")}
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
        let (headline, sentence) = match self.is_set() {
            true => (t!(parity::sneak), t!(parity::tap_the_line, is_odd)),
            false => (t!(parity::which_bit), t!(parity::rule, is_odd)),
        };
        Scene {
            shape: Shape::Wide,
            class: "on-a-line",
            headline: headline.into(),
            sentence,
            news: reply.text.clone(),
            play: picture(self, send),
            panel: html! {
                <>
                    {around_reply(self.is_set(), buttons, reply.html(Character::Guesser))}
                    if self.reveal == Shown::All {
                        {revealed(t!(parity::parity_bit), "parity-bit", u8::from(self.bit()).to_string())}
                    }
                </>
            },
            tools: tools(send, Some(self.reveal), Action::Reveal),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let load = send.reform(Action::Load);
        let apply = move |typed: String| bits::read(&typed, 1, MOST_BITS).map(|reading| load.emit(reading));
        let places = [t!(bits::comes_last), t!(bits::comes_first)];
        let parities = [t!(bits::even), t!(bits::odd)];
        html! {
            <>
                <Typing
                    input="bits"
                    help={t!(parity::typing_help)}
                    position={bits::write(self.data)}
                    {apply}
                    extras={html!(<>{switch(t!(bits::parity), &parities, self.parity, send, Action::Parity)}{switch(t!(parity::parity_bit), &places, self.parity_at, send, Action::ParityAt)}</>)}
                />
                if let Some(reading) = self.loaded.as_ref() {
                    {what_was_read(&refusals::bits_read(reading))}
                }
            </>
        }
    }
}

fn picture(state: &ParityBit, send: &Callback<Action>) -> Html {
    let (length, is_set) = (state.data.count(), state.is_set());
    let at = state.parity_index();
    let in_data = move |index: usize| index - usize::from(index > at);
    let row = |name, row, bit: &dyn Fn(usize) -> Bit, on_press| {
        let cell = |index: usize| {
            let place = if index == at {
                t!(parity::parity_bit).into()
            } else {
                t!(bits::bit, number = in_data(index) + 1)
            };
            (Bit { is_check: index == at, ..bit(index) }, Name::spoken(place))
        };
        BitRow { name, row, cells: (0..=length).map(cell).collect(), on_press, ..BitRow::default() }
    };
    let sent =
        if is_set { Some(state.sent()) } else { state.answer.map(|bit| state.joined(state.data, bit)) };
    let received = is_set.then(|| state.received());
    let sent_bit = |index| match index == at && !is_set {
        true => Bit {
            is_one: state.answer,
            is_lit: true,
            ring: state.answer.map(|_| Ring::Wrong),
            ..Bit::default()
        },
        false => Bit::new(state.sent().is_one(index)),
    };
    let received_bit = |index| Bit {
        is_one: received.map(|bits| bits.is_one(index)),
        ring: (is_set && state.errors.is_one(index)).then_some(Ring::Turned),
        ..Bit::default()
    };
    let send_flip = send.clone();
    let flip = Callback::from(move |index| {
        if index != at {
            send_flip.emit(Action::FlipData(in_data(index)))
        }
    });
    let sender = End {
        bits: row(t!(parity::sent), 0, &sent_bit, Some(flip)),
        below: html!(<p class="under-parity" data-first={flag(at == 0)}>{say(t!(parity::parity_bit))}</p>),
        ..counted(sent, state.parity)
    };
    let receiver = End {
        bits: row(t!(parity::received), 1, &received_bit, is_set.then(|| send.reform(Action::Damage))),
        ..counted(received, state.parity)
    };
    let class = if length < LONGEST_BESIDE { "paired beside-ends" } else { "paired" };
    html!(<Channel {class} width={(length + 1).to_string()} {sender} {receiver} />)
}

/// The ones from the left, two by two, and the one that is left over.
fn pair_off(bits: Bits) -> (Vec<[usize; 2]>, Option<usize>) {
    let ones: Vec<usize> = (0..bits.count()).filter(|&index| bits.is_one(index)).collect();
    let (pairs, left_over) = ones.as_chunks();
    (pairs.to_vec(), left_over.first().copied())
}

/// The arcs over a row and its count, once all of its bits are known.
fn counted(bits: Option<Bits>, parity: Parity) -> End {
    let row = bits.unwrap_or_default();
    let ((pairs, left_over), fails) = (pair_off(row), !parity.holds(row));
    let arcs = pairs.iter().map(|[from, to]| format!("M{from}.5 10C{from}.5 0 {to}.5 0 {to}.5 10")).collect();
    let above = html! {
        <div class="pairs" data-odd-one={flag(fails)}>
            {joins(row.count().max(1), arcs, String::new())}
            if let Some(index) = left_over {
                <p ~style={format!("--at:{index}.5")}>{say(t!(parity::left_over))}</p>
            }
        </div>
    };
    let tally = html! {
        if bits.is_some() {
            <p class="ones" data-odd-one={flag(fails)}>
                {say(t!(parity::counted_ones, ones = row.ones()))}
                <b>
                    {say(if left_over.is_some() { t!(common::odd) } else { t!(common::even) })}
                    {verbatim(if fails { " ✕" } else { " ✓" })}
                </b>
            </p>
        }
    };
    End { above, tally, ..End::default() }
}

fn reply(state: &ParityBit) -> Reply {
    let (errors, is_odd) = (state.errors.ones(), state.parity == Parity::Odd);
    match (state.is_set(), state.answer) {
        (false, None) => Reply::remark(t!(parity::pair_them)),
        (false, Some(bit)) => {
            let ones = state.data.followed_by(bit).ones();
            Reply::to_answer(false, t!(parity::wrong_bit, bit = u8::from(bit), ones, is_odd))
        }
        _ if state.is_fooled() => Reply::to_answer(true, t!(parity::got_past, errors, is_odd)),
        _ if errors > 0 => Reply::remark(t!(parity::caught, errors, is_odd)),
        (true, Some(bit)) if bit == state.bit() => {
            Reply::to_answer(true, t!(parity::right_bit, ones = state.sent().ones(), is_odd))
        }
        _ if state.reveal == Shown::All => {
            Reply::remark(t!(parity::working, ones = state.data.ones(), is_odd, bit = u8::from(state.bit())))
        }
        (true, _) => Reply::remark(t!(parity::looks_right, ones = state.sent().ones())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn ones_pair_off_from_the_left() {
        assert_eq!(pair_off(Bits::of_number(0b1011_1010, 8)), (vec![[0, 2], [3, 4]], Some(6)));
        assert_eq!(pair_off(Bits::of_number(0b0101, 4)), (vec![[1, 3]], None));
        assert_eq!(pair_off(Bits::of_number(0, 2)), (vec![], None));
    }

    #[test]
    fn the_receiver_speaks_of_the_parity_in_use() {
        assert_each(
            |link| reply(&open(&format!("bits=1011&given=yes&{link}"))).text,
            &[
                ("errors=00000", "I count 4 ones, so all looks well. Try to fool me!"),
                ("errors=01000", "*Caught!* A 1 has no partner, so something changed. Try a second flip."),
                (
                    "errors=01000&parity=odd",
                    "*Caught!* No 1 is left over, so something changed. Try a second flip.",
                ),
                ("errors=01001", "*✓ You fooled me.* After 2 flips, the number of ones is even again."),
                (
                    "errors=01001&parity=odd",
                    "*✓ You fooled me.* After 2 flips, the number of ones is odd again.",
                ),
            ],
        );
    }
}
