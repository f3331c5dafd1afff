//! A round of the trick, showing each role only what it may see.

use parity_activities::trick::{Action, HINTS, Role, Stage, Trick};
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
    let content = match trick.stage {
        Stage::CoverForFlipper => block("cover", [paragraph("", text::cover(Role::Flipper))]),
        Stage::CoverForGuesser => block(
            "cover",
            [
                paragraph("", text::cover(Role::Guesser)),
                qr_code(&address::shareable(&trick.guesser_link())),
                paragraph("note", text::SECOND_DEVICE),
                local_warning(),
            ],
        ),
        _ => board(trick, send).html(),
    };
    let sets_up = trick.stage == Stage::Warden && trick.is_person(Role::Warden);
    html! {
        <>
            // A new board for each stage: the old one's tab stop would point at the flip.
            <><key={trick.stage as u8}>{content}</></>
            {alert(trick.refused.then(|| text::refusal(trick.stage)))}
            {row([
                when(sets_up, || chessboard::tool_switch(trick.tool, send, Action::Tool)),
                when(trick.stage == Stage::Debrief, || switch("Replay", &["Warden", "Flipper", "Guesser"], trick.replay, send, Action::Replay)),
                when(trick.stage == Stage::Flipper && trick.is_person(Role::Flipper), || {
                    button("Hint", send, Action::Hint).enabled(trick.hints < HINTS).html()
                }),
                button(text::next(trick), send, Action::Finish(trick.stage)).class("primary end").action("next").single().html(),
            ])}
        </>
    }
}

fn board(trick: &Trick, send: &Callback<Action>) -> Props {
    let (key, turned) = (Some((trick.key, Mark::Key)), trick.flip.map(|flip| (flip, Mark::Turned)));
    let guess = trick.guess.map(|guess| (guess, Mark::Guess));
    let right_flip = trick.start.flip_for(trick.key);
    let hinted = (trick.hints == HINTS && trick.flip != Some(right_flip)).then_some((right_flip, Mark::Flip));
    let (board, marks, playing) = match (trick.stage, trick.replay) {
        (Stage::Warden, _) => {
            (trick.start, [key.filter(|_| trick.is_person(Role::Warden)), None, None], Some(Role::Warden))
        }
        (Stage::Flipper, _) => (trick.coins(), [key, turned, hinted], Some(Role::Flipper)),
        (Stage::Debrief, Role::Warden) => (trick.start, [key, None, None], None),
        (Stage::Debrief, Role::Flipper) => (trick.coins(), [key, turned, None], None),
        (Stage::Debrief, Role::Guesser) => (trick.coins(), [key, guess, None], None),
        _ => (trick.coins(), [guess, None, None], Some(Role::Guesser)),
    };
    let on_square = playing.filter(|&role| trick.is_person(role)).map(|_| send.reform(Action::Click));
    let works_it_out = on_square.is_some() && trick.stage != Stage::Warden;
    let hinted_groups =
        if trick.stage == Stage::Flipper && trick.hints >= 3 { right_flip.number() } else { 0 };
    Props {
        marks: marks.into_iter().flatten().collect(),
        rails: works_it_out.then_some(hinted_groups),
        on_square,
        ..Props::new(board)
    }
}

/// The flipper's hints, or the debrief's working.
pub fn table(trick: &Trick) -> Option<Table> {
    let (start, coins, key) = (trick.start, trick.coins(), Row::digits("Key", trick.key.number()));
    let checksum =
        |board: Board| Row::digits("Checksum", board.checksum().number()).note("odd is 1").value("checksum");
    let flip = start.flip_for(trick.key).number();
    let planning = |hints: u8| {
        let flip_row =
            Row::digits("Flip", flip).note("1 if they differ").value("flip").result().once(hints >= HINTS);
        (
            vec![Row::heads(&start, None), checksum(start).once(hints >= 2), key.clone(), flip_row],
            if hints >= 3 { flip } else { 0 },
        )
    };
    let (rows, marked) = match (trick.stage, trick.replay) {
        (Stage::Flipper, _) if trick.hints > 0 => planning(trick.hints),
        (Stage::Debrief, Role::Warden) => planning(HINTS),
        (Stage::Debrief, Role::Flipper) => {
            (vec![Row::heads(&coins, Some(&start)), checksum(coins), key], trick.flipper_error())
        }
        (Stage::Debrief, Role::Guesser) => {
            let guess = Row::digits("Guess", trick.guess.map_or(0, Square::number));
            (
                vec![Row::heads(&coins, None), checksum(coins), key, guess],
                trick.flipper_error() | trick.guesser_error(),
            )
        }
        _ => return None,
    };
    Some(Table { marked, ..Table::for_board(start.size(), rows) })
}
