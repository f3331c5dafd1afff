//! Every answer that each step's question can be given.

use parity_activities::{
    codes::hamming,
    exhibit::{self, Exhibit},
    games::nim,
    groups::board,
    material::script::{PartQuestion, Script},
    model::{Activity, Direction, Undoable, game::Command},
    questions::Question,
    teach::lesson::{Action, Lesson},
};
use parity_core::{Board, Square, nim::Move};

use crate::support::{opened, refusal, reloaded};

fn play(lesson: &mut Undoable<Lesson>, action: exhibit::Action) {
    lesson.reduce(Action::Play(action));
}

fn click(lesson: &mut Undoable<Lesson>, square: Square) {
    match lesson.position {
        Exhibit::Hamming(_) => {
            play(lesson, exhibit::Action::of::<hamming::Hamming>(hamming::Action::Click(square)))
        }
        _ => play(lesson, exhibit::Action::of::<board::Chessboard>(board::Action::Click(square))),
    }
}

fn take(lesson: &mut Undoable<Lesson>, pile: usize, take: u16) {
    play(lesson, exhibit::Action::of::<nim::Nim>(nim::Action::Pick(Move { pile, take })));
    play(lesson, exhibit::Action::of::<nim::Nim>(nim::Action::Take));
}

fn spelled(board: &Board) -> u16 {
    board.heads().fold(0, |total, head| total ^ head.number())
}

fn mover_wins(piles: &[u16]) -> bool {
    let leaves = |pile: usize, left| [&piles[..pile], &[left], &piles[pile + 1..]].concat();
    (0..piles.len()).any(|pile| (0..piles[pile]).any(|left| !mover_wins(&leaves(pile, left))))
}

/// The lesson after each possible answer, and whether that answer is right.
fn answers(asking: &Undoable<Lesson>) -> Vec<(Undoable<Lesson>, bool)> {
    let question = asking.question().unwrap();
    let mut answers = Vec::new();
    for square in question.board().iter().flat_map(|board| board.size().squares()) {
        let mut lesson = asking.clone();
        click(&mut lesson, square);
        answers.push(match question {
            Question::Flip(board, key) => (lesson, spelled(&board.turned(square)) == key.number()),
            _ => (lesson, spelled(question.board().unwrap()) == square.number()),
        });
    }
    if let Some(position) = question.position() {
        for chosen in position.moves() {
            let mut lesson = asking.clone();
            take(&mut lesson, chosen.pile, chosen.take);
            answers.push((lesson, !mover_wins(position.after(chosen).unwrap().piles())));
        }
    }
    answers
}

fn asking() -> impl Iterator<Item = Undoable<Lesson>> {
    Script::usual().steps.iter().flat_map(|step| {
        let open = |asked: &PartQuestion| {
            opened!(Lesson, &format!("show=lesson&step={}&beat={}", step.id, asked.part - 1))
        };
        step.questions.iter().map(open).filter(|lesson| lesson.asks())
    })
}

#[test]
fn every_answer_gets_its_reply_which_survives_a_reload_and_a_stray_press() {
    for asking in asking() {
        assert!(asking.waiting_question().is_some() && asking.reply().is_none());
        for (lesson, is_right) in answers(&asking) {
            let (link, reply) = (lesson.link(), lesson.reply().unwrap());
            assert_eq!(reply.mistake.is_none(), is_right, "{link}");
            assert_eq!(opened!(Lesson, &link).reply(), Some(reply), "{link}");
            for [away, back] in [[Action::Forward, Action::Back], [Action::Back, Action::Forward]] {
                let mut lesson = lesson.clone();
                lesson.reduce(away);
                lesson = reloaded(&lesson);
                lesson.reduce(back);
                assert_eq!(lesson.link(), link);
            }
        }
    }
}

#[test]
fn the_next_reveal_explains_the_question_that_was_asked() {
    for asking in asking().filter(|lesson| !lesson.step().reveals.is_empty()) {
        let mut unanswered = asking.clone();
        unanswered.reduce(Action::Forward);
        assert!(unanswered.reply().is_none() && !unanswered.is_played());
        for (mut lesson, is_right) in answers(&asking) {
            if lesson.reply().unwrap().was_played {
                assert!(is_right && lesson.beat == asking.beat + 1, "{}", lesson.link());
                continue;
            }
            assert_eq!(lesson.waiting_question().is_none(), is_right);
            lesson.reduce(Action::Forward);
            assert_eq!(
                (lesson.beat, lesson.position.activity().link()),
                (unanswered.beat, unanswered.position.activity().link())
            );
            if let Exhibit::Nim(nim) = &lesson.position {
                assert_eq!(nim.previewed(None), None);
            }
        }
    }
}

#[test]
fn playing_on_and_undoing_keep_the_words_with_the_moves() {
    let mut lesson = opened!(Lesson, "show=lesson&step=16");
    for (pile, count, beat) in [(0, 5, 0), (0, 2, 1), (1, 2, 2), (0, 1, 2), (0, 2, 3), (0, 1, 3)] {
        take(&mut lesson, pile, count);
        assert_eq!(lesson.beat, beat);
    }
    for beat in [3, 2, 1, 0] {
        play(&mut lesson, exhibit::Action::undo_or_redo(Direction::Undo));
        assert_eq!((lesson.beat, lesson.reply()), (beat, None));
    }
}

#[test]
fn a_slip_against_the_computer_stands_and_keeps_its_reply_until_it_is_undone() {
    let mut lesson = opened!(Lesson, "show=lesson&step=17");
    take(&mut lesson, 0, 3);
    play(&mut lesson, exhibit::Action::of::<nim::Nim>(nim::Action::Game(Command::ComputerMoves)));
    assert!(lesson.reply().unwrap().mistake.is_some() && lesson.question().is_none());
    play(&mut lesson, exhibit::Action::undo_or_redo(Direction::Undo));
    assert_eq!(lesson.link(), "show=lesson&step=17");
}

#[test]
fn a_teacher_can_set_up_another_position_and_ask_about_that() {
    let mut lesson = opened!(Lesson, "show=lesson&step=6");
    let size = lesson.question().unwrap().board().unwrap().size();
    lesson.reduce(Action::ToggleSettingUp);
    lesson = reloaded(&lesson);
    click(&mut lesson, size.square(1).unwrap());
    assert_eq!((lesson.question(), lesson.reply()), (None, None));
    lesson.reduce(Action::ToggleSettingUp);
    click(&mut lesson, size.square(2).unwrap());
    assert_eq!(lesson.link(), "show=lesson&step=6&answer=2&played=yes&coins=TTTT&key=2&reveal=checksum");
    assert_eq!(lesson.reply().unwrap().mistake, None);
    assert!(!lesson.link_to_share().contains("answer"));
}

#[test]
fn an_answer_that_does_not_fit_its_step_is_refused() {
    for link in [
        "step=2&answer=1",
        "step=6&answer=4",
        "step=6&answer=played",
        "step=6&answer=1&set-up=yes",
        "step=16&answer=A6",
        "step=16&answer=A33",
        "step=16&answer=played",
    ] {
        assert_eq!(refusal(&format!("show=lesson&{link}")).name, "answer", "{link}");
    }
}

#[test]
fn piles_too_large_to_mark_are_only_played() {
    let mut lesson = opened!(Lesson, "show=lesson&step=16&played=yes&piles=40,7");
    take(&mut lesson, 0, 34);
    assert_eq!((lesson.beat, lesson.reply()), (1, None));
}
