//! Lettered answers, the count of hands, Another like this, and the countdown.

use std::collections::{HashMap, HashSet};

use parity_activities::{
    material::script::LESSONS,
    model::{Activity, Named, Undoable, dice::Dice},
    questions::{Lettered, Level, Mistake, Question, Topic, generate, lettered, unpack, usual_mistakes},
    teach::lesson::{Action, Advice, Choice, Countdown, Lesson, Letters},
};
use parity_core::Board;

use crate::support::{can_win, opened, reloaded};

const CHANGE: &str = "show=lesson&lesson=trick&step=change&beat=1&choices=yes";

fn says(board: &Board) -> u16 {
    board.heads().fold(0, |total, head| total ^ head.number())
}

/// Boards and piles are worked out afresh. The other kinds have their own tests of `solution`.
fn is_right(question: &Question, answer: u16) -> bool {
    match *question {
        Question::Checksum(board) | Question::Turned(board) => says(&board) == answer,
        Question::Flip(board, key) => {
            says(&board.turned(board.size().square(answer).unwrap())) == key.number()
        }
        Question::Move(position, rule) => {
            !can_win(position.after(unpack(answer)).unwrap().piles(), None, rule, &mut HashMap::new())
        }
        _ => answer == question.solution(),
    }
}

fn questions() -> impl Iterator<Item = Question> {
    let mut dice = Dice::new(5);
    let kinds = Topic::ALL.iter().flat_map(|&topic| Level::ALL.iter().map(move |&level| (topic, level)));
    // The largest piles are slow to search.
    let count = |kind| if kind == (Topic::Move, Level::Three) { 2 } else { 40 };
    kinds.flat_map(move |kind| {
        (0..count(kind)).map(|_| generate(kind.0, kind.1, &mut dice)).collect::<Vec<_>>()
    })
}

fn asking() -> impl Iterator<Item = Undoable<Lesson>> {
    LESSONS.iter().flat_map(|script| {
        script.steps.iter().flat_map(|step| {
            let link = |part: usize| {
                format!("show=lesson&lesson={}&step={}&beat={}&choices=yes", script.id, step.id, part - 1)
            };
            step.questions.iter().map(move |asked| opened!(Lesson, &link(asked.part)))
        })
    })
}

#[test]
fn the_letters_all_differ_and_just_one_is_right() {
    for question in questions() {
        let answers = lettered(&question);
        let different: HashSet<u16> = answers.iter().map(|lettered| lettered.answer).collect();
        assert!((2..=4).contains(&answers.len()) && different.len() == answers.len(), "{question:?}");
        assert_eq!(answers.iter().filter(|lettered| lettered.mistake.is_none()).count(), 1);
        for Lettered { answer, mistake } in answers {
            assert_eq!(is_right(&question, answer), mistake.is_none(), "{question:?} {answer}");
            match mistake {
                Some(Mistake::Miscounted(group)) if question.topic() != Topic::Parity => {
                    assert_eq!(answer ^ question.solution(), group.value())
                }
                Some(Mistake::Miscounted(_)) | None => {}
                Some(named) => {
                    assert!(!named.is_named() || usual_mistakes(&question).contains(&(named, answer)))
                }
            }
        }
    }
}

#[test]
fn no_letter_is_right_more_often_than_another() {
    let mut right = [0; 4];
    for answers in questions().map(|question| lettered(&question)).filter(|answers| answers.len() == 4) {
        right[answers.iter().position(|lettered| lettered.mistake.is_none()).unwrap()] += 1;
    }
    let total: usize = right.iter().sum();
    assert!(total > 600 && right.iter().all(|count| (20..30).contains(&(count * 100 / total))), "{right:?}");
}

