//! Blank boxes in which a pupil works a question out, as on a worksheet.

use parity_activities::questions::{
    Question,
    attempt::{Action, Attempt, LONGEST_NOTE},
};
use parity_core::Group;
use yew::prelude::*;

use super::blamed_column;
use crate::{
    platform::dom,
    widgets::{
        controls::sending,
        prose::{say, verbatim},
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

/// The table of columns, with a box for each digit. The boxes are numbered in reading order.
pub fn table(attempt: &Attempt, send: &Callback<Action>) -> Option<Html> {
    let columns = attempt.question.columns();
    let labels = rows(&attempt.question).filter(|_| columns <= MOST_COLUMNS)?;
    let count = labels.len();
    let row = |(index, (label, given)): (usize, (String, _))| {
        let places = Group::lowest(columns).zip(index as u8 * columns..);
        let cells = places.map(|(group, place)| digit(attempt, place, &label, group, send)).collect();
        let row = Row::own(label, cells, given);
        if index > 0 && index + 1 == count { row.result() } else { row }
    };
    let table = Table {
        board: attempt.question.board().map(|board| board.size()),
        marked: blamed_column(attempt).map_or(0, Group::value),
        ..Table::new(columns, labels.into_iter().enumerate().map(row).collect())
    };
    let (card, send) = (NodeRef::default(), send.clone());
    let boxes = card.clone();
    let onkeydown = move |event: KeyboardEvent| {
        let Some(place) = dom::number_at(&event, "data-note") else { return };
        let Some((written, step)) = meaning_of(&event.key(), columns.into()) else { return };
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        event.prevent_default();
        if let Some(written) = written {
            send.emit(Action::Note(place as u8, written.into()));
        }
        dom::focus_first(&boxes, &format!("[data-note='{}']", i32::from(place) + step));
    };
    Some(html! {
        <div ref={card} class="card compact question-table own-working" ~style={format!("--table-rows:{}", count + 1)} {onkeydown}>
            <p class="note">{say(t!(questions::own_working))}</p>
            {table.html()}
        </div>
    })
}

/// What a key writes, and by how many boxes it moves the focus.
fn meaning_of(key: &str, columns: i32) -> Option<(Option<&'static str>, i32)> {
    Some(match key {
        "0" => (Some("0"), 1),
        "1" => (Some("1"), 1),
        "Backspace" | "Delete" => (Some(""), 0),
        "ArrowLeft" => (None, -1),
        "ArrowRight" => (None, 1),
        "ArrowUp" => (None, -columns),
        "ArrowDown" => (None, columns),
        _ => return None,
    })
}

/// Each press writes the next of 1, 0 and nothing. Tab stops only at the first box.
fn digit(attempt: &Attempt, place: u8, row: &str, group: Group, send: &Callback<Action>) -> Html {
    let written = attempt.note(place);
    let (digit, next) = match written {
        "" => (t!(questions::blank_note), "1"),
        "1" => (written, "0"),
        _ => (written, ""),
    };
    html! {
        <td class="digit">
            <button
                type="button"
                class="note-box"
                data-note={place.to_string()}
                tabindex={(place > 0).then_some("-1")}
                aria-label={t!(questions::note_box, row, group, digit)}
                onclick={sending(send, Action::Note(place, next.into()))}
            >
                {verbatim(written)}
            </button>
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
