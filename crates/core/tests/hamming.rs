use parity_core::{
    Size, Square,
    hamming::{Block, Verdict},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

fn check_errors(size: Size, extended: bool, message: &[bool]) {
    let sent = Block::encode(size, extended, message.iter().copied());
    assert!(sent.message().eq(message.iter().copied()));
    assert_eq!(sent.board().heads().fold(0, |total, head| total ^ head.number()), 0);
    assert_eq!(sent.verdict(), Verdict::Intact);
    let in_use = size.squares().filter(|&square| extended || square != Square::ZERO);
    for first in in_use.clone() {
        assert_eq!(sent.turned(first).verdict(), Verdict::OneError(first));
        for second in in_use.clone().filter(|&second| second > first) {
            let expected = if extended { Verdict::TwoErrors } else { Verdict::OneError(first ^ second) };
            assert_eq!(sent.turned(first).turned(second).verdict(), expected);
        }
    }
}

#[test]
fn every_single_and_double_error_on_every_message_up_to_16_coins() {
    for (squares, length) in [(8, 4), (16, 11)] {
        for bits in 0..1u32 << length {
            let message: Vec<bool> = (0..length).map(|at| bits >> at & 1 == 1).collect();
            for extended in [false, true] {
                check_errors(Size::new(squares).unwrap(), extended, &message);
            }
        }
    }
}

#[test]
fn random_messages_in_the_larger_blocks() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (squares, length) in [(32, 26), (64, 57)].repeat(10) {
        let message: Vec<bool> = (0..length).map(|_| random.random()).collect();
        check_errors(Size::new(squares).unwrap(), random.random(), &message);
    }
}

#[test]
fn message_1101_gives_1010101_and_three_errors_look_like_one() {
    let size = Size::new(8).unwrap();
    let sent = Block::encode(size, true, [true, true, false, true]);
    assert!(sent.board().heads().map(Square::number).eq([1, 3, 5, 7]));
    let square = |number| size.square(number).unwrap();
    assert_eq!(
        sent.turned(square(1)).turned(square(2)).turned(square(4)).verdict(),
        Verdict::OneError(square(7))
    );
}

#[test]
fn a_word_of_any_length_gets_the_verdict_of_trying_every_single_flip() {
    for length in (3..=13usize).filter(|length| !length.is_power_of_two()) {
        let is_intact = |word: usize| {
            (1..=length).filter(|at| word >> (at - 1) & 1 == 1).fold(0, |sum, at| sum ^ at) == 0
        };
        for word in 0..1usize << length {
            let block = Block::from_word(length, (0..length).map(|index| word >> index & 1 == 1)).unwrap();
            let cure = block.squares().find(|square| is_intact(word ^ 1 << (square.number() - 1)));
            let expected = if is_intact(word) {
                Verdict::Intact
            } else {
                cure.map_or(Verdict::TwoErrors, Verdict::OneError)
            };
            assert_eq!(block.verdict(), expected);
            assert_eq!(Block::encode_word(length, block.message()) == Some(block), is_intact(word));
        }
    }
    assert_eq!([0, 2, usize::MAX].map(|length| Block::from_word(length, [])), [None; 3]);
}

#[test]
fn the_shortest_word_holds_the_message_and_no_more() {
    for bits in 1..=57 {
        let word = Block::encode_word(parity_core::hamming::shortest_word(bits), [true; 64]).unwrap();
        assert!(
            !word.is_extended() && word.verdict() == Verdict::Intact && word.message().eq(vec![true; bits])
        );
    }
}
