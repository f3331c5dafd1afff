use parity_activities::{
    board,
    lesson::{Action, Route, STEPS, Topic, minutes, scripted},
    link::Named,
    page::{self, Page},
};
use parity_core::Square;

use crate::support::opened;

#[test]
fn the_routes_take_50_and_20_minutes() {
    assert_eq!((minutes(Route::Full), minutes(Route::Short)), (50, 20));
    assert!(STEPS.iter().map(|step| step.topic).eq(Topic::ALL.iter().copied()));
}

#[test]
fn back_retraces_forward_and_both_stop_at_the_ends() {
    for (route, last_step) in [("full", 23), ("short", 21)] {
        let mut lesson = opened!(Lesson, &format!("show=lesson&route={route}"));
        let mut links = Vec::new();
        while lesson.can_go_forward() {
            assert!(!lesson.is_played());
            assert_eq!(opened!(Lesson, &lesson.link()).widget.link(), lesson.widget.link());
            links.push(lesson.link());
            lesson.reduce(Action::Forward);
        }
        lesson.reduce(Action::Forward);
        assert_eq!(lesson.index + 1, last_step);
        for link in links.iter().rev().chain(links.first()) {
            lesson.reduce(Action::Back);
            assert_eq!(&lesson.link(), link);
        }
    }
}

#[test]
fn only_the_steps_about_square_0_need_it() {
    for (index, step) in
        STEPS.iter().enumerate().filter(|(_, step)| step.shows_key() && step.topic != Topic::Binary)
    {
        if let Page::Board(board) = scripted(index, 0) {
            assert_eq!(
                board.puzzle().flip() == Square::ZERO,
                matches!(step.topic, Topic::SpareCoin | Topic::SquareZero),
                "{:?}",
                step.topic
            );
        }
    }
}

#[test]
fn a_played_position_survives_its_link_and_the_next_cue() {
    let mut lesson = opened!(Lesson, "show=lesson&step=6");
    lesson.reduce(Action::Play(Box::new(page::Action::Board(board::Action::Click(Square::ZERO)))));
    lesson.reduce(Action::Forward);
    assert_eq!(opened!(Lesson, &lesson.link()).widget.link(), "show=board&coins=HHTT&key=2&reveal=all");
    lesson.reduce(Action::Reset);
    assert_eq!(lesson.link(), "show=lesson&step=6&beat=1");
}

#[test]
fn a_stray_press_either_way_loses_nothing() {
    for beat in 0..=STEPS[5].cues.len() {
        for presses in [[Action::Forward, Action::Back], [Action::Back, Action::Forward]] {
            let played =
                format!("show=lesson&step=6&beat={beat}&played=yes&coins=HHHH&key=1&reveal=checksum");
            let mut lesson = opened!(Lesson, &played);
            let link = lesson.link();
            presses.into_iter().for_each(|press| lesson.reduce(press));
            assert_eq!(lesson.link(), link);
        }
    }
}

#[test]
fn a_change_made_after_going_back_carries_forward() {
    let mut lesson = opened!(Lesson, "show=lesson&step=6");
    let click = Action::Play(Box::new(page::Action::Board(board::Action::Click(Square::ZERO))));
    [Action::Forward, Action::Back, click, Action::Forward]
        .into_iter()
        .for_each(|action| lesson.reduce(action));
    assert_eq!(lesson.widget.link(), "show=board&coins=HHTT&key=2&reveal=all");
}

#[test]
fn the_script_does_not_move_again_after_the_class_has() {
    let mut lesson = opened!(Lesson, "show=lesson&step=16&played=yes&piles=5,3&moves=A2");
    lesson.reduce(Action::Forward);
    assert_eq!(lesson.link(), "show=lesson&step=16&beat=1");
}

#[test]
fn a_shared_lesson_has_no_notes() {
    assert_eq!(
        crate::support::open("show=lesson&step=21&notes=yes").unwrap().link_to_share(),
        "show=lesson&step=21"
    );
}
