//! Undo and redo, which `Undoable` gives to every activity.

use parity_activities::{
    codes::{
        block::{self, CardTrick, View},
        parity::{self, ParityBit},
        vote::{self, Vote},
    },
    groups::board::{Action, Chessboard, Reveal},
    model::{Activity, Direction, DynActivity, UNDO_LIMIT, Undoable, dice::Dice, typed::bits},
    teach::{editor::Editor, homework::Homework, worksheet::Worksheet},
};
use parity_core::Size;

use crate::{
    actions::AnyAction,
    support::{reloaded, reopen, screens},
};

/// The states that repeated Undo or Redo leads to. The activity is left at the last of them.
fn repeat_to_the_end<A: Activity>(activity: &mut Undoable<A>, direction: Direction) -> Vec<A> {
    let mut states = Vec::new();
    while activity.can(direction) {
        activity.undo_or_redo(direction);
        states.push(A::clone(activity));
    }
    states
}

fn have_same_positions<A: Activity>(one: &[A], other: &[A]) -> bool {
    one.iter().map(A::position).eq(other.iter().map(A::position))
}

/// A board after `count` shuffles, and its state before each.
fn shuffled(link: &str, count: usize) -> (Undoable<Chessboard>, Vec<Chessboard>) {
    let (mut board, mut earlier) = (reopen::<Chessboard>(link, 1), Vec::new());
    for _ in 0..count {
        earlier.push(Chessboard::clone(&board));
        board.reduce(Action::Shuffle);
    }
    (board, earlier)
}

#[test]
fn the_latest_200_steps_can_be_undone_even_on_the_largest_board_after_a_reload() {
    let (board, mut earlier) = shuffled(&format!("coins={}&key=1000", "H".repeat(1024)), UNDO_LIMIT + 50);
    earlier.reverse();
    for mut board in [reloaded(&board), board] {
        let link = board.link();
        assert!(have_same_positions(&repeat_to_the_end(&mut board, Direction::Undo), &earlier[..200]));
        let mut board = reloaded(&board);
        assert_eq!(repeat_to_the_end(&mut board, Direction::Redo).len(), 200);
        assert_eq!(board.link(), link);
    }
}

#[test]
fn a_view_is_no_step_and_only_a_new_step_ends_redo() {
    let mut board = reopen::<Chessboard>("coins=HTTH&key=1", 1);
    board.reduce(Action::Reveal(Reveal::Groups));
    board.reduce(Action::Resize(Size::new(4).unwrap()));
    assert!(!board.can(Direction::Undo));
    board.reduce(Action::Fill { heads: true });
    board.reduce(Action::Reveal(Reveal::Checksum));
    board.undo_or_redo(Direction::Undo);
    assert_eq!(board.link(), "show=board&coins=HTTH&key=1&reveal=checksum");
    board.reduce(Action::Reveal(Reveal::Coins));
    assert!(board.can(Direction::Redo));
    board.reduce(Action::Fill { heads: false });
    assert!(!board.can(Direction::Redo));
}

#[test]
fn another_positions_steps_are_not_taken_over() {
    let mut other = reopen::<Chessboard>("coins=HTTH", 1);
    assert!(!other.resume(&shuffled("", 2).0.timeline()));
    assert!(!other.can(Direction::Undo));
}

#[test]
fn undo_stops_at_a_corrupt_snapshot_and_redo_still_works() {
    let (mut board, earlier) = shuffled("", 3);
    let (link, mut timeline) = (board.link(), board.timeline());
    timeline.past[1].link = "show=board&coins=HTX".into();
    assert!(board.resume(&timeline));
    repeat_to_the_end(&mut board, Direction::Undo);
    assert_eq!(board.position, earlier[2].position);
    assert_eq!(repeat_to_the_end(&mut board, Direction::Redo).len(), 1);
    assert_eq!(board.link(), link);
}

