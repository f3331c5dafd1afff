use parity_activities::{
    games::nim,
    learn::path::{
        Action, Help, Outcome, Path, Phase, Place, Stop, View,
        cells::Line,
        challenge::Action::{Check, Click, Fill, Hint, Light, Play, RubOut, TurnCard},
        invention::{
            Action::{Choose, Tell, Test},
            Verdict,
        },
    },
    model::{Activity, Named, Undoable, dice::Dice, game::Command},
    questions::Question,
};
use parity_core::{Board, Group, Size, Square, nim::Move};

use crate::{
    device::Browser,
    support::{opened, refusal, reopen, samples},
};

fn path(link: &str, seed: u64) -> Undoable<Path> {
    reopen(link, seed)
}

fn number_of(board: &Board) -> u16 {
    board.heads().fold(0, |total, head| total ^ head.number())
}

fn mover_wins(piles: &[u16]) -> bool {
    winning_move(piles).is_some()
}

fn winning_move(piles: &[u16]) -> Option<Move> {
    let moves =
        (0..piles.len()).flat_map(|pile| (1..=piles[pile]).rev().map(move |take| Move { pile, take }));
    moves.into_iter().find(|chosen| {
        let mut left = piles.to_vec();
        left[chosen.pile] -= chosen.take;
        left.iter().fold(0, |total, size| total ^ size) == 0
    })
}

/// Does the present step rightly, by its own arithmetic.
fn step_rightly(path: &mut Undoable<Path>) {
    let question = path.challenge.asked();
    let actions = match (path.challenge.phase(), question) {
        (Phase::Done(_), _) => return path.reduce(Action::Next),
        (Phase::Wait, _) => vec![Play(nim::Action::Game(Command::ComputerMoves))],
        (Phase::Fill(cell), _) => {
            let number = match (cell.line, question) {
                (Line::Key, Question::Flip(_, key)) => key.number(),
                (Line::Change, Question::Flip(board, key)) => number_of(&board) ^ key.number(),
                (Line::Bundles, Question::Move(position, _)) => {
                    position.piles().iter().fold(0, |all, size| all ^ size)
                }
                _ => number_of(question.board().unwrap()),
            };
            vec![Fill(number & cell.group.value() != 0)]
        }
        (_, Question::Checksum(board)) => vec![Click(board.size().square(number_of(&board)).unwrap()), Check],
        (_, Question::Flip(board, key)) => {
            let works = |&square: &_| number_of(&board.turned(square)) == key.number();
            vec![Click(board.size().squares().find(works).unwrap()), Check]
        }
        (_, Question::Binary { number, .. }) => {
            Group::containing(number).map(TurnCard).chain([Check]).collect()
        }
        (_, Question::Move(position, _)) => {
            vec![Play(nim::Action::Pick(winning_move(position.piles()).unwrap())), Play(nim::Action::Take)]
        }
        _ => unreachable!(),
    };
    for action in actions {
        path.reduce(Action::Try(action));
    }
}

fn finish_rightly(path: &mut Undoable<Path>) {
    while !matches!(path.challenge.phase(), Phase::Done(_)) {
        step_rightly(path);
    }
}

fn every_place() -> impl Iterator<Item = Place> {
    Stop::ALL.iter().flat_map(|&stop| Place::all_of(stop))
}

#[test]
fn right_answers_pass_each_task_once_and_reach_both_endings() {
    for seed in 0..30 {
        let mut path = path("view=task", seed);
        for place in every_place() {
            assert_eq!((path.view(), path.challenge.place), (View::Challenge, place));
            finish_rightly(&mut path);
            assert!(path.progress.has_passed(place), "{}", path.link());
            path.reduce(Action::Next);
            if place == (Place { stop: Stop::Chessboard, index: 1 }) {
                assert_eq!(path.view(), View::Escaped);
                let progress = path.memory();
                path = self::path(&Path::link_to(path.progress.at.unwrap()), seed);
                assert!(path.update(|path, _| path.recall(&progress)));
            }
        }
        assert_eq!(path.view(), View::Winner);
    }
}

