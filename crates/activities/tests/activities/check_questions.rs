//! Questions on check digits and sums, against arithmetic that does not use the core.

use std::collections::BTreeSet;

use parity_activities::{
    learn::{
        result_code::Submission,
        short_code::{ShortCode, Work},
    },
    model::{Named, dice::Dice},
    questions::{
        Level, Mistake, Question, Topic,
        attempt::{Attempt, Refusal},
        check::Data,
        exam::Exam,
        fitting_mistakes, generate, lettered, mark,
    },
};
use parity_core::check_digit::Scheme;

use crate::support::{marked, opened};

const BARCODE: &str = "check-digit..9.7.8.0.3.0.6.4.0.6.1.5";
const ISBN: &str = "check-digit..0.8.0.4.4.2.9.5.7";
const BYTES: &str = "sum..200.100.7";

fn read(written: &str) -> Question {
    Question::read(written).unwrap()
}

fn data_of(question: Question) -> Data {
    let Question::Exam(Exam::Check(data)) = question else { panic!("{question:?}") };
    data
}

fn generated(topic: Topic, level: Level) -> Vec<Question> {
    let mut dice = Dice::new(27);
    (0..200).map(|_| generate(topic, level, &mut dice)).collect()
}

fn all_generated() -> impl Iterator<Item = Question> {
    let of_topic = |topic| Level::ALL.iter().flat_map(move |&level| generated(topic, level));
    [Topic::CheckDigit, Topic::Sum].into_iter().flat_map(of_topic)
}

fn weighted(data: &Data, weights: &[u16]) -> u16 {
    data.values().iter().zip(weights.iter().cycle()).map(|(&value, weight)| u16::from(value) * weight).sum()
}

fn least_to_add(total: u16, modulus: u16) -> u16 {
    (0..).find(|added| (total + added).is_multiple_of(modulus)).unwrap()
}

/// The right answer, and what each usual mistake gives.
pub fn by_hand(data: &Data) -> (u16, Vec<(Mistake, u16)>) {
    let plain = weighted(data, &[1]);
    let (weights, reversed, modulus): (&[u16], &[u16], _) = match data.scheme {
        Scheme::Ean13 => (&[1, 3], &[3, 1], 10),
        Scheme::Isbn10 => (&[10, 9, 8, 7, 6, 5, 4, 3, 2], &[2, 3, 4, 5, 6, 7, 8, 9, 10], 11),
        Scheme::Sum => {
            let mut slips = vec![
                (Mistake::Total, plain),
                (Mistake::DividedBy255, plain % 255),
                (Mistake::Quotient, plain >> 8),
                (Mistake::Shortfall, least_to_add(plain, 256)),
                (Mistake::Xored, data.values().iter().fold(0, |all, byte| all ^ byte).into()),
            ];
            slips.extend((plain > 511).then(|| (Mistake::SubtractedOnce, plain - 256)));
            return (data.values().iter().fold(0_u8, |sum, &byte| sum.wrapping_add(byte)).into(), slips);
        }
    };
    let total = weighted(data, weights);
    let right = least_to_add(total, modulus);
    let mut slips = vec![
        (Mistake::Total, total),
        if right == 0 { (Mistake::ModulusForZero, modulus) } else { (Mistake::Remainder, total % modulus) },
        (Mistake::WeightsReversed, least_to_add(weighted(data, reversed), modulus)),
        (Mistake::NoWeights, least_to_add(plain, modulus)),
    ];
    slips.extend((modulus == 11).then(|| (Mistake::MultipleOfTen, least_to_add(total, 10))));
    (right, slips)
}

#[test]
fn no_usual_mistake_passes_for_right_and_only_those_with_weights_share_an_answer() {
    for question in all_generated() {
        let (right, slips) = by_hand(&data_of(question));
        assert_eq!(mark(&question, right), Ok(()), "{question:?}");
        for &(mistake, answer) in &slips {
            let fitting = fitting_mistakes(&question, answer);
            assert!(fitting.contains(&mistake), "{mistake:?} in {question:?}");
            assert!(fitting.len() == 1 || fitting == [Mistake::WeightsReversed, Mistake::NoWeights]);
        }
        let is_unusual = |answer: &u16| *answer != right && slips.iter().all(|(_, given)| given != answer);
        for answer in (0..300).filter(is_unusual) {
            assert_eq!(mark(&question, answer), Err(Mistake::Unexplained), "{answer} for {question:?}");
        }
    }
}

