//! The lessons besides the taster, and the cues and facts that they rest on.

use std::collections::HashMap;

use parity_activities::{
    exhibit::{Exhibit, Kind},
    material::script::{LESSONS, Role, Route, Script, Step},
    model::{Activity, link::Params},
    questions::{Topic, lettered},
    teach::lesson::{Action, Lesson, Unfinished},
    teachable::{Cue, Fact, Show},
};
use parity_core::nim::Rule;

use crate::support::{can_win, opened, samples};

fn course() -> impl Iterator<Item = &'static Script> {
    LESSONS.iter().filter(|script| script.id != Script::usual().id)
}

fn exhibit(link: &str) -> Exhibit {
    Exhibit::open(&Params::parse(link), 7).unwrap()
}

fn fact(position: &Exhibit, name: &str) -> Fact {
    position.teachable().facts().into_iter().find(|&(known, _)| known == name).expect(name).1
}

fn number(position: &Exhibit, name: &str) -> u16 {
    let Fact::Number(number) = fact(position, name) else { panic!("{name} is no number") };
    number
}

fn start_of(lesson: &str, step: &str) -> Exhibit {
    opened!(Lesson, &format!("show=lesson&lesson={lesson}&step={step}")).position.clone()
}

#[test]
fn the_routes_take_the_documented_minutes() {
    let minutes: Vec<_> = course()
        .map(|script| (script.id, script.minutes(Route::Full), script.minutes(Route::Short)))
        .collect();
    assert_eq!(
        minutes,
        [("circle", 120, 115), ("errors", 100, 92), ("nim", 50, 44), ("trick", 50, 44), ("why", 50, 46)]
    );
}

#[test]
fn each_period_runs_from_a_title_through_pair_work_to_an_exit_ticket() {
    for script in course() {
        let in_order: Vec<&Step> = script.steps.iter().filter(|step| step.is_on(Route::Full)).collect();
        for period in in_order.split_inclusive(|step| step.role == Some(Role::End)) {
            let screens: usize = period.iter().map(|step| step.reveals.len() + 1).sum();
            assert!(screens < 25, "{} has {screens} screens", script.id);
            let [title, .., exit, end] = period else { panic!("{}", script.id) };
            assert_eq!([title.role, exit.role, end.role], [Role::Title, Role::Exit, Role::End].map(Some));
            assert_eq!((title.kind(), title.minutes), (Kind::Words, 5));
            assert_eq!(lettered(&exit.first_question().unwrap()).len(), 4, "{}", script.id);
            assert!(period.iter().any(|step| step.role == Some(Role::Pairs)));
        }
        assert!(script.steps_with(Role::Method).count() > 0, "{}", script.id);
        let beside: Vec<usize> =
            script.steps_with(Role::Pairs).flat_map(|index| script.beside(index)).collect();
        for role in [Role::Support, Role::Stretch] {
            assert!(script.steps_with(role).count() > 0);
            assert!(
                script
                    .steps_with(role)
                    .all(|index| beside.contains(&index) && !script.steps[index].is_on(Route::Full))
            );
        }
    }
}

#[test]
fn every_released_step_opens_on_its_position_with_all_of_its_reveals() {
    // How much is revealed, and who set a parity bit, are no part of the position.
    let position = |exhibit: &Exhibit| {
        let link = exhibit.activity().link();
        let is_view =
            |pair: &&str| ["reveal=", "answer=", "given="].iter().any(|name| pair.starts_with(name));
        link.split('&').filter(|pair| !is_view(pair)).collect::<Vec<_>>().join("&")
    };
    for sample in samples("course-steps.json").as_array().unwrap() {
        let [lesson, step, link] = ["lesson", "step", "position"].map(|name| sample[name].as_str().unwrap());
        let start = opened!(Lesson, &format!("show=lesson&lesson={lesson}&step={step}"));
        let mut released = exhibit(link);
        start.step().set_up.iter().for_each(|&cue| released.give_cue(cue).unwrap());
        assert_eq!(position(&start.position), position(&released));
        let last =
            opened!(Lesson, &format!("show=lesson&lesson={lesson}&step={step}&beat={}", sample["reveals"]));
        assert_eq!(last.step().id, step);
    }
}

#[test]
fn homework_after_a_first_period_asks_only_what_that_taught() {
    let script = course().find(|script| script.id == "errors").unwrap();
    let topics: Vec<_> =
        script.steps_with(Role::End).map(|end| script.topics_taught_in(script.period_of(end))).collect();
    let first = [Topic::ParityBit, Topic::Block, Topic::Vote];
    assert_eq!(topics, [&first[..], &[&first[..], &[Topic::CheckDigit, Topic::Sum]].concat()]);
}

#[test]
fn a_step_that_is_out_of_the_slide_order_leads_back_into_it() {
    for (press, id) in [(Action::Back, "pairs"), (Action::Forward, "exit")] {
        let mut lesson = opened!(Lesson, "show=lesson&lesson=trick&step=support");
        lesson.reduce(press);
        assert_eq!(lesson.step().id, id);
    }
}

