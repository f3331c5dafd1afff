//! The ladder of codes, the bottles and the hats.

use parity_activities::{
    codes::{
        block::{self, Stage, View},
        send::{self, CODES, Kind, Line, TRIALS},
    },
    groups::{
        bottles::Part,
        hats::{self, Hats},
    },
    model::{
        Activity, Named,
        dice::Dice,
        link::{Params, Shown},
        typed::{
            bits::{self, BitsError},
            coins::CoinsError,
        },
    },
};
use parity_core::{
    Parity,
    block::Verdict,
    line::{Code, Fate},
};

use crate::support::{open, opened};

#[test]
fn a_damaged_link_is_refused_by_name() {
    for (link, name) in [
        ("show=parity&bits=10201", "bits"),
        ("show=parity&bits=101&parity=both", "parity"),
        ("show=parity&bits=101&errors=01", "errors"),
        ("show=block&rows=101,01", "rows"),
        ("show=block&rows=101", "rows"),
        ("show=block&rows=11,11&answer=2,0", "answer"),
        ("show=block&rows=11,11&stage=fool&sent=111,111", "sent"),
        ("show=block&rows=10,11&stage=turn", "rows"),
        ("show=vote&bits=1100", "bits"),
        ("show=vote&bits=111000&answer=01", "answer"),
        ("show=send&noise=21", "noise"),
        ("show=send&text=中中中中中中中中中中中", "text"),
        ("show=bottles&bottles=1", "bottles"),
        ("show=bottles&bottles=1025", "bottles"),
        ("show=bottles&bottles=8&poisoned=8", "poisoned"),
        ("show=hats&hats=1", "hats"),
        ("show=hats&hats=101&slip=3", "slip"),
        ("show=hats&hats=101&guesses=10", "guesses"),
        ("show=hats&hats=101&guesses=100&slip=0", "slip"),
        ("show=hats&hats=101&you=1&slip=1&answer=0", "slip"),
    ] {
        assert_eq!(open(link).err().map(|error| error.name), Some(name), "{link}");
    }
}

#[test]
fn a_block_is_read_as_people_write_it() {
    for typed in [
        "101\n011\n110",
        "1 0 1\r\n0 1 1\r\n1 1 0\r\n",
        "101 011 110",
        "101,011,110",
        "101/011/110",
        "1\t0\t1\n0\t1\t1\n1\t1\t0",
        "1;0;1\n0;1;1\n\n1;1;0",
        "Received\n1,0,1\n0,1,1\n1,1,0",
        "\u{FEFF}１０１\n０１１\n１１０",
        "| 1 | 0 | 1 |\n| 0 | 1 | 1 |\n| 1 | 1 | 0 |",
        "Byte 1\t1\t0\t1\nByte 2\t0\t1\t1\nParity byte\t1\t1\t0",
        "\tBit 1\tBit 2\tParity bit\nByte 0\t1\t0\t1\nByte 1\t0\t1\t1\nParity byte\t1\t1\t0",
        "Byte 1 1 0 1\nByte 2 0 1 1\nParity byte 1 1 0",
        " Byte 1 , 1 , 0 , 1\nByte 2,0,1,1\nParity byte,1,1,0",
        "Byte 1: 101\nByte 2: 011\nParity: 110",
    ] {
        let block = bits::read_block(typed).unwrap_or_else(|error| panic!("{typed}: {error:?}")).value.block;
        assert_eq!(bits::write_block(&block, "", ","), "101,011,110", "{typed}");
    }
    let slip = CoinsError::Unreadable { found: "x".into(), row: 2, coin: 3 };
    assert_eq!(
        bits::read_block("Byte 1: 1010\nByte 2: 01x0\nParity: 1100").err(),
        Some(BitsError::Unreadable(slip))
    );
    assert_eq!(bits::read_block("1 0 1").err(), Some(BitsError::Shape { rows: 1, columns: 3 }));
    assert_eq!(bits::read_block(&"10\n".repeat(17)).err(), Some(BitsError::Shape { rows: 17, columns: 2 }));
}

#[test]
fn the_computer_finds_any_card_in_any_shape_under_either_parity() {
    for (rows, columns) in [(2, 2), (2, 3), (6, 6), (9, 8), (16, 16)] {
        for &parity in Parity::ALL {
            let mut laid = opened!(CardTrick, "show=block");
            for action in [
                block::Action::Resize(rows, columns),
                block::Action::Parity(parity),
                block::Action::Finish(Stage::Lay),
            ] {
                laid.reduce(action);
            }
            for (row, column) in (0..rows * columns).map(|index| (index / columns, index % columns)) {
                let mut state = laid.clone();
                state.reduce(block::Action::Press(row, column));
                assert_eq!(state.verdict(), Verdict::OneError { row, column });
            }
        }
    }
    let typed = opened!(CardTrick, "show=block&rows=101,011,110");
    assert_eq!((typed.stage, typed.view, typed.shows_working()), (Stage::Find, View::Cards, false));
}

