use parity_activities::{
    codes::vote::{Action, Vote, read_threes},
    model::{link::Shown, typed::bits},
    session::Screen,
};
use yew::prelude::*;

use super::channel::{Channel, End, joins, revealed};
use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::{Bit, BitRow, Name, Ring, mosaic},
        cast::Character,
        controls::{Button, sending},
        editor::what_was_read,
        puzzle::{Actions, Reply, Typing, around_reply, bit_answers, tools},
        scene::{Scene, Shape},
    },
    words::{refusals, sentences, t},
};

/// In a longer message, each bit's copies stand in a column.
const LONGEST_SIDE_BY_SIDE: usize = 8;
/// The width of three copies and the gap after them, in tenths of a bit.
const THREE_WIDE: usize = 34;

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

            true => (t!(vote::fool_it).into(), t!(vote::be_the_noise)),
        };
        let buttons = html! {
            if self.is_read() {
                <Actions>
                    <Button
                        class={self.is_fooled().then_some("primary")}
                        action="next"
                        label={t!(vote::new_message)}
                        single=true
                        onclick={sending(send, Action::NewMessage)}
                    />
                </Actions>
            } else if !is_side_by_side(self) {
                {answers(send)}
            }
        };
        Scene {
            shape: Shape::Wide,
            class: "on-a-line",
            headline,
            sentence: sentence.into(),
            news: reply.text.clone(),
            play: picture(self, send),
            panel: html! {
                <>
                    {around_reply(self.is_read(), buttons, reply.html(Character::Guesser))}
                    if self.reveal == Shown::All {
                        {revealed(t!(vote::the_votes), "decoded", bits::write(self.received.voted()))}
                    }
                </>
            },
            tools: tools(send, Some(self.reveal), Action::Reveal),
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

fn is_side_by_side(state: &Vote) -> bool {
    state.message.count() <= LONGEST_SIDE_BY_SIDE
}

fn answers(send: &Callback<Action>) -> Html {
    bit_answers("vote", &send.reform(Action::Answer))
}

fn picture(state: &Vote, send: &Callback<Action>) -> Html {
    let (voted, is_read, next) = (state.received.voted(), state.is_read(), state.read_so_far());
    let (mut sent, mut copies, mut votes) = (Vec::new(), Vec::new(), Vec::new());
    let (mut fans, mut winners, mut undecided) = (String::new(), String::new(), String::new());
    for bit in 0..voted.count() {
        let (is_lit, is_known) = (!is_read && bit == next, is_read || bit < next);
        let (meant, vote) = (state.message.is_one(bit), voted.is_one(bit));
        let (name, middle) = (t!(bits::bit, number = bit + 1), bit * THREE_WIDE + THREE_WIDE / 2);

        for copy in 0..3 {
            let (is_one, x) = (state.received.is_one(bit * 3 + copy), middle + copy * 10 - 10);
            let ring = (is_known && is_one != meant).then_some(Ring::Turned);
            let place = t!(bits::place, row = &name, column = &t!(vote::copy, number = copy + 1));
            copies.push((Bit { is_lit, ring, ..Bit::new(is_one) }, Name::spoken(place)));
            fans += &format!("M{middle} 0C{middle} 6 {x} 3 {x} 10");
            let line = format!("M{x} 0C{x} 7 {middle} 3 {middle} 10");
            if !is_known {
                undecided += &line;
            } else if is_one == vote {
                winners += &line;
            }
        }
        sent.push((
            Bit { is_one: is_known.then_some(meant), is_lit, ..Bit::default() },
            Name::spoken(name.clone()),
        ));
        let slip = (is_lit && state.has_slipped()).then(|| state.answer.is_one(bit));
        let ring = (slip.is_some() || vote != meant).then_some(Ring::Wrong);
        let is_one = is_known.then_some(vote).or(slip);
        votes.push((Bit { is_one, is_lit, ring, is_check: false }, Name::spoken(name)));
    }
    let row = |name, row, cells, on_press| BitRow { name, row, cells, on_press, ..BitRow::default() };
    let tenths = voted.count() * THREE_WIDE;
    let sender = End {
        bits: row(t!(parity::sent), 0, sent, None),
        below: joins(tenths, String::new(), fans),
        ..End::default()
    };
    let receiver = End {
        bits: row(t!(parity::received), 1, copies, is_read.then(|| send.reform(Action::Damage))),
        below: html! {
            <>
                {joins(tenths, winners, undecided)}
                {row(t!(vote::reads), 2, votes, None).html(None)}
                if !is_read && is_side_by_side(state) { {answers(send)} }
            </>
        },
        ..End::default()
    };
    let (class, width) = match is_side_by_side(state) {
        true => ("voting side-by-side beside-ends", format!("{}.{}", tenths / 10, tenths % 10)),
        false => ("voting stacked beside-ends", voted.count().to_string()),
    };
    html!(<Channel {class} {width} at={next} {sender} {receiver} />)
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
            Reply::to_answer(true, sentences(&[&t!(vote::right, number = next), t!(vote::count_them)]))
        }
        (false, _) => Reply::remark(t!(vote::count_them)),
        (true, _) => {
            let errors = (state.received.number() ^ state.message.tripled().number()).count_ones();
            let text = t!(vote::all_read, message = &bits::write(state.message), errors);
            Reply { is_right: (state.answer == state.message).then_some(true), text }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::open;

    #[test]
    fn the_reply_to_one_bit_does_not_suggest_an_answer_to_the_next() {
        let after = |link| reply(&open(link)).text;
        assert_eq!(after("bits=000101&answer=0"), after("bits=111101&answer=1"));
        assert!(after("bits=000101&answer=0").starts_with("*✓ You got bit 1.*"));
    }
}
