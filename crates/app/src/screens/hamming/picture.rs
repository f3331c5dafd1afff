//! A Hamming block as a board and a table.

use parity_activities::{
    hamming::{self, Action, Hamming, Tool},
    kit::link::Shown,
};
use parity_core::{
    Square,
    hamming::{Verdict, carries_message},
};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        board::{Counting, Mark, Props},
        controls::{row, switch, undo_redo},
        prose::{block, paragraph, verbatim},
        sender::Sender,
        table::{Row, Table},
    },
    words::t,
};

pub fn play(state: &Hamming, send: &Sender<Action>) -> Html {
    let now = state.now();
    let (block, revealed) = (now.received, state.reveal == Shown::All);
    let checks = block
        .board()
        .size()
        .squares()
        .filter(|&square| !carries_message(square))
        .skip(usize::from(!block.is_extended()));
    let turned = now.errors().filter(|_| !state.hides_errors()).unwrap_or_default();
    let blamed = match block.verdict() {
        Verdict::OneError(square) if revealed => Some((square, Mark::Error)),
        _ => now.repaired.map(|square| (square, Mark::Repaired)),
    };
    let turned = turned.into_iter().filter(|&square| blamed.is_none_or(|(blamed, _)| blamed != square));
    let group = state.group.filter(|_| revealed);
    let board = Props {
        marks: checks
            .map(|square| (square, Mark::Check))
            .chain(turned.map(|square| (square, Mark::Turned)))
            .chain(blamed)
            .collect(),
        rails: revealed.then(|| group.map_or(block.syndrome().number(), |group| group.value())),
        counting: group.map_or(Counting::None, Counting::Group),
        without_zero: !block.is_extended(),
        on_square: Some(send.map(Action::Click)),
        ..Props::new(*block.board())
    };
    let tools = row([
        switch::<Tool, _>(
            t!(common::click_to),
            &[t!(hamming::write), t!(hamming::make_an_error)],
            state.tool,
            send,
            Action::Tool,
        ),
        undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
    ]);
    [board.html(), tools].into_iter().collect()
}

pub fn table(state: &Hamming, send: &Sender<Action>) -> Html {
    let block = state.now().received;
    let syndrome = Square::number(block.syndrome());
    let rows = vec![
        Row::heads(block.board(), None),
        Row::digits(t!(hamming::syndrome), syndrome).note(t!(table::odd_is_one)).value("syndrome").result(),
    ];
    let table = Table::for_board(block.board().size(), rows);
    Table { marked: syndrome, chosen: state.group, on_group: Some(send.map(Action::ChooseGroup)), ..table }
        .html()
}

/// The message as it was sent, and as it reads now.
pub fn messages(state: &Hamming) -> Html {
    let now = state.now();
    let line = |title, coins| {
        block("message", [paragraph("title", title), verbatim(hamming::write_message(&coins))])
    };
    // Side by side, the two would give away a secret error.
    let sent = now.sent.filter(|_| !state.hides_errors());
    block(
        "card",
        [
            sent.map(|sent| line(t!(hamming::sent), sent)).unwrap_or_default(),
            line(t!(hamming::reads), now.received),
            paragraph("note", words::comparison(state)),
        ],
    )
}