#[test]
fn just_one_square_is_right_and_any_other_brings_a_fresh_question() {
    for place in every_place().filter(|place| place.stop.board().is_some()) {
        let mut ready = path(&Path::link_to(place), 3);
        while ready.challenge.phase() != Phase::Answer {
            step_rightly(&mut ready);
        }
        let question = ready.challenge.question;
        let board = *question.board().unwrap();
        for square in board.size().squares() {
            let mut path = ready.clone();
            path.reduce(Action::Try(Click(square)));
            path.reduce(Action::Try(Check));
            let is_right = match question {
                Question::Flip(_, key) => number_of(&board.turned(square)) == key.number(),
                _ => number_of(&board) == square.number(),
            };
            assert_eq!(path.challenge.phase() == Phase::Done(Outcome::Right), is_right);
            assert_eq!(path.progress.has_passed(place), is_right);
            path.reduce(Action::Next);
            assert!(is_right || path.challenge.place == place && path.challenge.question != question);
        }
    }
}

#[test]
fn a_move_is_wrong_exactly_when_it_lets_the_warden_win() {
    for (pile, take) in
        [3, 5, 7].into_iter().enumerate().flat_map(|(pile, size)| (1..=size).map(move |take| (pile, take)))
    {
        let mut path = path("stop=three-piles&task=4&piles=3,5,7", 1);
        path.reduce(Action::Try(Play(nim::Action::Pick(Move { pile, take }))));
        path.reduce(Action::Try(Play(nim::Action::Take)));
        let mut left = [3, 5, 7];
        left[pile] -= take;
        assert_eq!(matches!(path.challenge.phase(), Phase::Done(Outcome::Wrong(_))), mover_wins(&left));
    }
}

#[test]
fn a_slip_must_be_mended_and_is_followed_by_one_more() {
    let mut path = path("stop=eight&task=2&coins=TTTTHTTT", 1);
    for _ in 0..2 {
        path.reduce(Action::Try(Fill(false)));
        assert_eq!(path.challenge.slip().map(|cell| cell.group.value()), Some(4));
        assert_eq!((path.challenge.written.len(), path.challenge.help()), (1, Help::Guided));
    }
    finish_rightly(&mut path);
    assert_eq!(path.challenge.phase(), Phase::Done(Outcome::Right));
    path.reduce(Action::Next);
    assert_eq!((path.challenge.place.index, path.challenge.help()), (1, Help::Checked));
}

#[test]
fn a_hint_keeps_every_note_and_goes_through_the_wrong_ones() {
    let mut path = path(&format!("stop=sixteen&task=2&coins={}H&cells=0101", "T".repeat(15)), 1);
    path.reduce(Action::Try(Hint));
    for group in [8, 2] {
        assert_eq!(path.challenge.slip().map(|cell| cell.group.value()), Some(group));
        path.reduce(Action::Try(Fill(true)));
    }
    assert_eq!((path.challenge.phase(), &path.challenge.written[..]), (Phase::Answer, &[true; 4][..]));
}

#[test]
fn the_escape_needs_both_roles_with_no_hint() {
    let mut path = path("stop=chessboard&task=2", 1);
    finish_rightly(&mut path);
    path.reduce(Action::Next);
    assert_eq!((path.view(), path.challenge.place.index), (View::Challenge, 0));
    path.reduce(Action::Try(Hint));
    for ending in [View::Challenge, View::Escaped] {
        finish_rightly(&mut path);
        path.reduce(Action::Next);
        assert_eq!(path.view(), ending);
    }
    assert_eq!(self::path("view=escaped", 1).view(), View::Map);
}

