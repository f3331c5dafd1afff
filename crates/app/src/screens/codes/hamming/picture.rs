//! A Hamming block as a board and a table.

use parity_activities::{
    codes::hamming::{self, Action, Hamming, Tool},
    model::link::Shown,
};
use parity_core::{
    Group, Square,
    hamming::{Verdict, carries_message},
};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        board::{Counting, Mark, Props},
        controls::switch,
        prose::{say, verbatim},
        table::{Row, Table},
        undo::UndoRedo,
    },
    words::{faces, t},
};

pub fn play(state: &Hamming, send: &Callback<Action>) -> Html {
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
    let guess =
        state.guess.map(|square| (square, if state.is_guess_right() { Mark::Right } else { Mark::Wrong }));
    let blamed = blamed.filter(|&(square, _)| state.guess != Some(square));
    let spelled = if revealed { block.syndrome().number() } else { 0 };
    let board = Props {
        marks: checks
            .map(|square| (square, Mark::Check))
            .chain(turned.map(|square| (square, Mark::Turned)))
            .chain(blamed)
            .chain(guess)
            .collect(),
        rails: Some(state.group.map_or(spelled, Group::value)),
        counting: state.group.map_or(Counting::None, Counting::Group),
        without_zero: !block.is_extended(),
        on_square: Some(send.reform(Action::Click)),
        ..Props::new(*block.board())
    };
    let tools = [t!(hamming::write), t!(hamming::make_an_error)];
    html! {
        <>
            // The key replaces the board when coins change in secret, so that no animation shows which.
            <>
                <div
                    key={state.secret_changes}
                    class={classes!("block", (state.secret_changes > 0).then_some("arriving"))}
                >
                    {board.html()}
                </div>
            </>
            <div class="row">
                if !state.is_hunting() {
                    {switch::<Tool, _>(t!(common::click_to), &tools, state.tool, send, Action::Tool)}
                }
                <UndoRedo />
            </div>
        </>
    }
}

/// Until the working is shown it has only the counts of the groups that have been lit.
pub fn table(state: &Hamming, send: &Callback<Action>) -> Html {
    let (block, revealed) = (state.now().received, state.reveal == Shown::All);
    let syndrome = Square::number(block.syndrome());
    let digits = Row::digits(t!(hamming::syndrome), syndrome).note(t!(table::odd_is_one)).value("syndrome");
    let counted = if revealed { u16::MAX } else { state.counted | state.group.map_or(0, Group::value) };
    let mut rows = vec![Row::heads_so_far(block.board(), counted)];
    rows.extend(revealed.then(|| digits.result()));
    let marked = if revealed { syndrome } else { 0 };
    let table = Table::for_board(block.board().size(), rows);
    Table { marked, chosen: state.group, on_group: Some(send.reform(Action::ChooseGroup)), ..table }.html()
}

/// The message as it was sent, and as it reads now. Either would give away a secret error.
pub fn messages(state: &Hamming) -> Html {
    let now = state.now();
    let line = |title, coins| {
        html! {
            <div class="message">
                <p class="title">{say(title)}</p>
                {verbatim(faces::written(&hamming::write_message(&coins)))}
            </div>
        }
    };
    html! {
        <div class="card">
            if let Some(sent) = now.sent { {line(t!(hamming::sent), sent)} }
            {line(t!(hamming::reads), now.received)}
            <p class="note">{say(words::comparison(state))}</p>
        </div>
    }
}
