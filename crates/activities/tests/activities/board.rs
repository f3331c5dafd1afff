use parity_activities::{
    groups::board::{Action, Method, Reveal, Tool},
    model::{
        Direction, DynActivity, Named,
        dice::Dice,
        layout::{Labels, chess_name},
        typed::coins,
    },
};
use parity_core::{Group, Size};

use crate::support::opened;

#[test]
fn making_the_flip_ends_on_the_key_and_happens_once() {
    let mut board = opened!(Board, "coins=HTTHTHHT&key=5");
    let before = board.position;
    board.reduce(Action::MakeFlip);
    board.reduce(Action::MakeFlip);
    assert_eq!(board.link(), "show=board&coins=HTTHTTHT&key=5&reveal=all&flipped=5");
    board.undo_or_redo(Direction::Undo);
    assert_eq!(board.position, before);
}

#[test]
fn any_run_of_actions_leaves_a_state_that_its_link_restores() {
    let mut dice = Dice::new(5);
    let mut board = opened!(Board, "");
    let sizes: Vec<Size> = Size::all().collect();
    for _ in 0..3000 {
        let size = dice.pick(&sizes).unwrap();
        let actions = [
            Action::Click(dice.square(size)),
            Action::HideKey(dice.square(size)),
            Action::Shuffle,
            Action::Fill { heads: dice.toss() },
            Action::Resize(size),
            Action::Load(coins::reading(&coins::write_line(&dice.board(size))).unwrap()),
            Action::MakeFlip,
            Action::Reveal(dice.pick(Reveal::ALL).unwrap()),
            Action::Labels(dice.pick(Labels::ALL).unwrap()),
            Action::Method(dice.pick(Method::ALL).unwrap()),
            Action::Tool(dice.pick(Tool::ALL).unwrap()),
            Action::ChooseGroup(Group::new(size.count() / 2).unwrap()),
            Action::XorUpTo(dice.between(0, 40)),
        ];
        match actions.get(dice.below(actions.len() + 2)) {
            Some(action) => board.reduce(action.clone()),
            None => board.undo_or_redo(if dice.toss() { Direction::Undo } else { Direction::Redo }),
        }
        let restored = opened!(Board, &board.link());
        assert_eq!((restored.position, restored.view), (board.position, board.view));
    }
}

#[test]
fn chess_names_start_at_the_top_left() {
    let name = |number, size: Size| chess_name(size.square(number).unwrap(), size);
    assert_eq!([0, 21, 63].map(|number| name(number, Size::CHESSBOARD)), ["a8", "f6", "h1"]);
    assert_eq!(name(1023, Size::new(1024).unwrap()), "af1");
}
