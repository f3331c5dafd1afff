use std::collections::BTreeSet;

use parity_activities::{
    model::{
        Named,
        dice::Dice,
        typed::{coins, piles},
    },
    questions::{
        Level, Mistake, Question, Topic,
        attempt::{self, Attempt, Refusal},
        exam::Exam,
        generate, mark, pack, usual_mistakes,
    },
    session::Screen,
};
use parity_core::{
    Board, Group, Size,
    nim::{Position, Rule},
};

use crate::{
    exam,
    support::{open, opened, samples},
};

fn many_questions() -> Vec<Question> {
    let mut dice = Dice::new(10);
    let kinds = Topic::ALL.iter().flat_map(|&topic| Level::ALL.iter().map(move |&level| (topic, level)));
    kinds.flat_map(|kind| [kind; 200]).map(|(topic, level)| generate(topic, level, &mut dice)).collect()
}

/// Worked out without the core's checksum or nim-sum.
fn right_answers(question: &Question) -> Vec<u16> {
    let xor = |numbers: &[u16]| numbers.iter().fold(0, |total, number| total ^ number);
    let heads = |board: &Board| board.heads().map(|head| head.number()).collect::<Vec<_>>();
    let wins = |sizes: &[u16], rule| match sizes.iter().max() {
        Some(0 | 1) if rule == Rule::LastLoses => sizes.iter().sum::<u16>() % 2 == 0,
        _ => xor(sizes) != 0,
    };
    vec![match *question {
        Question::Parity(board, group) => {
            heads(&board).iter().filter(|&head| head & group.value() != 0).count() as u16 % 2
        }
        Question::Binary { number, .. } => number,
        Question::Exam(exam) => return exam::right_answers(&exam),
        Question::Xor(first, second) => first.number() ^ second.number(),
        Question::Checksum(board) | Question::Turned(board) => xor(&heads(&board)),
        Question::Flip(board, key) => xor(&heads(&board)) ^ key.number(),
        Question::NimSum(position) => xor(position.piles()),
        Question::Verdict(position, rule) => wins(position.piles(), rule).into(),
        Question::Move(position, rule) => {
            return position
                .moves()
                .filter(|&chosen| !wins(position.after(chosen).unwrap().piles(), rule))
                .map(pack)
                .collect();
        }
    }]
}

#[test]
fn every_question_has_a_right_answer_and_the_marker_accepts_only_those() {
    for question in many_questions() {
        let accepted: Vec<u16> = (0..256).filter(|&answer| mark(&question, answer).is_ok()).collect();
        assert_eq!(accepted, right_answers(&question), "{question:?}");
        assert!(accepted.contains(&question.solution()));
    }
}

#[test]
fn no_simulated_mistake_is_named_as_another_and_most_can_be_told_apart() {
    let (mut simulated, mut named) = (0, 0);
    for question in many_questions() {
        for (mistake, answer) in usual_mistakes(&question) {
            let Err(diagnosis) = mark(&question, answer) else { continue };
            let is_same = diagnosis == mistake || (diagnosis, mistake) == (Mistake::Carries, Mistake::Modulo);
            assert_eq!(diagnosis.is_named(), is_same, "{question:?}");
            simulated += 1;
            named += usize::from(is_same);
        }
    }
    assert!(named * 100 > simulated * 75, "{named} of {simulated}");
}

#[test]
fn one_miscounted_group_is_never_named_as_another_mistake() {
    for question in many_questions().iter().filter(|question| question.topic() != Topic::Parity) {
        for group in question.board().iter().flat_map(|board| board.size().groups()) {
            let diagnosis = mark(question, question.solution() ^ group.value()).unwrap_err();
            assert!(
                [Mistake::Miscounted(group), Mistake::Column(group)].contains(&diagnosis),
                "{question:?}"
            );
        }
    }
    let practice = opened!(Practice, "show=practice&seed=1234&topic=checksum&level=2&question=1");
    assert_eq!(mark(&practice.attempt.question, 5), Err(Mistake::Column(Group::new(1).unwrap())));
}