#[test]
fn whatever_is_done_the_link_brings_it_back() {
    let mut dice = Dice::new(5);
    for place in every_place() {
        let mut path = path(&Path::link_to(place), dice.seed());
        for _ in 0..150 {
            let group = Group::new(1 << dice.below(4)).unwrap();
            let pick = nim::Action::Pick(Move { pile: dice.below(3), take: dice.between(1, 3) });
            let square = dice.square(place.stop.board().unwrap_or(Size::CHESSBOARD));
            let actions = [
                Fill(dice.toss()),
                RubOut,
                Light(group),
                Click(square),
                TurnCard(group),
                Check,
                Hint,
                Play(pick),
                Play(nim::Action::Take),
            ];
            match actions.get(dice.below(14)) {
                Some(action) => path.reduce(Action::Try(action.clone())),
                None if path.challenge.chosen.is_some() && !path.challenge.is_checked => {
                    path.reduce(Action::Try(Check))
                }
                None => step_rightly(&mut path),
            }
            let reopened = opened!(Path, &path.link());
            assert_eq!(reopened.link(), path.link());
            if path.view() == View::Challenge {
                assert_eq!(reopened.challenge.phase(), path.challenge.phase(), "{}", path.link());
            }
        }
    }
}

#[test]
fn a_link_that_does_not_fit_its_task_is_refused_by_name() {
    for (link, name) in [
        ("stop=nine", "stop"),
        ("view=invent&meanings=012x", "meanings"),
        ("view=invent&meanings=01", "meanings"),
        ("view=invent&meanings=00110", "meanings"),
        ("stop=two&task=5", "task"),
        ("stop=four&coins=HT", "coins"),
        ("stop=four&coins=HTTH&cells=111", "cells"),
        ("stop=four&coins=HTTH&cells=x", "cells"),
        ("stop=four&coins=HTTH&answer=4", "answer"),
        ("stop=cards&number=16", "number"),
        ("stop=two-piles&piles=4,4", "piles"),
        ("stop=two-piles&piles=3,5,7", "piles"),
        ("stop=two-piles&piles=3,5&moves=A1,B3", "moves"),
    ] {
        assert_eq!(refusal(&format!("show=path&{link}")).name, name, "{link}");
    }
}

#[test]
fn saved_progress_opens_the_map_and_what_cannot_be_read_is_kept() {
    const KEY: &str = "parity-lab.path";
    let samples = samples("path.json");
    let stored = samples[0].as_str().unwrap();
    for unknown in ["", "&hats.9"] {
        let (browser, stored) = (Browser::default(), format!("{stored}{unknown}"));
        browser.device.set(KEY, &stored);
        let mut tab = browser.new_tab("show=path");
        let path = tab.page::<Path>();
        assert_eq!(path.view(), View::Map);
        assert!(path.progress.has_done(Stop::Two) && !path.progress.has_done(Stop::Four));
        assert_eq!(path.progress.at, Some(Place { stop: Stop::Four, index: 1 }));
        assert_eq!(browser.device.get(KEY), stored);

        tab.session.reduce::<Path>(Action::StartAfresh);
        assert_eq!(browser.device.get(KEY), unknown.trim_start_matches('&'));
        tab.session.reduce::<Path>(Action::RestoreProgress);
        assert_eq!(browser.device.get(KEY), stored);
    }
}

#[test]
fn the_warden_beats_every_code_but_the_four_that_work() {
    let mut accepted = Vec::new();
    for code in 0..16u8 {
        let meaning = |corner: u8| code >> corner & 1;
        let mut path = path("", 1);
        for corner in 0..4 {
            path.reduce(Action::Invent(Test));
            assert_eq!(path.invention.verdict(), Some(Verdict::Unfinished));
            path.reduce(Action::Invent(Choose(corner, meaning(corner))));
            assert_eq!(path.invention.verdict(), None);
        }
        path.reduce(Action::Invent(Test));
        assert_eq!(opened!(Path, &path.link()).invention, path.invention);
        match path.invention.verdict().unwrap() {
            Verdict::Beaten { corner, key } => {
                assert!(meaning(corner ^ 1) != key && meaning(corner ^ 2) != key, "{code}");
            }
            Verdict::Works { reads } => {
                assert!((0..4).all(|corner| meaning(corner) != meaning(corner ^ 1 << reads)), "{code}");
                accepted.push(code);
            }
            other => panic!("{code} gives {other:?}"),
        }
        let works = accepted.contains(&code);
        assert_eq!(path.progress.has_done_opening(), works);
        path.reduce(Action::Next);
        assert_eq!(path.view(), if works { View::Challenge } else { View::Invention });
    }
    assert_eq!(accepted, [0b0011, 0b0101, 0b1010, 0b1100]);
}

