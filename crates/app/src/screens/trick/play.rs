//! A round of the trick, showing each role only what it may see.

use parity_activities::trick::{Action, HINTS, Role, Round, Stage, Trick};
use parity_core::{Board, Square};
use yew::prelude::*;

use super::{
    board::{Mark, Props},
    chessboard,
    controls::{button, row, switch},
    prose::{alert, block, paragraph, when},
    qr::{local_warning, qr_code},
    table::{Row, Table},
};
use crate::{platform::address, text::trick as text};

pub fn play(trick: &Trick, send: &Callback<Action>) -> Html {
    let round = trick.round();
    let content = match round.stage {
        Stage::CoverForFlipper => block("cover", [paragraph("", text::cover(Role::Flipper))]),
        Stage::CoverForGuesser => block(
            "cover",
            [
                paragraph("", text::cover(Role::Guesser)),
                qr_code(&address::shareable(&round.guesser_link())),
                paragraph("note", text::SECOND_DEVICE),
                local_warning(),
            ],
        ),
        _ => board(round, send).html(),
    };
    let sets_up = round.stage == Stage::Warden && round.is_person(Role::Warden);
    html! {
        <>
            // A new board for each stage: the old one's tab stop would point at the flip.
            <><key={round.stage as u8}>{content}</></>
            {alert(trick.refused.then(|| text::refusal(round.stage)))}
            {row([
                when(sets_up, || chessboard::tool_switch(round.tool, send, Action::Tool)),
                when(round.stage == Stage::Debrief, || switch("Replay", &["Warden", "Flipper", "Guesser"], round.replay, send, Action::Replay)),
                when(round.stage == Stage::Flipper && round.is_person(Role::Flipper), || {
                    button("Hint", send, Action::Hint).enabled(round.hints < HINTS).html()
                }),
                button(text::next(round), send, Action::Finish(round.stage)).class("primary end").action("next").single().html(),
            ])}
        </>
    }
}

fn board(round: &Round, send: &Callback<Action>) -> Props {
    let (key, turned) = (Some((round.key, Mark::Key)), round.flip.map(|flip| (flip, Mark::Turned)));
    let guess = round.guess.map(|guess| (guess, Mark::Guess));
    let right_flip = round.start.flip_for(round.key);
    let hinted = (round.hints == HINTS && round.flip != Some(right_flip)).then_some((right_flip, Mark::Flip));
    let (board, marks, playing) = match (round.stage, round.replay) {
        (Stage::Warden, _) => {
            (round.start, [key.filter(|_| round.is_person(Role::Warden)), None, None], Some(Role::Warden))
        }
        (Stage::Flipper, _) => (round.coins(), [key, turned, hinted], Some(Role::Flipper)),
        (Stage::Debrief, Role::Warden) => (round.start, [key, None, None], None),
        (Stage::Debrief, Role::Flipper) => (round.coins(), [key, turned, None], None),
        (Stage::Debrief, Role::Guesser) => (round.coins(), [key, guess, None], None),
        _ => (round.coins(), [guess, None, None], Some(Role::Guesser)),
    };
    let on_square = playing.filter(|&role| round.is_person(role)).map(|_| send.reform(Action::Click));
    let works_it_out = on_square.is_some() && round.stage != Stage::Warden;
    let hinted_groups =
        if round.stage == Stage::Flipper && round.hints >= 3 { right_flip.number() } else { 0 };
    Props {
        marks: marks.into_iter().flatten().collect(),
        rails: works_it_out.then_some(hinted_groups),
        on_square,
        ..Props::new(board)
    }
}

/// The flipper's hints, or the debrief's working.
pub fn table(round: &Round) -> Option<Table> {
    let (start, coins, key) = (round.start, round.coins(), Row::digits("Key", round.key.number()));
    let checksum =
        |board: Board| Row::digits("Checksum", board.checksum().number()).note("odd is 1").value("checksum");
    let flip = start.flip_for(round.key).number();
    let planning = |hints: u8| {
        let flip_row =
            Row::digits("Flip", flip).note("1 if they differ").value("flip").result().once(hints >= HINTS);
        (
            vec![Row::heads(&start, None), checksum(start).once(hints >= 2), key.clone(), flip_row],
            if hints >= 3 { flip } else { 0 },
        )
    };
    let (rows, marked) = match (round.stage, round.replay) {
        (Stage::Flipper, _) if round.hints > 0 => planning(round.hints),
        (Stage::Debrief, Role::Warden) => planning(HINTS),
        (Stage::Debrief, Role::Flipper) => {
            (vec![Row::heads(&coins, Some(&start)), checksum(coins), key], round.flipper_error())
        }
        (Stage::Debrief, Role::Guesser) => {
            let guess = Row::digits("Guess", round.guess.map_or(0, Square::number));
            (
                vec![Row::heads(&coins, None), checksum(coins), key, guess],
                round.flipper_error() | round.guesser_error(),
            )
        }
        _ => return None,
    };
    Some(Table { marked, ..Table::for_board(start.size(), rows) })
}