#[test]
fn another_question_has_the_same_kind_and_size() {
    let mut dice = Dice::new(9);
    for question in questions() {
        let (old, new) = (question.parts(), question.another(&mut dice));
        assert!(new.can_be_handed_out(), "{new:?}");
        let new = new.parts();
        assert_eq!(
            (new.topic, new.bits.len(), new.numbers.len()),
            (old.topic, old.bits.len(), old.numbers.len())
        );
    }
}

#[test]
fn a_clicker_alone_marks_every_question_and_back_hides_the_mark() {
    for mut lesson in asking() {
        let link = lesson.link();
        assert_eq!(lesson.shown_choices().iter().filter(|choice| choice.is_right()).count(), 1, "{link}");
        let choices = lesson.choices();
        while !lesson.marks_next() {
            lesson.reduce(Action::Forward);
        }
        let before = lesson.link();
        lesson.reduce(Action::Forward);
        assert_eq!((reloaded(&lesson).letters, lesson.choices()), (Letters::Marked, choices), "{link}");
        lesson.reduce(Action::Back);
        assert_eq!(lesson.link(), before);
    }
}

#[test]
fn another_like_this_asks_the_same_of_a_fresh_position() {
    for mut lesson in asking().filter(|lesson| lesson.posed_question().is_some()) {
        let (link, first) = (lesson.link(), lesson.posed_question().unwrap());
        for action in [Action::Count(0, 9), Action::Forward, Action::Another] {
            lesson.reduce(action);
        }
        let fresh = reloaded(&lesson).posed_question().unwrap_or_else(|| panic!("{link}"));
        assert_eq!(
            (fresh.topic(), fresh.parts().bits.len()),
            (first.topic(), first.parts().bits.len()),
            "{link}"
        );
        assert!(fresh != first && lettered(&fresh).len() >= lettered(&first).len(), "{link}");
        assert_eq!((lesson.letters, lesson.counts), (Letters::On, [0; 4]), "{link}");
        assert_eq!(opened!(Lesson, &lesson.link()).choices(), lesson.choices(), "{link}");
    }
}

#[test]
fn counts_survive_a_reload_and_a_stray_press_and_belong_to_one_question() {
    let mut lesson = opened!(Lesson, CHANGE);
    for action in [Action::Count(1, 7), Action::Count(3, 5000), Action::Forward, Action::Forward] {
        lesson.reduce(action);
    }
    assert_eq!(lesson.counts, [0; 4]);
    lesson = reloaded(&lesson);
    lesson.reduce(Action::Back);
    assert_eq!(reloaded(&lesson).counts, [0, 7, 0, 999]);
}

#[test]
fn the_advice_is_to_move_on_when_four_in_five_are_right() {
    let mut lesson = opened!(Lesson, CHANGE);
    let right = lesson.choices().iter().position(Choice::is_right).unwrap();
    let wrong = (right + 1) % 4;
    assert_eq!(lesson.advice(), None);
    lesson.reduce(Action::Count(right, 24));
    for (hands, is_ready) in [(6, true), (7, false)] {
        lesson.reduce(Action::Count(wrong, hands));
        assert_eq!(
            lesson.advice(),
            Some(Advice { right: 24, total: 24 + hands, is_ready, commonest_wrong: Some(wrong) })
        );
    }
}

#[test]
fn a_countdown_pauses_gains_a_minute_and_stays_with_its_step() {
    let paused = Countdown::Running { ends: 1500 }.paused_or_resumed(1100);
    assert_eq!([paused.left(9000), paused.paused_or_resumed(2000).left(2100)], [400, 300]);
    assert_eq!(Countdown::Running { ends: 1500 }.with_another_minute(5000).left(5000), 60);

    let mut lesson = opened!(Lesson, "show=lesson&lesson=trick&step=pairs");
    lesson.reduce(Action::Countdown(paused));
    lesson.reduce(Action::Forward);
    assert_eq!(lesson.countdown(), None);
    lesson.reduce(Action::Back);
    assert_eq!(reloaded(&lesson).countdown(), Some(paused));
}
