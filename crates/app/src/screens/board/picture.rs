//! A chessboard activity as a board and a table, for its own screen and for the lesson.

use parity_activities::board::{Action, Chessboard, Method, Puzzle, Reveal, Tool};
use parity_core::{Group, Square};
use yew::prelude::*;

use super::{
    board::{self, Counting, Mark},
    controls::switch,
    table::{Row, Table},
};

#[derive(Clone)]
pub struct Senders {
    pub action: Callback<Action>,
    square: Callback<Square>,
    group: Callback<Group>,
}

impl Senders {
    pub fn new(action: Callback<Action>) -> Self {
        Self { square: action.reform(Action::Click), group: action.reform(Action::ChooseGroup), action }
    }
}

/// The square whose groups are highlighted: the flip to make, or the one just made.
fn shown_flip(state: &Chessboard) -> Option<Square> {
    let puzzle = state.puzzle();
    (state.view.reveal == Reveal::Flip).then(|| puzzle.flipped.unwrap_or_else(|| puzzle.flip()))
}

pub fn board(state: &Chessboard, senders: &Senders) -> board::Props {
    let (puzzle, view) = (state.puzzle(), state.view);
    let working = view.reveal >= Reveal::Groups;
    let xor = (working && view.method == Method::Xor).then(|| state.xor_step());
    let flip = shown_flip(state);
    let marks = [
        xor.and_then(|step| step.head).map(|head| (head, Mark::Current)),
        flip.map(|flip| (flip, if puzzle.flipped.is_some() { Mark::Turned } else { Mark::Flip })),
        Some((puzzle.key, Mark::Key)),
    ];
    let group = view.group.filter(|_| working);
    board::Props {
        marks: marks.into_iter().flatten().collect(),
        labels: view.labels,
        rails: working.then(|| group.map(Group::value).or(flip.map(Square::number)).unwrap_or(0)),
        counting: xor
            .map(|step| Counting::Heads(step.done))
            .or(group.map(Counting::Group))
            .unwrap_or(Counting::None),
        probe: true,
        on_square: Some(senders.square.clone()),
        ..board::Props::new(puzzle.board)
    }
}

pub fn table(state: &Chessboard, senders: &Senders) -> Table {
    let by_groups = state.view.method == Method::Groups;
    Table {
        marked: shown_flip(state).map_or(0, Square::number),
        toggled: true,
        chosen: state.view.group,
        on_group: by_groups.then(|| senders.group.clone()),
        ..Table::for_board(
            state.puzzle().board.size(),
            if by_groups { group_rows(state) } else { xor_rows(state) },
        )
    }
}

fn group_rows(state: &Chessboard) -> Vec<Row> {
    let Puzzle { board, key, flipped } = *state.puzzle();
    let reveal = state.view.reveal;
    let checksum = Row::digits("Checksum", board.checksum().number()).value("checksum");
    if let (Some(flipped), Reveal::Flip) = (flipped, reveal) {
        let before = board.turned(flipped);
        return vec![
            Row::heads(&board, Some(&before)),
            Row::digits("Before", before.checksum().number()).note("old checksum"),
            Row::digits("Turned", flipped.number()),
            checksum.note("now the key").class("result found"),
        ];
    }
    vec![
        Row::heads(&board, None),
        checksum.note("odd is 1").once(reveal >= Reveal::Checksum),
        Row::digits("Key", key.number()),
        flip_row(state),
    ]
}

fn flip_row(state: &Chessboard) -> Row {
    let flip = Row::digits("Flip", state.puzzle().flip().number());
    flip.note("1 if they differ").value("flip").result().once(state.view.reveal == Reveal::Flip)
}

fn xor_rows(state: &Chessboard) -> Vec<Row> {
    let step = state.xor_step();
    let checksum = Row::digits("Checksum", state.puzzle().board.checksum().number());
    vec![
        Row::digits("Total so far", step.before.number()),
        Row::digits("This head", step.head.map_or(0, Square::number)).once(step.head.is_some()),
        Row::digits("New total", step.total.number())
            .note("1 if they differ")
            .value("running-xor")
            .result()
            .once(step.head.is_some()),
        checksum.note("from the groups").value("checksum").once(state.view.reveal >= Reveal::Checksum),
    ]
}

pub fn tool_switch<A: 'static>(tool: Tool, send: &Callback<A>, action: fn(Tool) -> A) -> Html {
    switch("Click to", &["Turn a coin", "Hide the key"], tool, send, action)
}
