//! Blank boxes in which a pupil works a question out, as on a worksheet.

use parity_activities::questions::{
    Question,
    attempt::{Action, Attempt, LONGEST_NOTE},
};
use parity_core::Group;
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        controls::{Button, sending},
        prose::verbatim,
        table::{Row, Table},
    },
    words::{piles, t},
};

/// With more columns, a phone's boxes would be too small to tap.
const MOST_COLUMNS: u8 = 7;

/// Each row's label, and the number that the question gives for it.
fn rows(question: &Question) -> Option<Vec<(String, Option<u16>)>> {
    let row = |label: &str, given| (label.to_owned(), given);
    Some(match *question {
        Question::Parity(..) | Question::Binary { .. } | Question::Exam(_) => return None,
        Question::Xor(first, second) => vec![
            row(t!(questions::row_first), Some(first.number())),
            row(t!(questions::row_second), Some(second.number())),
            row(t!(questions::xor), None),
        ],
        Question::Checksum(_) | Question::Turned(_) => vec![row(t!(table::checksum), None)],
        Question::Flip(_, key) => vec![
            row(t!(table::checksum), None),
            row(t!(table::key), Some(key.number())),
            row(t!(table::flip), None),
        ],
        Question::NimSum(position) | Question::Verdict(position, _) | Question::Move(position, _) => {
            let sizes = position.piles().iter().map(|&size| Some(size));
            piles::names(&position).into_iter().zip(sizes).chain([row(t!(table::nim_sum), None)]).collect()
        }
    })
}

/// The table of columns, with a box for each digit.
pub fn table(attempt: &Attempt, send: &Callback<Action>) -> Option<Table> {
    let columns = attempt.question.columns();
    let labels = rows(&attempt.question).filter(|_| columns <= MOST_COLUMNS)?;
    let count = labels.len();
    let row = |(index, (label, given)): (usize, (String, _))| {
        let cell = |group: Group| digit(attempt, index as u8 * columns + group.bit(), &label, group, send);
        let cells = Group::lowest(columns).map(cell).collect();
        let row = Row::own(label, cells, given);
        if index > 0 && index + 1 == count { row.result() } else { row }
    };
    let rows = labels.into_iter().enumerate().map(row).collect();
    Some(Table { board: attempt.question.board().map(|board| board.size()), ..Table::new(columns, rows) })
}

/// Each press writes the next of 1, 0 and nothing.
fn digit(attempt: &Attempt, place: u8, row: &str, group: Group, send: &Callback<Action>) -> Html {
    let written = attempt.note(place);
    let (digit, next) = match written {
        "" => (t!(questions::blank_note), "1"),
        "1" => (written, "0"),
        _ => (written, ""),
    };
    html! {
        <td class="digit">
            <Button
                class="note-box"
                name={t!(questions::note_box, row, group, digit)}
                onclick={sending(send, Action::Note(place, next.into()))}
            >
                {verbatim(written)}
            </Button>
        </td>
    }
}

/// A box for a product or a total.
pub fn number(attempt: &Attempt, place: u8, name: String, send: &Callback<Action>) -> Html {
    html! {
        <input
            class="note-box"
            inputmode="numeric"
            autocomplete="off"
            maxlength={LONGEST_NOTE.to_string()}
            aria-label={name}
            value={attempt.note(place).to_owned()}
            oninput={send.reform(move |event: InputEvent| Action::Note(place, dom::value_at(&event)))}
        />
    }
}