#[test]
fn a_seed_keeps_its_noise() {
    let line = opened!(Send, "show=send&noise=10&seed=1").line;
    let arrivals = CODES.map(|code| line.arrival(b"Parity", code));
    let counts = arrivals.each_ref().map(|arrival| {
        let flips = |fate| -> usize {
            arrival.pieces.iter().filter(|piece| piece.fate == fate).map(|piece| piece.errors.ones()).sum()
        };
        (arrival.bits_sent(), flips(Fate::Repaired), flips(Fate::Noticed), flips(Fate::Missed))
    });
    assert_eq!(counts, [(48, 0, 0, 4), (60, 0, 4, 2), (84, 4, 0, 4), (108, 4, 4, 0), (144, 14, 0, 2)]);
    assert_eq!(CODES.map(|code| line.successes(6, code, &[5])[0]), [102, 48, 595, 415, 701]);
}

#[test]
fn what_is_counted_as_whole_is_the_message_and_the_trials_follow_the_curve() {
    for (code, resends) in CODES.into_iter().flat_map(|code| [(code, false), (code, true)]) {
        let line = Line { noise: 5, seed: 1, resends };
        let whole = (0..TRIALS as u32).filter(|&seed| {
            let arrival = Line { seed, ..line }.arrival(b"Hi", code);
            assert!(
                arrival.pieces.iter().any(|piece| piece.fate == Fate::Noticed)
                    || arrival.is_right() == (arrival.bytes == b"Hi")
            );
            arrival.is_right()
        });
        let expected = line.odds(code).chance(0.05, 4) * TRIALS as f64;
        // Three standard deviations are at most 48.
        for count in [whole.count(), line.successes(2, code, &[5])[0]] {
            assert!((count as f64 - expected).abs() < 48.0, "{code:?}: {count} and {expected}");
        }
        assert_eq!(Line { noise: 0, ..line }.arrival("é中".as_bytes(), code).bytes, "é中".as_bytes());
    }
}

#[test]
fn the_bits_in_a_lane_are_the_coded_message_with_the_flips() {
    let as_text = |code, noise| -> Vec<String> {
        let pieces = Line { noise, seed: 4, resends: false }.arrival(&[0b1101_0001], code).pieces;
        let sent = |piece: &send::Piece| piece.received.number() ^ piece.errors.number();
        pieces.iter().map(|piece| format!("{:01$b}", sent(piece), piece.received.count())).collect()
    };
    for (code, sent) in send::CODES.into_iter().zip([
        ["1101", "0001"],
        ["11011", "00011"],
        ["1010101", "1101001"],
        ["110011101", "000011011"],
        ["111111000111", "000000000111"],
    ]) {
        assert_eq!([as_text(code, 0), as_text(code, 20)], [sent; 2], "{code:?}");
    }
    let bare = Line { noise: 20, seed: 4, resends: false }.arrival(&[0; 32], Code::Bare);
    let ones: u32 = bare.bytes.iter().map(|byte| byte.count_ones()).sum();
    assert!(ones > 0);
    assert_eq!((bare.bits_sent(), bare.bits_flipped()), (256, ones as usize));
}

#[test]
fn resending_keeps_the_first_tries_and_ends_when_nothing_is_noticed() {
    for code in CODES {
        let (mut bits, message) = (0, [0x5A; 32]);
        let line = Line { noise: send::MOST_NOISE, seed: 0, resends: true };
        for seed in 0..100 {
            let [once, resent] =
                [false, true].map(|resends| Line { seed, resends, ..line }.arrival(&message, code));
            for (once, resent) in once.pieces.iter().zip(&resent.pieces) {
                assert_eq!(resent.tries().next(), Some(&once.errors));
                assert_eq!(resent.rejected.is_empty(), once.fate != Fate::Noticed);
                assert_ne!(resent.fate, Fate::Noticed);
            }
            assert_eq!(resent.bits_sent(), (64 + resent.requests()) * code.length());
            bits += resent.bits_sent();
        }
        assert!((bits as f64 / line.odds(code).average_bits(0.2, 6400) - 1.0).abs() < 0.03, "{code:?}");
    }
}

#[test]
fn a_link_resends_unless_it_says_not_to_or_has_only_a_seed() {
    let resends = ["", "&text=Hi", "&seed=3&resend=yes", "&resend=no", "&seed=3"].map(|link| {
        let state = opened!(Send, &format!("show=send{link}"));
        assert_eq!(opened!(Send, &state.link()).line, state.line);
        state.line.resends
    });
    assert_eq!(resends, [true, true, true, false, false]);
}

