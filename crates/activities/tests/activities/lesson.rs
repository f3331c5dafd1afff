mod answers;
mod letters;

use parity_activities::{
    exhibit::{self, Exhibit},
    groups::{board, trick},
    material::script::{Route, Script, Start, Step, StepError},
    model::Activity,
    questions::Question,
    teach::lesson::{Action, Lesson},
    teachable::Cue,
};
use parity_core::Square;

use crate::support::{opened, samples};

#[test]
fn the_routes_take_50_and_20_minutes() {
    assert_eq!((Script::usual().minutes(Route::Full), Script::usual().minutes(Route::Short)), (50, 20));
}

#[test]
fn back_retraces_forward_and_both_stop_at_the_ends() {
    for route in ["full", "short"] {
        let mut lesson = opened!(Lesson, &format!("show=lesson&route={route}"));
        let mut links = Vec::new();
        while lesson.can_go_forward() {
            assert!(!lesson.is_played());
            assert_eq!(
                opened!(Lesson, &lesson.link()).position.activity().link(),
                lesson.position.activity().link()
            );
            links.push(lesson.link());
            lesson.reduce(Action::Forward);
        }
        lesson.reduce(Action::Forward);
        assert_eq!(lesson.step().id, "end");
        for link in links.iter().rev().chain(links.first()) {
            lesson.reduce(Action::Back);
            assert_eq!(&lesson.link(), link);
        }
    }
}

#[test]
fn only_the_steps_about_square_0_need_it() {
    let flips_zero = |step: &&Step| {
        let mut questions = (0..=step.reveals.len()).filter_map(|beat| step.question(beat));
        questions.any(|question| matches!(question, Question::Flip(board, key) if board.checksum() == key))
    };
    let steps: Vec<&str> =
        Script::usual().steps.iter().filter(flips_zero).map(|step| step.id.as_str()).collect();
    assert_eq!(steps, ["spare", "zero"]);
}

#[test]
fn released_step_numbers_keep_their_positions_and_an_id_opens_the_same() {
    let released = samples("lesson-steps.json");
    for (number, links) in (1..).zip(released.as_array().unwrap()) {
        for (beat, link) in links.as_array().unwrap().iter().enumerate() {
            let lesson = opened!(Lesson, &format!("show=lesson&step={number}&beat={beat}"));
            assert_eq!(lesson.position.activity().link(), *link, "step {number}, beat {beat}");
            let by_id =
                opened!(Lesson, &format!("show=lesson&lesson=taster&step={}&beat={beat}", lesson.step().id));
            assert_eq!(by_id.link(), lesson.link());
        }
    }
}

#[test]
fn a_step_keeps_the_key_hidden_even_when_it_is_played_with() {
    for link in ["show=lesson&step=8", "show=lesson&step=8&played=yes&coins=HHTT&key=2&reveal=all"] {
        let Exhibit::Board(board) = &opened!(Lesson, link).position else { panic!() };
        assert_eq!((board.visible_key(), board.working_so_far().key), (None, None));
    }
}

#[test]
fn a_step_names_the_link_or_the_cue_that_is_at_fault() {
    let error = |link: &str, reveals: &[Cue]| {
        let step = Step {
            start: Start::Link(link.into()),
            reveals: reveals.into(),
            ..Script::usual().steps[8].clone()
        };
        step.try_position(reveals.len()).unwrap_err()
    };
    assert!(matches!(error("coins=HTX", &[]), StepError::Link(bad) if bad.value == "HTX"));
    assert!(matches!(error("coins=HT", &[Cue::Turn(1), Cue::Turn(2)]), StepError::Cue(Cue::Turn(2))));
    assert!(Cue::try_from("turn all".to_owned()).is_err() && Cue::try_from("show more".to_owned()).is_err());
}

#[test]
fn a_played_position_survives_its_link_and_the_next_cue() {
    let mut lesson = opened!(Lesson, "show=lesson&step=6&set-up=yes");
    lesson.reduce(Action::Play(exhibit::Action::of::<board::Chessboard>(board::Action::Click(Square::ZERO))));
    lesson.reduce(Action::Forward);
    assert_eq!(
        opened!(Lesson, &lesson.link()).position.activity().link(),
        "show=board&coins=HHTT&key=2&reveal=all"
    );
    lesson.reduce(Action::Reset);
    assert_eq!(lesson.link(), "show=lesson&step=6&beat=1");
}

#[test]
fn a_stray_press_either_way_loses_nothing() {
    for beat in 0..=opened!(Lesson, "show=lesson&step=6").step().reveals.len() {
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
    let click = Action::Play(exhibit::Action::of::<board::Chessboard>(board::Action::Click(Square::ZERO)));
    [Action::Forward, Action::Back, Action::ToggleSettingUp, click, Action::Forward]
        .into_iter()
        .for_each(|action| lesson.reduce(action));
    assert_eq!(lesson.position.activity().link(), "show=board&coins=HHTT&key=2&reveal=all");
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
        crate::support::open("show=lesson&step=21&notes=yes").unwrap().activity().link_to_share(),
        "show=lesson&step=21"
    );
}

#[test]
fn the_short_route_counts_its_own_steps() {
    let mut lesson = opened!(Lesson, "show=lesson&route=short");
    let mut places = vec![lesson.place()];
    while lesson.can_go_forward() {
        lesson.reduce(Action::Forward);
        places.push(lesson.place());
    }
    places.dedup();
    assert_eq!(places, (1..=10).map(|step| (step, 10)).collect::<Vec<_>>());
    assert_eq!(opened!(Lesson, "show=lesson&route=short&step=4").place(), (3, 11));
}

#[test]
fn a_played_link_keeps_the_cues_that_links_leave_out() {
    let played = "show=lesson&step=7&beat=1&played=yes&coins=HHHHHHHH&key=6&reveal=groups";
    let Exhibit::Board(board) = &opened!(Lesson, played).position else { panic!() };
    assert!(board.lesson_view.lights_keys_groups);
}

#[test]
fn the_clicker_plays_a_new_round_and_never_the_old_one() {
    let round = |lesson: &Lesson| match &lesson.position {
        Exhibit::Trick(trick) => *trick.round(),
        _ => panic!(),
    };
    let (on, back) = (Action::Forward, Action::Back);
    for presses in
        [&[&on, &on, &on][..], &[&on, &on, &on, &on, &back], &[&on, &on, &on, &back, &back, &on, &on]]
    {
        let mut lesson = opened!(Lesson, "show=lesson&step=1");
        presses.iter().for_each(|&press| lesson.reduce(press.clone()));
        let old = round(&lesson);
        lesson.reduce(Action::Play(exhibit::Action::of::<trick::Trick>(trick::Action::Finish(old.stage))));
        let new = round(&lesson);
        assert_ne!(new.start, old.start);
        for press in [&on, &back, &on, &on, &on] {
            lesson.reduce(press.clone());
            assert_eq!((round(&lesson).start, round(&lesson).key), (new.start, new.key));
        }
        assert_eq!(round(&lesson).guess, Some(new.key));
    }
}
