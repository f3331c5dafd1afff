//! Hamming words and parity bits as textbooks print them.

use parity_activities::{
    codes::{
        block,
        hamming::{Action, Content, Hamming, Order},
        parity,
    },
    model::{
        Activity,
        typed::bits::{self, ParityAt},
    },
    teachable::Teachable,
};
use parity_core::hamming::Verdict;

use crate::support::{opened, refusal};

fn word(state: &Hamming) -> String {
    bits::write(state.order().word(&state.now().received))
}

fn error(state: &Hamming) -> Option<u16> {
    state.single_error().map(|square| square.number())
}

#[test]
fn a_word_stays_as_it_is_printed_and_is_renumbered() {
    let mut state = opened!(Hamming, "show=code&coins=101100111011101");
    assert_eq!((error(&state), state.is_row(), state.questions().len()), (Some(5), false, 1));
    state.reduce(Action::Order(Order::Falling));
    assert_eq!((error(&state), &*word(&state), state.questions().len()), (Some(11), "101100111011101", 0));
    assert_eq!(opened!(Hamming, "show=code&coins=101100111011101&order=falling").now(), state.now());
    state.reduce(Action::Repair);
    assert_eq!(word(&state), "101110111011101");
    assert_eq!(error(&opened!(Hamming, "show=code&coins=00000001&order=falling")), Some(0));
}

#[test]
fn a_message_gives_the_shortest_word_and_stays_when_it_is_renumbered() {
    for (link, expected) in [
        ("1", "111"),
        ("1011&order=rising", "0110011"),
        ("1011&order=falling", "1010101"),
        ("1001101&order=falling", "10011100101"),
        ("10011010", "011100101010"),
    ] {
        let mut state = opened!(Hamming, &format!("show=code&message={link}"));
        assert_eq!(word(&state), expected);
        let message = state.order().message(&state.now().received);
        for order in [Order::Falling, Order::Rising] {
            state.reduce(Action::Order(order));
            state = opened!(Hamming, &state.link());
            assert_eq!(order.message(&state.now().received), message);
            assert_eq!(state.now().received.verdict(), Verdict::Intact);
        }
    }
}

#[test]
fn nothing_past_the_end_of_a_shortened_word_is_repaired_flipped_or_named() {
    let mut state = opened!(Hamming, "show=code&coins=000100001000");
    let block = state.now().received;
    assert_eq!((block.syndrome().number(), block.verdict()), (13, Verdict::TwoErrors));
    for action in [Action::Repair, Action::Click(block.syndrome())] {
        state.reduce(action);
        assert_eq!(state.now().received, block);
    }
    for _ in 0..50 {
        state.reduce(Action::Hunt(12));
        assert!(state.is_row() && error(&state).unwrap() <= 12);
    }
    for (link, name) in
        [("coins=10", "coins"), ("coins=000000000000&repaired=13", "repaired"), ("order=up", "order")]
    {
        assert_eq!(refusal(&format!("show=code&{link}")).name, name);
    }
}

#[test]
fn positions_that_are_typed_above_a_word_give_its_order() {
    for (typed, expected) in [
        ("101 0111", 6),
        ("7 6 5 4 3 2 1\n1 0 1 0 1 1 1", 2),
        ("Position\t7\t6\t5\t4\t3\t2\t1\nBit\t1\t0\t1\t0\t1\t1\t1", 2),
        ("D7,D6,D5,P4,D3,P2,P1\n1,0,1,0,1,1,1", 2),
        ("D7 D6 D5 P4 D3 P2 P1\n1 0 1 0 1 1 1", 2),
        ("12 11 10 9 8 7 6 5 4 3 2 1\n0 1 0 0 0 0 0 0 0 0 0 0", 11),
        ("1 2 3 4 5 6 7\n1 0 1 0 1 1 1", 6),
    ] {
        let mut state = opened!(Hamming, "show=code");
        state.reduce(Action::Load(
            Content::Word.read(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}")),
        ));
        assert_eq!(error(&state), Some(expected), "{typed}");
    }
    let missing = Content::Word.read("D7,D6,D5,P4,D3,P2,P1\n,0,1,0,1,1,1");
    assert_eq!(missing, Err(bits::BitsError::Count { count: 6, fewest: 7, most: 7 }));
    for (typed, count, lowest) in
        [("1 2 3 4 5 6 7 8\n0 0 1 0 0 0 0 0", 8, 0), ("6 5 4 3 2 1 0\n0 0 1 0 0 0 0", 7, 1)]
    {
        assert_eq!(Content::Word.read(typed), Err(bits::BitsError::Numbering { count, lowest }));
    }
}

#[test]
fn a_lone_parity_bit_moves_with_its_error() {
    let mut state = opened!(ParityBit, "show=parity&bits=0010&parity-at=first&given=yes&errors=11000");
    assert_eq!([state.sent(), state.received()].map(bits::write), ["10010", "01010"]);
    state.reduce(parity::Action::ParityAt(ParityAt::Last));
    assert_eq!([state.sent(), state.received()].map(bits::write), ["00101", "10100"]);
}

#[test]
fn a_parity_column_that_is_put_first_leaves_received_bits_and_typed_data_as_they_are() {
    for (stage, typed, expected) in [
        ("find", bits::read_block("101,011,111"), "101,011,111"),
        ("add", bits::read_data("10,11"), "010,011,000"),
    ] {
        let mut state = opened!(CardTrick, &format!("show=block&stage={stage}"));
        state.reduce(block::Action::ParityAt(ParityAt::First));
        state.reduce(block::Action::Load(typed.unwrap()));
        assert_eq!(
            (&*bits::write_block(&state.block, "", ","), state.layout.parity_at),
            (expected, ParityAt::First)
        );
    }
}