#[test]
fn every_cue_does_something_and_every_screen_reopens_from_its_link() {
    for script in course() {
        let mut lesson = opened!(Lesson, &format!("show=lesson&lesson={}", script.id));
        while lesson.can_go_forward() {
            let (before, cue) =
                (format!("{:?}", lesson.position), lesson.step().reveals.get(lesson.beat).copied());
            lesson.reduce(Action::Forward);
            let link = lesson.link();
            if let Some(cue) = cue {
                assert_eq!(format!("{:?}", lesson.position) == before, cue == Cue::Talk, "{link}");
            }
            assert!(!lesson.is_played(), "{link}");
            assert_eq!(opened!(Lesson, &link).position.activity().link(), lesson.position.activity().link());
        }
        assert_eq!(lesson.step().id, "end");
    }
}

#[test]
fn every_puzzle_shows_all_on_cue_and_takes_no_other() {
    for screen in ["parity", "block", "vote", "send", "bottles", "hats", "pattern", "losing-rows", "turtles"]
    {
        let mut position = exhibit(&format!("show={screen}&reveal=none"));
        let hidden = position.activity().link();
        assert_eq!(
            [position.give_cue(Cue::Show(Show::Pairs)), position.give_cue(Cue::Turn(1))],
            [None, None]
        );
        assert_eq!(position.activity().link(), hidden);
        assert_eq!(position.give_cue(Cue::Show(Show::All)), Some(()));
        assert_eq!(position.activity().link(), hidden.replace("reveal=none", "reveal=all"));
    }
}

#[test]
fn no_task_is_done_before_the_class_starts() {
    for (lesson, step) in [("trick", "build"), ("trick", "support"), ("why", "build"), ("why", "support")] {
        assert_ne!(number(&start_of(lesson, step), "flip"), 0, "{lesson} {step}");
    }
    for step in ["build", "support"] {
        assert_ne!(number(&start_of("nim", step), "nim-sum"), 0, "{step}");
    }
    assert_eq!(fact(&start_of("errors", "fool"), "is-fooled"), Fact::Flag(false));
}

#[test]
fn each_pupils_error_gives_a_wrong_answer() {
    for (lesson, faulty, right) in [
        ("trick", "key", "flip"),
        ("why", "checksum", "flip"),
        ("errors", "wrong-bit", "parity-bit"),
        ("circle", "heads-xor", "nim-sum"),
    ] {
        let position = start_of(lesson, "slip");
        assert_ne!(number(&position, faulty), number(&position, right), "{lesson}");
    }
    let position = start_of("nim", "slip");
    let Fact::Numbers(mut piles) = fact(&position, "piles") else { panic!() };
    *piles.iter_mut().max().unwrap() -= number(&position, "nim-sum");
    assert!(can_win(&piles, None, Rule::LastWins, &mut HashMap::new()));
}

#[test]
fn a_parity_bits_facts_agree_with_counting() {
    for (data, errors) in (0..16u16).flat_map(|data| (0..32u16).map(move |errors| (data, errors))) {
        for (parity, wanted) in [("even", 0), ("odd", 1)] {
            let link = format!("show=parity&bits={data:04b}&errors={errors:05b}&parity={parity}&reveal=all");
            let (position, ones) = (exhibit(&link), data.count_ones() as u16);
            assert_eq!(number(&position, "ones"), ones);
            assert_eq!((ones + number(&position, "parity-bit")) % 2, wanted);
            assert_ne!((ones + number(&position, "wrong-bit")) % 2, wanted);
            assert_eq!(fact(&position, "is-fooled"), Fact::Flag([2, 4].contains(&errors.count_ones())));
        }
    }
}

#[test]
fn the_other_puzzles_facts_agree_with_working_them_out() {
    let quoted = |link: &str, name| fact(&exhibit(link), name);
    for (rows, place) in [("101,001,110", [2, 2]), ("100,011,110", [1, 3]), ("101,011,110", [0, 0])] {
        let found = ["row", "column"].map(|name| quoted(&format!("show=block&rows={rows}"), name));
        assert_eq!(found, place.map(Fact::Number));
    }
    assert_eq!(quoted("show=vote&bits=110000101010", "message"), Fact::Notation("1010".into()));
    assert_eq!(quoted("show=losing-rows", "losing-rows"), Fact::Number(16));
    let turtles = "show=turtles&game=mock&coins=TTHTHT";
    assert_eq!(["heads-xor", "nim-sum"].map(|name| quoted(turtles, name)), [3 ^ 5, 4 ^ 8].map(Fact::Number));
    let loses = |&size: &u16| !can_win(&[size], Some(&[1, 3, 4]), Rule::LastWins, &mut HashMap::new());
    assert_eq!(
        quoted("show=pattern&take=1,3,4", "losing-piles"),
        Fact::Numbers((0..22).filter(loses).collect())
    );
}

#[test]
fn a_lesson_is_unfinished_between_its_first_part_and_its_last() {
    for script in LESSONS.iter() {
        for route in ["full", "short"] {
            let mut lesson =
                Lesson::clone(&opened!(Lesson, &format!("show=lesson&lesson={}&route={route}", script.id)));
            loop {
                let is_under_way = lesson.can_go_back() && lesson.can_go_forward();
                let place = Unfinished::at(&lesson.link()).map(|unfinished| unfinished.place);
                assert_eq!(place, is_under_way.then(|| lesson.place().0), "{}", lesson.link());
                if !lesson.can_go_forward() {
                    break;
                }
                lesson = lesson.after_next_press();
            }
        }
    }
}