#[test]
fn mistakes_worked_out_on_paper() {
    let square = |number| Size::CHESSBOARD.square(number).unwrap();
    let group = |value| Group::new(value).unwrap();
    // Heads on 7, 9, 12, 14 and 15: checksum 3.
    let board = coins::read_board("TTTTTTTHTHTTHTHH").unwrap();
    let (checksum, flip) = (Question::Checksum(board), Question::Flip(board, square(14)));
    let endgame = Question::Move(Position::new(&[1, 2]).unwrap(), Rule::LastLoses);
    let opening = Question::Move(Position::new(&[3, 4, 5]).unwrap(), Rule::LastWins);
    for (question, answer, mistake) in [
        (checksum, 57, Mistake::Carries),
        (checksum, 9, Mistake::Modulo),
        (checksum, 12, Mistake::Backwards),
        (checksum, 5, Mistake::HeadCount),
        (checksum, 4, Mistake::CountedFromOne),
        (checksum, 7, Mistake::Miscounted(group(4))),
        (checksum, 14, Mistake::Column(group(8))),
        (checksum, 99, Mistake::TooLarge),
        (Question::Flip(board, square(8)), 8, Mistake::KeysCoin),
        // The key's own coin, but also one more than the flip.
        (flip, 14, Mistake::Column(group(2))),
        (flip, 3, Mistake::ChecksumsSquare),
        (Question::Xor(square(5), square(3)), 8, Mistake::Carries),
        (endgame, 32 + 1, Mistake::OtherRule),
        (opening, 32 + 2, Mistake::TookNimSum),
        (opening, 1, Mistake::Column(group(2))),
    ] {
        assert_eq!(mark(&question, answer), Err(mistake), "{answer}");
    }
}

#[test]
fn two_way_questions_have_no_favourite_answer() {
    for topic in [Topic::Parity, Topic::Verdict, Topic::ParityBit] {
        let yes: u16 = many_questions()
            .iter()
            .filter(|question| question.topic() == topic)
            .map(Question::solution)
            .sum();
        assert!((340..460).contains(&yes), "{yes} of 800");
    }
}

#[test]
fn an_entry_that_is_no_answer_is_not_marked() {
    let square = |number| Size::CHESSBOARD.square(number).unwrap();
    let checked = |typed: &str, times| {
        let mut attempt =
            Attempt { typed: typed.into(), ..Attempt::new(Question::Xor(square(15), square(12))) };
        (0..times).for_each(|_| attempt.reduce(attempt::Action::Check));
        attempt.given.ok_or(attempt.refusal)
    };
    assert_eq!(checked(" ３ ", 1), Ok(3));
    assert_eq!([checked("١٢", 1), checked("१२", 1)], [Ok(12); 2]);
    assert_eq!(checked("", 1), Err(Some(Refusal::Empty)));
    assert_eq!(checked("5.5", 1), Err(Some(Refusal::NotANumber)));
    assert_eq!([checked("0011", 2), checked("0010", 2), checked("101", 2)], [Err(Some(Refusal::Binary)); 3]);
    assert_eq!([checked("11", 1), checked("10", 1), checked("27", 1)], [Ok(11), Ok(10), Ok(27)]);
    assert_eq!(checked("55", 2), Err(Some(Refusal::NotANumber)));
}

#[test]
fn whether_a_square_is_taken_as_an_answer_never_depends_on_the_solution() {
    let mut dice = Dice::new(1);
    for (level, squares) in [(Level::Zero, 4), (Level::One, 8), (Level::Two, 16), (Level::Three, 64)] {
        for topic in [Topic::Flip, Topic::Turned].repeat(10) {
            let (first, second) = (generate(topic, level, &mut dice), generate(topic, level, &mut dice));
            let entered = |question, typed: String| Attempt { typed, ..Attempt::new(question) }.entered();
            for number in 0..130 {
                assert_eq!(entered(first, number.to_string()).ok(), (number < squares).then_some(number));
                for typed in [number.to_string(), format!("{number:b}"), format!("{number:06b}")] {
                    assert_eq!(entered(first, typed.clone()), entered(second, typed));
                }
            }
        }
    }
}

