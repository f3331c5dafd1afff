//! A view, a form that was not changed or a second tab never costs anyone their work, or gives an answer away.

use parity_activities::{
    codes::{
        hamming::{self, Hamming},
        send::{self, Sending},
        vote::{self, Vote},
    },
    exhibit::{Action, Exhibit},
    games::{
        nim::{self, Limit, Nim, Panel},
        pattern::{self, Pattern},
        turtles::{self, TurtleGame},
    },
    groups::{
        board::{self, Chessboard},
        bottles::{self, Bottles},
        trick::{self, Stage, Trick},
    },
    learn::path::{self, Path},
    model::{
        Activity, Direction, DynActivity, Undoable,
        game::{Command, First},
        link::Shown,
        typed::{coins, piles},
    },
    teach::lesson::{self, Lesson},
    teachable::Fact,
};
use parity_core::{
    Size,
    nim::{Move, Position, Rule},
    turtles::Turtles,
};

use crate::{
    device::{Browser, Tab},
    support::reopen,
};

fn after<A: Activity>(link: &str, actions: impl IntoIterator<Item = A::Action>) -> Undoable<A> {
    let mut state = reopen::<A>(link, 1);
    actions.into_iter().for_each(|action| state.reduce(action));
    state
}

fn changes_nothing<A: Activity>(link: &str, action: A::Action) {
    assert_eq!(after::<A>(link, [action]).link(), reopen::<A>(link, 1).link());
}

#[test]
fn a_form_that_shows_the_present_position_changes_nothing() {
    changes_nothing::<Nim>(
        "piles=3,5,7&moves=A1",
        nim::Action::Load(piles::reading("2 5 7").unwrap(), Limit::None),
    );
    changes_nothing::<TurtleGame>(
        "coins=TTHTHTH&moves=3",
        turtles::Action::Load(turtles::read_row("TTTTHTH").unwrap()),
    );
    changes_nothing::<Chessboard>(
        "coins=HTTH&key=3&flipped=1",
        board::Action::Load(coins::reading("HTTH").unwrap()),
    );
    changes_nothing::<Vote>("bits=110000&answer=1", vote::Action::Load(vote::read_threes("110000").unwrap()));
}

#[test]
fn the_tab_that_is_lit_changes_nothing() {
    changes_nothing::<Chessboard>("coins=HTTH&method=xor&xored=1", board::Action::Method(board::Method::Xor));
    changes_nothing::<Sending>("text=Hi&reveal=all", send::Action::Kind(send::Kind::Word));
    changes_nothing::<Bottles>("bottles=8&poisoned=3&reveal=all", bottles::Action::Part(bottles::Part::Read));
    changes_nothing::<Pattern>("count=3&third=2&checked=yes", pattern::Action::Piles(3));
}

#[test]
fn piles_and_takes_are_set_together_under_the_chosen_rule() {
    let load = nim::Action::Load(piles::reading("21").unwrap(), Limit::typed("1-3").unwrap());
    let state = after::<Nim>("piles=3,5,7", [nim::Action::Rule(Rule::LastLoses), load]);
    assert_eq!(state.link(), "show=nim&piles=21&take=1,2,3&rule=last-loses&reveal=none");
}

#[test]
fn hiding_the_votes_working_keeps_its_answers_and_its_damage() {
    for link in ["bits=110000101&answer=1", "bits=000000101&sent=101&answer=1"] {
        let hidden = after::<Vote>(&format!("{link}&reveal=all"), [vote::Action::Reveal(Shown::None)]);
        assert_eq!(hidden.link(), format!("show=vote&{link}&reveal=none"));
    }
}

#[test]
fn undo_on_the_picture_keeps_the_word_and_the_noise() {
    let actions = [send::Action::TurnPixel(0), send::Action::Type("Hello".into()), send::Action::Noise(9)];
    let mut state = after::<Sending>("what=picture", actions);
    state.undo_or_redo(Direction::Undo);
    assert_eq!(state.link(), reopen::<Sending>("what=picture&text=Hello&noise=9", 1).link());
}

