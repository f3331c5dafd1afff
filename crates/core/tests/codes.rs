use parity_core::{
    Bits, Parity,
    block::{ParityBlock, Verdict},
    line::{Code, Fate, Odds},
};

const CODES: [Code; 5] = [Code::Bare, Code::ParityBit, Code::Block, Code::Voting, Code::Hamming];

fn bits(text: &str) -> Bits {
    text.bytes().map(|digit| digit == b'1').collect()
}

#[test]
fn a_parity_bit_notices_just_the_odd_numbers_of_errors() {
    assert_eq!([Parity::Even, Parity::Odd].map(|parity| parity.bit_for(bits("1000011"))), [true, false]);
    for parity in [Parity::Even, Parity::Odd] {
        for data in (0..128).map(|number| Bits::of_number(number, 7)) {
            let sent = data.followed_by(parity.bit_for(data));
            assert_eq!(sent.iter().filter(|&bit| bit).count() % 2 == 1, parity == Parity::Odd);
            for errors in 0..256u32 {
                let received = (0..8).filter(|index| errors >> index & 1 == 1).fold(sent, Bits::turned);
                assert_eq!(parity.holds(received), errors.count_ones().is_multiple_of(2));
            }
        }
    }
}

/// The verdicts on every way to turn `errors` of the cards from `from` on, with whether the blamed card is innocent.
fn tally(sent: &ParityBlock, block: ParityBlock, errors: usize, from: usize, counts: &mut [usize; 4]) {
    if errors > 0 {
        return (from..36)
            .for_each(|card| tally(sent, block.turned(card / 6, card % 6), errors - 1, card + 1, counts));
    }
    counts[match block.verdict(Parity::Even) {
        Verdict::Intact => 0,
        Verdict::OneError { row, column } if block.is_one(row, column) != sent.is_one(row, column) => 1,
        Verdict::OneError { .. } => 2,
        Verdict::SeveralErrors => 3,
    }] += 1;
}

#[test]
fn the_card_trick_is_fooled_as_often_as_counting_says() {
    let sent = ParityBlock::from_fn(6, 6, |row, column| (row * 5 + column * column) % 3 == 0)
        .unwrap()
        .completed(Parity::Even);
    let counts = |errors| {
        let mut counts = [0; 4];
        tally(&sent, sent, errors, 0, &mut counts);
        counts
    };
    assert_eq!(counts(1), [0, 36, 0, 0]);
    assert_eq!(counts(2), [0, 0, 0, 630]);
    assert_eq!(counts(3), [0, 0, 900, 7140 - 900]);
    assert_eq!(counts(4), [225, 0, 0, 58_905 - 225]);
}

#[test]
fn every_shape_locates_any_one_error_under_either_parity() {
    for (rows, columns) in (2..=16).flat_map(|rows| (2..=16).map(move |columns| (rows, columns))) {
        for parity in [Parity::Even, Parity::Odd] {
            let data =
                ParityBlock::from_fn(rows, columns, |row, column| (row * 7 + column * 3) % 5 < 2).unwrap();
            let sent = data.completed(parity);
            let last_row_ones = (0..columns).filter(|&column| sent.is_one(rows - 1, column)).count();
            assert_eq!(sent.checks_last_row(parity), (last_row_ones % 2 == 1) == (parity == Parity::Odd));
            assert_eq!(sent.verdict(parity), Verdict::Intact);
            for (row, column) in (0..rows * columns).map(|index| (index / columns, index % columns)) {
                assert!(
                    row == rows - 1
                        || column == columns - 1
                        || sent.is_one(row, column) == data.is_one(row, column)
                );
                assert_eq!(sent.turned(row, column).verdict(parity), Verdict::OneError { row, column });
            }
        }
    }
    assert_eq!(
        [(1, 5), (5, 17)].map(|(rows, columns)| ParityBlock::from_fn(rows, columns, |_, _| true)),
        [None; 2]
    );
}

#[test]
fn voting_repairs_one_error_and_is_fooled_by_two() {
    assert_eq!(bits("10").tripled(), bits("111000"));
    assert_eq!(bits("000001010100011101110111").voted(), bits("00001111"));
}

#[test]
fn a_piece_meets_the_same_fate_whatever_it_says() {
    for code in CODES {
        for (pattern, survives) in (0..).zip(code.survivals()) {
            for piece in (0..16).map(|number| Bits::of_number(number, 4)) {
                let (read, fate) = code.send(piece, Bits::of_number(pattern, code.length()));
                assert_eq!(fate <= Fate::Repaired, survives);
                assert!(fate == Fate::Noticed || (read == piece) == survives);
            }
        }
    }
}

#[test]
fn the_chances_are_those_that_each_code_has_by_hand() {
    let tenths_of_a_percent = |code| (Odds::of(code).chance(0.05, 1) * 1000.0).round() as u32;
    assert_eq!([Code::Bare, Code::Hamming, Code::Voting].map(tenths_of_a_percent), [815, 956, 971]);
    for noise in [0.0, 0.01, 0.2f64] {
        let clean = 1.0 - noise;
        let at_most_one = |bits: i32| clean.powi(bits) + f64::from(bits) * noise * clean.powi(bits - 1);
        for (code, chance) in [
            (Code::Bare, clean.powi(4)),
            (Code::ParityBit, clean.powi(5)),
            (Code::Voting, at_most_one(3).powi(4)),
            (Code::Hamming, at_most_one(7)),
            (Code::Block, at_most_one(9)),
        ] {
            assert!((Odds::of(code).chance(noise, 3) - chance.powi(3)).abs() < 1e-12, "{code:?} at {noise}");
        }
    }
}

#[test]
fn without_its_added_bits_each_code_sends_the_piece_itself() {
    for code in CODES {
        for piece in (0..16).map(|number| Bits::of_number(number, 4)) {
            let sent = code.encode(piece);
            let kept = (0..sent.count()).filter(|&place| !code.adds(place)).map(|place| sent.is_one(place));
            assert_eq!(kept.collect::<Bits>(), piece, "{code:?}");
        }
    }
}

#[test]
fn the_chance_and_cost_of_resending_are_those_of_following_every_try() {
    for code in CODES {
        for noise in [0.0, 0.05, 0.2f64] {
            let (mut right, mut bits, mut still_sending) = (0.0, 0.0, 1.0);
            while still_sending > 1e-15 {
                let tried = std::mem::take(&mut still_sending);
                bits += tried * code.length() as f64;
                for errors in (0..1 << code.length()).map(|pattern| Bits::of_number(pattern, code.length())) {
                    let chance: f64 =
                        errors.iter().map(|hit| if hit { noise } else { 1.0 - noise }).product();
                    let piece = Bits::of_number(0b1101, 4);
                    match code.send(piece, errors) {
                        (_, Fate::Noticed) => still_sending += tried * chance,
                        (read, _) if read == piece => right += tried * chance,
                        _ => {}
                    }
                }
            }
            let odds = Odds::with_resending(code);
            assert!((odds.chance(noise, 2) - right * right).abs() < 1e-10, "{code:?} at {noise}");
            assert!((odds.average_bits(noise, 2) - 2.0 * bits).abs() < 1e-10, "{code:?} at {noise}");
            assert_eq!(Odds::of(code).average_bits(noise, 2), 2.0 * code.length() as f64);
        }
    }
    assert_eq!(Odds::with_resending(Code::ParityBit).chance(1.0, 1), 0.0);
}