fn describe(question: &Question) -> String {
    let given = question
        .board()
        .map(coins::write_line)
        .or(question.position().map(|position| piles::write(position, ",")));
    let extra = match question {
        Question::Parity(_, group) => group.value().to_string(),
        Question::Xor(first, second) => format!("{first},{second}"),
        Question::Binary { digits, .. } => digits.to_string(),
        Question::Flip(_, key) => key.to_string(),
        Question::Verdict(_, rule) | Question::Move(_, rule) => rule.name().into(),
        Question::Exam(exam @ (Exam::ParityBit(_, parity) | Exam::Block(_, parity))) => {
            format!("{},{}", exam::written(exam).join(" "), parity.name())
        }
        Question::Exam(exam) => exam::written(exam).join(" "),
        _ => String::new(),
    };
    format!("{}:{}:{extra}={}", question.topic().name(), given.unwrap_or_default(), question.solution())
}

#[test]
fn released_seeds_give_the_same_questions() {
    for (link, expected) in samples("seeds.json").as_object().unwrap() {
        let questions = match open(link).unwrap().screen() {
            Screen::Worksheet => {
                let sheet = opened!(Worksheet, link);
                sheet.questions(sheet.variant)
            }
            Screen::Practice => vec![opened!(Practice, link).attempt.question],
            Screen::Assignment => opened!(Assignment, link).paper.questions("Zoë"),
            other => panic!("{other:?} has no questions"),
        };
        assert_eq!(
            &serde_json::json!(questions.iter().map(describe).collect::<Vec<_>>()),
            expected,
            "{link}"
        );
    }
}

#[test]
fn wrong_cards_are_backwards_or_blamed_on_the_biggest_that_is_wrong() {
    for digits in 1..=6 {
        let written = |number: u16| format!("{number:0width$b}", width = usize::from(digits));
        for (number, answer) in
            (0..1 << digits).flat_map(|number| (0..1 << digits).map(move |answer| (number, answer)))
        {
            let (wanted, given) = (written(number), written(answer));
            let expected = match wanted.chars().zip(given.chars()).position(|(one, other)| one != other) {
                None => Ok(()),
                Some(_) if wanted.chars().rev().eq(given.chars()) => Err(Mistake::Backwards),
                Some(place) => {
                    Err(Mistake::Column(Group::new(1 << (usize::from(digits) - 1 - place)).unwrap()))
                }
            };
            assert_eq!(mark(&Question::Binary { number, digits }, answer), expected, "{given} for {wanted}");
        }
    }
}

#[test]
fn only_cards_answer_a_binary_question() {
    use attempt::Action::{Check, TurnCard, Type};
    let mut attempt = Attempt::new(Question::Binary { number: 10, digits: 4 });
    for typed in ["10", "1010"] {
        [Type(typed.into()), Check].into_iter().for_each(|action| attempt.reduce(action));
        assert_eq!((attempt.given, attempt.refusal), (None, Some(Refusal::Empty)));
    }
    for card in [8, 4, 2, 4] {
        attempt.reduce(TurnCard(Group::new(card).unwrap()));
    }
    attempt.reduce(Check);
    assert_eq!(attempt.result(), Some(Ok(())));
}

#[test]
fn four_squares_and_cards_ask_for_every_answer() {
    let mut dice = Dice::new(3);
    for (topic, level, answers) in [
        (Topic::Checksum, Level::Zero, 0..4),
        (Topic::Flip, Level::Zero, 0..4),
        (Topic::Turned, Level::Zero, 1..4),
        (Topic::Binary, Level::Zero, 1..8),
        (Topic::Binary, Level::One, 1..16),
    ] {
        let asked: BTreeSet<u16> = (0..200).map(|_| generate(topic, level, &mut dice).solution()).collect();
        assert_eq!(asked, answers.collect(), "{topic:?}");
    }
}