#[test]
fn a_review_closes_when_another_game_begins() {
    for action in [
        nim::Action::SetUpAtRandom,
        nim::Action::SetUp(Position::new(&[2, 5]).unwrap(), Limit::None),
        nim::Action::Rule(Rule::LastLoses),
        nim::Action::Game(Command::First(First::Computer)),
    ] {
        let state = after::<Nim>("piles=1,2&moves=A1,B2&panel=review", [action.clone()]);
        assert_eq!(state.panel, Panel::Table, "{action:?}");
    }
    for action in
        [turtles::Action::Rules(Turtles::Mock), turtles::Action::Load(turtles::read_row("HH").unwrap())]
    {
        assert!(!after::<TurtleGame>("coins=TTH&moves=3&review=yes", [action]).is_reviewing);
    }
    let mut undone = reopen::<Nim>("piles=1,2&moves=A1,B2&panel=review", 1);
    undone.undo_or_redo(Direction::Undo);
    assert_eq!((undone.game().moves.len(), undone.panel), (1, Panel::Review));
}

#[test]
fn a_person_who_flips_always_gets_a_cover_first() {
    for cast in ["warden=computer", "warden=computer&guesser=person", "warden=person"] {
        let state = after::<Trick>(&format!("flipper=person&{cast}"), [trick::Action::Finish(Stage::Warden)]);
        assert_eq!(state.round().sight(), None, "{cast}");
    }
}

#[test]
fn a_round_that_a_restart_lost_is_said_to_be_new() {
    let is_lost = |tab: &Tab| tab.page::<Trick>().replaces_lost_round;
    let mut tab = Browser::default().new_tab("show=trick");
    tab.reload();
    assert!(!is_lost(&tab));
    assert!(is_lost(&tab.browser.new_tab(&tab.session.link())));
}

#[test]
fn another_tab_does_not_bring_back_progress_that_was_cleared() {
    const KEY: &str = "parity-lab.path";
    let browser = Browser::default();
    browser.device.set(KEY, "two.1&two.2");
    let [mut first, mut reloaded, mut used] = [(); 3].map(|()| browser.new_tab("show=path&stop=four"));
    reloaded.session.reduce::<Path>(path::Action::Skip);
    first.session.reduce::<Path>(path::Action::StartAfresh);
    reloaded.reload();
    assert_eq!(browser.device.get(KEY), "");
    used.session.reduce::<Path>(path::Action::Skip);
    assert_eq!(browser.device.get(KEY), "at=four.2");
}

#[test]
fn only_one_secret_error_is_called_one() {
    let hunt = after::<Hamming>("message=HTHH", [hamming::Action::Noise(1)]);
    assert!(hunt.hunts_one_error());
    assert!(!after::<Hamming>("message=HTHH", [1, 2].map(hamming::Action::Noise)).hunts_one_error());

    let (mut found, error) = (hunt.clone(), hunt.single_error().unwrap());
    found.reduce(hamming::Action::Click(error));
    let repaired = found.link();
    found.reduce(hamming::Action::Click(error));
    assert_eq!(found.link(), repaired);
    for action in [
        hamming::Action::RandomMessage,
        hamming::Action::Length(7),
        hamming::Action::Tool(hamming::Tool::Write),
    ] {
        let mut next = found.clone();
        next.reduce(action.clone());
        assert!(!next.hides_verdict(), "{action:?}");
    }
}

#[test]
fn a_lessons_words_name_the_group_that_is_lit() {
    let size = Size::new(4).unwrap();
    for square in size.squares() {
        let click = lesson::Action::Play(Action::of::<board::Chessboard>(board::Action::Click(square)));
        let lesson = after::<Lesson>("lesson=trick&step=four&beat=1", [click]);
        let lit = lesson.reply().unwrap().blamed_group().map_or(2, |group| group.value());
        assert!(
            lesson.marked_position().teachable().facts().contains(&("lit-group", Fact::Groups(lit))),
            "{square}"
        );
    }
}

#[test]
fn a_picked_move_reaches_the_other_window_and_not_the_next_part() {
    let picked = |lesson: &Lesson| match &lesson.position {
        Exhibit::Nim(nim) => nim.picked().ok(),
        _ => None,
    };
    let (link, chosen) = ("lesson=nim&step=exit&pair=1", Move { pile: 1, take: 2 });
    let presenter =
        after::<Lesson>(link, [lesson::Action::Play(Action::of::<nim::Nim>(nim::Action::Pick(chosen)))]);
    let mut projector = after::<Lesson>(link, [lesson::Action::Follow(presenter.shared_state())]);
    assert_eq!(picked(&projector), Some(chosen));
    projector.reduce(lesson::Action::Forward);
    assert_eq!(picked(&projector), None);
}