#[test]
fn undo_on_the_card_trick_keeps_the_view() {
    let mut trick = reopen::<CardTrick>("rows=101,011,110&stage=fool", 1);
    trick.reduce(block::Action::Press(0, 0));
    trick.reduce(block::Action::View(View::Bytes));
    trick.undo_or_redo(Direction::Undo);
    assert_eq!((trick.turned().len(), trick.view), (0, View::Bytes));
    trick.reduce(block::Action::View(View::Cards));
    trick.undo_or_redo(Direction::Redo);
    assert_eq!((trick.turned().len(), trick.view), (1, View::Cards));
}

#[test]
fn undo_does_not_announce_typed_bits_again() {
    fn undone<A: Activity>(actions: [A::Action; 2]) -> Undoable<A> {
        let mut activity = reopen::<A>("", 1);
        actions.into_iter().for_each(|action| activity.reduce(action));
        activity.undo_or_redo(Direction::Undo);
        activity
    }
    let row = || vote::read_threes("110000").unwrap();
    let block = bits::read_block("101,011,110").unwrap();
    assert_eq!(undone::<Vote>([vote::Action::Load(row()), vote::Action::NewMessage]).loaded, None);
    assert_eq!(undone::<ParityBit>([parity::Action::Load(row()), parity::Action::NewData]).loaded, None);
    assert_eq!(undone::<CardTrick>([block::Action::Load(block), block::Action::Again]).loaded, None);
}

/// Undo leads back through earlier positions, Redo returns, and a reload changes neither.
fn check_undo<A: AnyAction>() {
    let mut undone_count = 0;
    for seed in 0..20 {
        let (mut dice, mut activity) = (Dice::new(seed), reopen::<A>("", seed));
        let mut seen = vec![A::clone(&activity)];
        for _ in 0..40 {
            match dice.below(10) {
                0 => activity.undo_or_redo(Direction::Undo),
                1 => activity.undo_or_redo(Direction::Redo),
                _ => activity.reduce(activity.any_action(&mut dice)),
            }
            seen.push(A::clone(&activity));
        }
        let (context, mut after_reload) = (format!("seed {seed}: {}", activity.link()), reloaded(&activity));
        let undone = repeat_to_the_end(&mut activity, Direction::Undo);
        let mut earlier = seen.iter().rev();
        assert!(
            undone.iter().all(|state| earlier.any(|seen| seen.position() == state.position())),
            "{context}"
        );
        assert!(
            have_same_positions(&undone, &repeat_to_the_end(&mut after_reload, Direction::Undo)),
            "{context}"
        );
        after_reload = reloaded(&after_reload);
        for activity in [&mut activity, &mut after_reload] {
            undone.iter().for_each(|_| activity.undo_or_redo(Direction::Redo));
            assert!(activity.position() == seen.last().unwrap().position(), "{context}");
        }
        undone_count += undone.len();
    }
    let has_undo = A::NAME != "question";
    assert_eq!(undone_count > 0, has_undo, "{}", A::NAME);
}

#[test]
fn any_run_of_actions_can_be_undone_and_redone() {
    macro_rules! check_each {
        ($($kind:ident: $activity:ty,)+) => { $(check_undo::<$activity>();)+ };
    }
    parity_activities::with_exhibits!(check_each Set: Editor, Worksheet: Worksheet, Homework: Homework,);
}

/// On these screens a step holds the view too, so Undo and Redo cancel out exactly.
#[test]
fn undo_and_redo_give_a_puzzle_its_link_back() {
    fn check<A: AnyAction>() {
        for seed in 0..60 {
            let (mut dice, mut activity) = (Dice::new(seed), reopen::<A>("", seed));
            for _ in 0..60 {
                activity.reduce(activity.any_action(&mut dice));
                let link = activity.link();
                assert_eq!(reopen::<A>(&link, seed + 1).link(), link);
                if activity.can(Direction::Undo) {
                    activity.undo_or_redo(Direction::Undo);
                    activity.undo_or_redo(Direction::Redo);
                    assert_eq!(activity.link(), link);
                }
            }
        }
    }
    check::<ParityBit>();
    check::<CardTrick>();
    check::<Vote>();
    check::<screens::Send>();
    check::<screens::Digits>();
    check::<screens::Bottles>();
    check::<screens::Hats>();
    check::<screens::Pattern>();
    check::<screens::LosingRows>();
}