#[test]
fn a_pupil_can_be_told_the_code_or_skip_it_and_then_comes_to_the_first_task() {
    let mut told = path("", 1);
    told.reduce(Action::Invent(Tell));
    assert_eq!([0, 1, 2, 3].map(|corner| told.invention.code.meaning(corner)), [0, 0, 1, 1].map(Some));
    assert_eq!(opened!(Path, &told.link()).invention.verdict(), Some(Verdict::Told));
    for (mut path, action) in [(told, Action::Next), (path("", 1), Action::Skip)] {
        path.reduce(action);
        assert_eq!((path.view(), path.challenge.place), (View::Challenge, Place::START));
        assert!(!path.progress.has_done_opening());
    }
}

#[test]
fn any_link_that_names_part_of_the_first_task_opens_that_task() {
    for link in ["view=task", "stop=two", "task=1", "coins=HT", "reveal=all"] {
        let path = path(link, 1);
        assert_eq!((path.view(), path.challenge.place), (View::Challenge, Place::START), "{link}");
    }
}

#[test]
fn an_invented_code_is_saved() {
    let browser = Browser::default();
    browser.new_tab("show=path&view=invent&meanings=0101").session.reduce::<Path>(Action::Invent(Test));
    assert_eq!(browser.device.get("parity-lab.path"), samples("path.json")[1].as_str().unwrap());
    assert!(browser.new_tab("show=path").page::<Path>().progress.has_done_opening());
}

#[test]
fn after_start_afresh_back_shows_no_old_work() {
    const MAP: &str = "show=path&view=map";
    let pages = [
        ("show=path&view=invent", "&meanings=0011&tested=yes"),
        ("show=path&stop=two&task=1&coins=HT", "&answer=0"),
        ("show=path&stop=eight&task=1&coins=HTTHTHHT", "&cells=01&hint=yes"),
        ("show=path&stop=two-piles&task=1&piles=3,5", "&moves=B2,A1"),
    ];
    for restores in [false, true] {
        let mut tab = Browser::default().new_tab(MAP);
        for (question, work) in pages {
            tab.follow(&format!("{question}{work}"));
            tab.follow("show=nim");
        }
        tab.follow(MAP);
        tab.session.reduce::<Path>(Action::StartAfresh);
        tab.reload();
        if restores {
            tab.session.reduce::<Path>(Action::RestoreProgress);
        }
        for (question, work) in pages.into_iter().rev() {
            tab.follow(&format!("{question}{work}"));
            assert_eq!(tab.session.page_link(), format!("{question}{}", if restores { work } else { "" }));
        }
    }
}

#[test]
fn the_next_pupil_keeps_an_answer_that_the_last_one_also_gave() {
    const ANSWERED: &str = "show=path&stop=two&task=1&coins=HT&answer=0";
    let mut tab = Browser::default().new_tab(ANSWERED);
    tab.follow("show=path&view=map");
    tab.session.reduce::<Path>(Action::StartAfresh);
    tab.follow(ANSWERED);
    tab.session.reduce::<Path>(Action::Try(Click(Square::ZERO)));
    tab.reload();
    assert_eq!(tab.session.page_link(), ANSWERED);
    tab.follow("show=path&view=map");
    tab.follow(ANSWERED);
    assert_eq!(tab.session.page_link(), ANSWERED);
}
