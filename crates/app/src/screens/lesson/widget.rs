//! A step's live position, showing only the rows and words that the class has met.

use parity_activities::{
    board::{self, Chessboard, Reveal},
    layout::Labels,
    lesson::{self, Step, Topic},
    link::Shown,
    nim,
    page::{Action, Page},
    small,
};
use yew::prelude::*;

use crate::widgets::{
    self,
    board::Mark,
    chessboard,
    controls::{row, undo_redo},
    prose::{block, when},
    table::{Row, Table},
};

pub struct Senders {
    page: Callback<Action>,
    board: chessboard::Senders,
    nim: widgets::nim::Senders,
}

impl Senders {
    pub fn new(send: &Callback<lesson::Action>, redraw: &Callback<()>) -> Self {
        let page = send.reform(|action| lesson::Action::Play(Box::new(action)));
        Self {
            board: chessboard::Senders::new(page.reform(Action::Board)),
            nim: widgets::nim::Senders::new(page.reform(Action::Nim), redraw),
            page,
        }
    }
}

/// The thing to play with, and its working.
pub fn view(widget: &Page, step: &Step, senders: &Senders) -> (Html, Html) {
    match widget {
        Page::Board(state) => (
            board(state, step, &senders.board),
            when(state.view.reveal >= Reveal::Groups, || tables(state, step, &senders.board)),
        ),
        Page::Nim(state) => (
            widgets::nim::play(state, &senders.nim),
            when(state.reveal >= nim::Reveal::Sum, || widgets::nim::live_table(state, &senders.nim)),
        ),
        Page::Trick(state) => (
            widgets::trick::play(state, &senders.page.reform(Action::Trick)),
            widgets::trick::table(state.round())
                .filter(|_| step.topic == Topic::Pairs)
                .map(|table| block("compact", [table.html()]))
                .unwrap_or_default(),
        ),
        Page::Small(state) => {
            let send = senders.page.reform(Action::Small);
            let undo = undo_redo(&send, state.history.can_step(), small::Action::Undo, small::Action::Redo);
            ([widgets::cube::cube(state, &send), undo].into_iter().collect(), Html::default())
        }
        Page::Code(state) => {
            let send = senders.page.reform(Action::Code);
            (
                widgets::code::play(state, &send),
                when(state.reveal == Shown::All, || widgets::code::table(state, &send)),
            )
        }
        _ => Default::default(),
    }
}

fn board(state: &Chessboard, step: &Step, senders: &chessboard::Senders) -> Html {
    let mut board = chessboard::board(state, senders);
    board.marks.retain(|&(_, mark)| mark != Mark::Key || step.shows_key());
    board.probe = step.topic > Topic::Binary || state.view.labels == Labels::Binary;
    let (send, history) = (&senders.action, &state.history);
    let tools = row([
        when(step.shows_key(), || chessboard::tool_switch(state.view.tool, send, board::Action::Tool)),
        undo_redo(send, history.can_step(), board::Action::Undo, board::Action::Redo),
    ]);
    [board.html(), tools].into_iter().collect()
}

fn tables(state: &Chessboard, step: &Step, senders: &chessboard::Senders) -> Html {
    let (puzzle, reveal) = (state.puzzle(), state.view.reveal);
    let board = puzzle.board;
    let before = puzzle.flipped.map(|flipped| board.turned(flipped));
    let checksum = Row::digits(
        if step.topic < Topic::Checksum { "It spells" } else { "Checksum" },
        board.checksum().number(),
    );
    let rows = [
        (step.topic != Topic::Binary, Row::heads(&board, before.as_ref())),
        (reveal >= Reveal::Checksum, checksum.note("odd is 1").value("checksum")),
        (reveal >= Reveal::Checksum && step.shows_key(), Row::digits("Key", puzzle.key.number())),
        (
            reveal == Reveal::Flip && before.is_none(),
            Row::digits("Flip", puzzle.flip().number()).note("1 if they differ").value("flip").result(),
        ),
        (
            step.topic == Topic::Binary && state.view.labels == Labels::Binary,
            Row::digits("Key’s square", puzzle.key.number()),
        ),
    ];
    let rows = rows.into_iter().filter_map(|(shown, row)| shown.then_some(row)).collect();
    let table = Table { rows, ..chessboard::table(state, senders) }.html();
    match nim::heads_as_piles(&board) {
        Some(piles) if step.topic == Topic::SameTable && reveal >= Reveal::Checksum => {
            let nim_table = widgets::nim::table(&piles, None, board.size().digits(), true);
            let rows =
                nim_table.rows.iter().cloned().chain([Row::digits("Checksum", board.checksum().number())
                    .note("of the board")
                    .value("checksum")
                    .class("answer")]);
            block("compact", [Table { rows: rows.collect(), board: Some(board.size()), ..nim_table }.html()])
        }
        _ => table,
    }
}
