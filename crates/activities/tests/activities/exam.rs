use std::collections::BTreeSet;

use parity_activities::{
    model::{Named, dice::Dice, typed::bits},
    questions::{
        Level, Mistake, Question, Topic,
        attempt::{Action, Attempt, Refusal},
        exam::Exam,
        generate, mark,
    },
};
use parity_core::Parity;

use crate::check_questions::by_hand;

/// The bits as a pupil sees them: a row, or a three, to a word.
pub fn written(exam: &Exam) -> Vec<String> {
    match exam {
        Exam::ParityBit(row, _) | Exam::WhichParity(row) => vec![bits::write(*row)],
        Exam::Check(data) => data.values().iter().map(u8::to_string).collect(),
        Exam::Block(block, _) => (0..block.rows()).map(|row| bits::write(block.row(row))).collect(),
        Exam::Vote(row) => bits::write(*row)
            .as_bytes()
            .chunks(3)
            .map(|three| String::from_utf8_lossy(three).into())
            .collect(),
    }
}

fn passes(line: &str, parity: Parity) -> bool {
    line.matches('1').count() % 2 == usize::from(parity == Parity::Odd)
}

/// Every answer is tried on the written bits, without the core.
pub fn right_answers(exam: &Exam) -> Vec<u16> {
    let rows = written(exam);
    let is_right = |&answer: &u16| match *exam {
        Exam::ParityBit(_, parity) => answer < 2 && passes(&format!("{}{answer}", rows[0]), parity),
        Exam::Check(data) => answer == by_hand(&data).0,
        Exam::WhichParity(_) => usize::from(answer) == rows[0].matches('1').count() % 2,
        Exam::Block(_, parity) => {
            let place = (usize::from(answer / 10), usize::from(answer % 10));
            let mended = |byte: usize, bit: usize| {
                if (&rows[byte - 1][bit - 1..bit] == "1") != ((byte, bit) == place) { '1' } else { '0' }
            };
            let across = (1..=rows.len()).map(|byte| (1..=8).map(|bit| mended(byte, bit)).collect());
            let down = (1..=8).map(|bit| (1..=rows.len()).map(|byte| mended(byte, bit)).collect());
            across.chain(down).all(|line: String| passes(&line, parity))
        }
        Exam::Vote(_) => {
            let message = format!("{answer:0width$b}", width = rows.len());
            message.len() == rows.len()
                && message.chars().zip(&rows).all(|(bit, three)| three.matches(bit).count() >= 2)
        }
    };
    (0..256).filter(is_right).collect()
}

fn exams(topic: Topic, level: Level) -> Vec<Exam> {
    let mut dice = Dice::new(14);
    let exam = |_| match generate(topic, level, &mut dice) {
        Question::Exam(exam) => exam,
        other => panic!("{other:?}"),
    };
    (0..300).map(exam).collect()
}

/// What each usual mistake gives, worked out on the written bits.
fn slips(exam: &Exam) -> Vec<(Mistake, u16)> {
    let right = right_answers(exam)[0];
    let believing = |pick: fn(&[u8]) -> u8| {
        written(exam).iter().fold(0, |number, three| number * 2 + u16::from(pick(three.as_bytes()) == b'1'))
    };
    match exam {
        Exam::ParityBit(..) | Exam::WhichParity(_) => Vec::new(),
        Exam::Check(data) => by_hand(data).1,
        Exam::Block(..) => vec![
            (Mistake::Swapped, right % 10 * 10 + right / 10),
            (Mistake::CountedFromZero, right - 11),
            (Mistake::CountedFromRight, right / 10 * 10 + 9 - right % 10),
        ],
        Exam::Vote(_) => vec![
            (Mistake::FirstCopy, believing(|three| three[0])),
            (
                Mistake::OddOneOut,
                believing(|three| {
                    *three
                        .iter()
                        .min_by_key(|&bit| three.iter().filter(|&other| other == bit).count())
                        .unwrap()
                }),
            ),
        ],
    }
}

#[test]
fn each_has_one_answer_and_a_mistake_is_named_only_when_it_alone_fits() {
    for topic in [Topic::ParityBit, Topic::Block, Topic::Vote] {
        for exam in Level::ALL.iter().flat_map(|&level| exams(topic, level)) {
            assert_eq!(right_answers(&exam), [exam.solution()], "{exam:?}");
            let slips = slips(&exam);
            for answer in (0..256).chain([9999]).filter(|&answer| answer != exam.solution()) {
                let fitting: Vec<_> = slips.iter().filter(|&&(_, given)| given == answer).collect();
                let expected = if let [&(only, _)] = fitting[..] { only } else { Mistake::Unexplained };
                assert_eq!(mark(&Question::Exam(exam), answer), Err(expected), "{answer} for {exam:?}");
            }
        }
    }
}

#[test]
fn the_error_is_in_a_numbered_byte_and_every_vote_has_one() {
    for &level in Level::ALL {
        let blocks = exams(Topic::Block, level);
        let bytes: BTreeSet<_> = blocks.iter().map(|exam| usize::from(exam.solution() / 10)).collect();
        assert_eq!(bytes, (1..written(&blocks[0]).len()).collect());
        for exam in exams(Topic::Vote, level) {
            assert!(written(&exam).iter().any(|three| three != "000" && three != "111"), "{exam:?}");
        }
    }
}

fn checked(exam: Exam, entries: &[Action]) -> Result<u16, Option<Refusal>> {
    let mut attempt = Attempt::new(Question::Exam(exam));
    entries.iter().cloned().chain([Action::Check]).for_each(|action| attempt.reduce(action));
    attempt.given.ok_or(attempt.refusal)
}

#[test]
fn a_message_needs_every_bit_with_its_leading_zeros() {
    let exam = Exam::Vote(bits::read("010 110 101", 9, 9).unwrap().value);
    let typed = |text: &str| checked(exam, &[Action::Type(text.into())]);
    assert_eq!([typed("011"), typed(" 0 1 1."), typed("０１１")], [Ok(3); 3]);
    assert_eq!(["11", "3", "0011", "012", "+11"].map(typed), [Err(Some(Refusal::NotBits(3))); 5]);
    assert_eq!(typed(""), Err(Some(Refusal::Empty)));
}

#[test]
fn a_place_beyond_the_block_is_refused() {
    let exam = Exam::Block(bits::read_block("00001000 00000000 00000000").unwrap().value.block, Parity::Even);
    let typed =
        |(byte, bit): (&str, &str)| checked(exam, &[Action::Type(byte.into()), Action::TypeBit(bit.into())]);
    assert_eq!(checked(exam, &[Action::PickBit(0, 4)]), Ok(15));
    assert_eq!([("1", "5"), ("3", "8")].map(typed), [15, 38].map(Ok));
    for place in
        [("", ""), ("1", ""), ("4", "1"), ("5", "1"), ("0", "4"), ("1", "9"), ("0", "15"), ("x", "1")]
    {
        assert_eq!(typed(place), Err(Some(Refusal::NoSuchPlace { rows: 3, columns: 8 })), "{place:?}");
    }
}
