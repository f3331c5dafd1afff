//! A Hamming block as a board and a table, or as circles and a row.

use parity_activities::{
    codes::hamming::{Action, Hamming},
    model::{link::Shown, typed::bits::write},
};
use parity_core::{
    Group, Square,
    hamming::{Block, Verdict, carries_message},
};
use yew::prelude::*;

use super::{circles, row};
use crate::{
    widgets::{
        bit_grid::{Bit, BitRow, Face, Name, Ring},
        board::{Counting, Mark, Props},
        controls::flag,
        prose::{say, verbatim},
        table::{Row, Table},
    },
    words::t,
};

/// The errors that may be seen, the bit that the code blames, and the pupil's guess.
pub fn marks(state: &Hamming) -> Vec<(Square, Mark)> {
    let now = state.now();
    let flipped = now.errors().filter(|_| !state.hides_errors()).unwrap_or_default();
    let blamed = match now.received.verdict() {
        Verdict::OneError(square) if state.reveal == Shown::All => Some((square, Mark::Error)),
        _ => now.repaired.map(|square| (square, Mark::Repaired)),
    };
    let flipped = flipped.into_iter().filter(|&square| blamed.is_none_or(|(blamed, _)| blamed != square));
    let guess =
        state.guess.map(|square| (square, if state.is_guess_right() { Mark::Right } else { Mark::Wrong }));
    let blamed = blamed.filter(|&(square, _)| state.guess != Some(square));
    flipped.map(|square| (square, Mark::Turned)).chain(blamed).chain(guess).collect()
}

/// Each bit with its marks, from the left.
pub fn bits(state: &Hamming) -> Vec<(Square, Bit)> {
    let (block, marks) = (state.now().received, marks(state));
    let bit = |square: Square| {
        let ring = marks.iter().rfind(|(marked, _)| *marked == square).map(|(_, mark)| match mark {
            Mark::Right | Mark::Repaired => Ring::Right,
            Mark::Wrong => Ring::Wrong,
            Mark::Error => Ring::Error,
            _ => Ring::Turned,
        });
        (square, Bit { is_check: !carries_message(square), ring, ..Bit::new(block.board().is_heads(square)) })
    };
    state.order().arrange(block.squares().map(bit))
}

pub fn bit_row(state: &Hamming, send: &Callback<Action>) -> BitRow {
    let squares = state.order().arrange(state.now().received.squares());
    let cell = |(square, bit): (Square, Bit)| {
        let spoken = match square {
            Square::ZERO => t!(bits::bit, number = square),
            _ => t!(hamming::bit_in_circles, square, groups = square.number()),
        };
        (bit, Name::numbered(square.number().into(), spoken))
    };
    BitRow {
        name: t!(hamming::block),
        face: Face::Square,
        row: 0,
        cells: bits(state).into_iter().map(cell).collect(),
        on_press: Some(send.reform(move |index: usize| Action::Click(squares[index]))),
    }
}

/// A bit for each group whose count may be seen. Until the working is shown or the error is found, those are
/// the groups that have been lit.
pub fn counted(state: &Hamming) -> u16 {
    if state.hides_verdict() { state.counted | state.group.map_or(0, Group::value) } else { u16::MAX }
}

pub fn play(state: &Hamming, send: &Callback<Action>) -> Html {
    let picture = if state.is_row() {
        row::view(state, send)
    } else if circles::fit(state) {
        circles::circles(state, send)
    } else {
        board(state, send)
    };
    blinking(state, picture)
}

/// The picture that shows which groups are odd.
pub fn groups(state: &Hamming, send: &Callback<Action>) -> Html {
    html! {
        if circles::fit(state) { {blinking(state, circles::row(state, send))} } else { {table(state, send)} }
    }
}

/// The key replaces the bits when they change in secret, so that no animation shows which.
fn blinking(state: &Hamming, bits: Html) -> Html {
    html! {
        <>
            <div
                key={state.secret_changes}
                class={classes!("block", (state.secret_changes > 0).then_some("arriving"))}
                data-faces="bits"
            >
                {bits}
            </div>
        </>
    }
}

fn board(state: &Hamming, send: &Callback<Action>) -> Html {
    let block = state.now().received;
    let checks =
        block.squares().filter(|&square| !carries_message(square)).map(|square| (square, Mark::Check));
    let odd_groups = if state.reveal == Shown::All { block.syndrome().number() } else { 0 };
    let board = Props {
        marks: checks.chain(marks(state)).collect(),
        rails: Some(state.group.map_or(odd_groups, Group::value)),
        counting: state.group.map_or(Counting::None, Counting::Group),
        without_zero: !block.is_extended(),
        are_bits: true,
        on_square: Some(send.reform(Action::Click)),
        ..Props::new(*block.board())
    };
    board.html()
}

fn table(state: &Hamming, send: &Callback<Action>) -> Html {
    let (block, revealed) = (state.now().received, state.reveal == Shown::All);
    let syndrome = Square::number(block.syndrome());
    let digits = Row::digits(t!(hamming::says), syndrome).note(t!(hamming::syndrome)).value("syndrome");
    let mut rows = vec![Row::heads_so_far(t!(hamming::its_ones), block.board(), counted(state))];
    rows.extend(revealed.then(|| digits.result()));
    let marked = if revealed { syndrome } else { 0 };
    let table = Table::for_board(block.board().size(), rows);
    Table { marked, chosen: state.group, on_group: Some(send.reform(Action::ChooseGroup)), ..table }.html()
}

/// The message as it was sent, and as it reads now.
pub fn messages(state: &Hamming) -> Html {
    // Either would give away a secret error.
    if state.hides_errors() || state.is_hunting() {
        return Html::default();
    }
    let now = state.now();
    let needs_repair = state.reveal == Shown::All && matches!(now.received.verdict(), Verdict::OneError(_));
    let line = |title, block: Block| {
        let is_wrong = now.sent.is_some_and(|sent| sent.message().ne(block.message()));
        let digits = write(state.order().message(&block));
        html! {
            <div class="message" data-odd-one={flag(is_wrong)}>
                <p class="title">{say(title)}</p>
                {verbatim(if is_wrong { digits + " ✕" } else { digits })}
            </div>
        }
    };
    html! {
        <div class="card messages">
            if let Some(sent) = now.sent { {line(t!(hamming::sent), sent)} }
            {line(if needs_repair { t!(hamming::before_repair) } else { t!(hamming::reads) }, now.received)}
        </div>
    }
}