/// A barcode's answers depend only on the sums of its odd and its even places, which two digits can set.
#[test]
fn only_a_barcode_with_check_digit_0_can_tell_every_mistake_apart() {
    for pair in 0..100 {
        let digits = [[pair / 10, pair % 10], [0; 2], [0; 2], [0; 2], [0; 2], [5, 5]].concat();
        let (right, slips) = by_hand(&Data::new(Scheme::Ean13, &digits).unwrap());
        let answers: BTreeSet<u16> = slips.iter().map(|&(_, answer)| answer).chain([right]).collect();
        assert!(right == 0 || answers.len() <= slips.len(), "{digits:?}");
    }
}

#[test]
fn the_levels_rise_and_ask_for_every_digit() {
    for (&level, largest) in Level::ALL.iter().zip([3, 5, 9, 9]) {
        let all: Vec<Data> = generated(Topic::CheckDigit, level).into_iter().map(data_of).collect();
        assert_eq!(all.iter().flat_map(Data::values).max(), Some(&largest));
        assert!(level != Level::Two || all.iter().all(|data| data.values().starts_with(&[9, 7, 8])));
        let asked: BTreeSet<u16> = all.iter().map(Data::solution).collect();
        let expected =
            if level == Level::Three { (0..=10).collect() } else { [0, 1, 2, 3, 4, 6, 7, 8, 9].into() };
        assert_eq!(asked, expected);
    }
    for (&level, (count, least)) in Level::ALL.iter().zip([(2, 256), (3, 256), (4, 256), (6, 512)]) {
        for data in generated(Topic::Sum, level).into_iter().map(data_of) {
            assert!(data.values().len() == count && weighted(&data, &[1]) >= least, "{data:?}");
        }
    }
}

#[test]
fn each_has_four_letters_and_another_like_it() {
    let mut dice = Dice::new(2);
    let unusual = ["sum..0.0", "sum..10.20.30.40.50.60.70.80", "check-digit..0.0.0.0.0.0.0.0.0"].map(read);
    for question in all_generated().chain(unusual) {
        let (letters, data) = (lettered(&question), data_of(question));
        assert_eq!(letters.len(), 4, "{question:?}");
        assert!(data.is_sum() || letters.iter().all(|letter| letter.answer <= data.modulus()));
        let another = data_of(question.another(&mut dice));
        assert_eq!((another.scheme, another.values().len()), (data.scheme, data.values().len()));
    }
}

#[test]
fn they_are_written_out_whole_or_refused() {
    for (written, answer) in [(BARCODE, 7), (ISBN, 10), (BYTES, 51)] {
        assert_eq!((read(written).write().as_str(), read(written).solution()), (written, answer));
    }
    for written in [
        "check-digit..9.7.8",
        "check-digit..0.8.0.4.4.2.9.5.10",
        "check-digit.1.0.8.0.4.4.2.9.5.7",
        "sum..200",
        "sum..200.256",
        "sum..1.2.3.4.5.6.7.8.9",
    ] {
        assert_eq!(Question::read(written), None, "{written}");
    }
}

#[test]
fn ten_is_typed_in_any_way_and_a_total_is_a_wrong_answer() {
    let entered =
        |written, typed: &str| Attempt { typed: typed.into(), ..Attempt::new(read(written)) }.entered();
    for typed in ["X", " x ", "10", "Ｘ", "х", "١٠", "X."] {
        assert_eq!(entered(ISBN, typed), Ok(10), "{typed}");
    }
    assert_eq!(["7", "10", "93"].map(|typed| entered(BARCODE, typed)), [7, 10, 93].map(Ok));
    assert_eq!(["051", "101", "307"].map(|typed| entered(BYTES, typed)), [51, 101, 307].map(Ok));
    assert_eq!(entered("sum..250.250.250.250.10", "1010"), Ok(1010));
    for (written, typed) in [(BARCODE, "X"), (BARCODE, "11"), (ISBN, "12"), (BYTES, "300"), (BYTES, "-1")] {
        assert_eq!(entered(written, typed), Err(Refusal::NotANumber), "{typed}");
    }
}

#[test]
fn codes_carry_them_and_marking_names_the_mistake() {
    let paper = opened!(Assignment, "show=assignment&v=3&seed=4321&topics=check-digit,sum").paper.seeded();
    let work = Work::Homework(paper.unwrap());
    assert_eq!(ShortCode::read(&ShortCode::of(work).unwrap().to_string()).unwrap().work(), Ok(work));
    for (written, answer, mistake) in [(BARCODE, 93, Mistake::Total), (BYTES, 52, Mistake::DividedBy255)] {
        let paper = opened!(Assignment, &format!("show=assignment&ticket={written}")).paper.id();
        let code = Submission { paper, name: "Zoë".into(), variant: 0, answers: vec![answer] }.code();
        assert_eq!(marked(&code).unwrap().sets[0].mistakes[0].fitting, [mistake]);
    }
}
