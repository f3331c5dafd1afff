//! The chessboard as a board and a table.

use parity_activities::groups::board::{Action, Chessboard, Method, Position, Reveal};
use parity_core::{Group, Square};
use yew::Callback;

use crate::{
    widgets::{
        board::{self, Counting, Mark},
        table::{Row, Table, board_rows},
    },
    words::t,
};

pub fn board(state: &Chessboard, send: &Callback<Action>) -> board::Props {
    let (position, view, flip) = (state.position, state.view, state.visible_flip());
    let working = view.reveal >= Reveal::Groups;
    let xor = (working && view.method == Method::Xor).then(|| state.xor_line());
    let marks = [
        xor.and_then(|step| step.head).map(|head| (head, Mark::Current)),
        flip.map(|flip| (flip, if position.flipped.is_some() { Mark::Turned } else { Mark::Flip })),
        state.visible_key().map(|key| (key, Mark::Key)),
        flip.and(position.flipped).and(state.visible_key()).map(|key| (key, Mark::Guesser)),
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
        probe: state.explains_squares(),
        on_square: Some(send.reform(Action::Click)),
        ..board::Props::new(position.board)
    }
}

pub fn table(state: &Chessboard, send: &Callback<Action>, rows: Vec<Row>) -> Table {
    Table {
        marked: state.visible_flip().map_or(0, Square::number),
        toggled: true,
        chosen: state.view.group,
        on_group: (state.view.method == Method::Groups).then(|| send.reform(Action::ChooseGroup)),
        ..Table::for_board(state.position.board.size(), rows)
    }
}

pub fn rows(state: &Chessboard) -> Vec<Row> {
    let Position { board, flipped, .. } = state.position;
    let checksum = || Row::digits(t!(table::checksum), board.checksum().number()).value("checksum");
    match (state.view.method, flipped, state.view.reveal) {
        (Method::Xor, _, reveal) => {
            let step = state.xor_line();
            let total =
                Row::digits(t!(board::new_total), step.total.number()).note(t!(table::if_they_differ));
            vec![
                Row::digits(t!(board::total_so_far), step.before.number()),
                Row::digits(t!(board::this_head), step.head.map_or(0, Square::number))
                    .once(step.head.is_some()),
                total.value("running-xor").result().once(step.head.is_some()),
                checksum().note(t!(board::from_the_groups)).once(reveal >= Reveal::Checksum),
            ]
        }
        (Method::Groups, Some(flipped), Reveal::Flip) => {
            let before = board.turned(flipped);
            vec![
                Row::heads(&board, Some(&before)),
                Row::digits(t!(board::row_before), before.checksum().number()),
                Row::digits(t!(board::row_flipped), flipped.number()),
                checksum().note(t!(board::now_the_key)).class("result found"),
            ]
        }
        (Method::Groups, ..) => board_rows(&state.working(), t!(table::checksum)),
    }
}