#[test]
fn only_a_bare_link_opens_on_the_picture_or_with_the_parity_bit_given() {
    let kinds = ["", "&noise=5", "&text=Hi"].map(|link| opened!(Send, &format!("show=send{link}")).kind);
    assert_eq!(kinds, [Kind::Picture, Kind::Word, Kind::Word]);
    let is_set = ["", "&bits=101", "&parity=odd", "&bits=101&given=yes"]
        .map(|link| opened!(ParityBit, &format!("show=parity{link}")).is_set());
    assert_eq!(is_set, [true, false, false, true]);
}

#[test]
fn a_word_that_is_too_long_is_kept_and_not_sent() {
    let mut state = opened!(Send, "show=send&text=Hi");
    for action in [send::Action::Type("中".repeat(11)), send::Action::Send] {
        state.reduce(action);
    }
    assert_eq!((state.refusal(), state.reveal, state.kind), (Some(33), Shown::None, Kind::Word));
}

#[test]
fn the_pupil_sees_only_the_hats_in_front_and_the_rule_gives_their_own() {
    for line in 0..32 {
        for you in 1..5 {
            let state = opened!(Hats, &format!("show=hats&hats={line:05b}&you={you}"));
            for wearer in 0..5 {
                let hat = line >> (4 - wearer) & 1 == 1;
                assert_eq!(state.hat(wearer), (wearer > you).then_some(hat));
                assert_eq!(state.called(wearer).is_some(), wearer < you);
                assert!(wearer != you || state.rule_for_you() == hat);
            }
        }
    }
}

#[test]
fn a_bare_line_guesses_until_it_is_given_the_plan() {
    let wrong = |state: &Hats| {
        (0..6).filter(|&wearer| wearer != state.you && state.called(wearer) != state.hat(wearer)).count()
    };
    for seed in 0..50 {
        let mut dice = Dice::new(seed);
        let mut state = Hats::open(&Params::parse(""), &mut dice).unwrap();
        state.reduce(hats::Action::Call(seed % 2 == 0), &mut dice);
        assert_eq!((state.has_plan(), state.called(1)), (false, Some(seed % 2 == 0)));
        assert!(matches!(wrong(&state), 2 | 3), "{}", state.link());
        state.reduce(hats::Action::Plan(true), &mut dice);
        state.reduce(hats::Action::Call(state.rule_for_you()), &mut dice);
        assert!((1..6).all(|wearer| state.called(wearer) == state.hat(wearer)), "{}", state.link());
    }
    for link in ["hats=101", "reveal=all", "slip=0", "hint=yes", "answer=1"] {
        assert!(opened!(Hats, &format!("show=hats&{link}")).has_plan(), "{link}");
    }
}

#[test]
fn a_tested_plan_shows_the_bottles_that_it_confuses_and_reading_hides_the_poison() {
    let suspects = |link: &str| opened!(Bottles, &format!("show=bottles&{link}")).suspects();
    assert_eq!(suspects("plan=000011110011001101010100&checked=yes"), [6, 7]);
    assert_eq!(suspects("bottles=8&poisoned=3&answer=3"), [3]);
    for link in ["plan=000011110011001101010100", "bottles=8&poisoned=3", "bottles=8&poisoned=3&answer=2"] {
        assert!(suspects(link).is_empty(), "{link}");
    }
}

#[test]
fn any_plan_that_gives_each_bottle_its_own_strips_works() {
    let confused = |plan: &str| opened!(Bottles, &format!("show=bottles&plan={plan}")).confused();
    assert_eq!(confused("111100001100110010101010"), None);
    assert_eq!(confused("000011110011001101010100"), Some((6, 7)));
    assert_eq!(opened!(Bottles, "show=bottles&bottles=1000").part, Part::Read);
}

#[test]
fn a_change_of_parity_or_part_keeps_the_puzzle() {
    let after = |link: &str, action| {
        let mut state = opened!(CardTrick, &format!("show=block&{link}"));
        state.reduce(action);
        bits::write_block(&state.block, "", ",")
    };
    assert_eq!(after("rows=001,011,110", block::Action::Parity(Parity::Odd)), "001,011,110");
    assert_eq!(after("rows=100,010,001", block::Action::Parity(Parity::Odd)), "100,010,001");
    assert_eq!(after("rows=001,011,110", block::Action::Start(Stage::Fool)), "101,011,110");
    assert_eq!(after("rows=001,011,110", block::Action::Start(Stage::Add)), "100,010,000");
    assert_eq!(after("stage=add", block::Action::Load(bits::read_data("10\n11").unwrap())), "100,110,000");
}
