use parity_core::{Board, Group};
use yew::prelude::*;

use crate::{
    widgets::{controls::flag, prose::say},
    words::t,
};

#[derive(Clone, PartialEq)]
enum Cells {
    /// A number's binary digits, and then the number.
    Digits(u16),
    /// A count for each column from the highest, with what it was before a change.
    Counts(Vec<(u16, Option<u16>)>),
    /// Cells that a screen has drawn itself, and the number that they spell.
    Own(Vec<Html>, Option<u16>),
    /// Not revealed yet.
    Unknown,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    label: AttrValue,
    note: &'static str,
    cells: Cells,
    class: &'static str,
    value: Option<&'static str>,
}

impl Row {
    fn new(label: AttrValue, cells: Cells) -> Self {
        Self { label, note: "", cells, class: "", value: None }
    }

    pub fn digits(label: impl Into<AttrValue>, number: u16) -> Self {
        Self::new(label.into(), Cells::Digits(number))
    }

    pub fn counts(label: &'static str, counts: Vec<(u16, Option<u16>)>) -> Self {
        Self::new(label.into(), Cells::Counts(counts))
    }

    pub fn own(label: impl Into<AttrValue>, cells: Vec<Html>, total: Option<u16>) -> Self {
        Self::new(label.into(), Cells::Own(cells, total))
    }

    /// The heads in each group of `board`, with the changes since `before`.
    pub fn heads(board: &Board, before: Option<&Board>) -> Self {
        let count = |group| {
            let now = board.heads_in(group);
            (now, before.map(|before| before.heads_in(group)).filter(|&was| was != now))
        };
        Self::counts(t!(table::heads), board.size().groups().map(count).collect())
    }

    /// The heads in those groups of `board` that contain the number `known`.
    pub fn heads_so_far(label: &'static str, board: &Board, known: u16) -> Self {
        let cell = |group: Group| {
            if group.contains(known) { counted(board.heads_in(group), None) } else { unknown() }
        };
        Self::own(label, board.size().groups().map(cell).collect(), None)
    }

    pub fn note(self, note: &'static str) -> Self {
        Self { note, ..self }
    }

    /// Its `data-value`, which outside programs rely on.
    pub fn value(self, name: &'static str) -> Self {
        Self { value: Some(name), ..self }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Rules it off from the rows above, as their result.
    pub fn result(self) -> Self {
        self.class("result")
    }

    /// Keeps only the label until `revealed`.
    pub fn once(self, revealed: bool) -> Self {
        if revealed { self } else { Self { cells: Cells::Unknown, value: None, ..self } }
    }

    pub(super) fn html(self, columns: u8) -> Html {
        html!(<TableRow row={self} {columns} />)
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    row: Row,
    columns: u8,
}

/// A component, so that a click redraws only the rows that it changes.
#[component]
fn TableRow(Props { row, columns }: &Props) -> Html {
    let groups = Group::lowest(*columns);
    let (cells, total): (Html, _) = match &row.cells {
        Cells::Digits(number) => {
            (groups.map(|group| digit(group.contains(*number))).collect(), Some(*number))
        }
        Cells::Counts(counts) => {
            (counts.iter().map(|&(count, before)| counted(count, before)).collect(), None)
        }
        Cells::Own(cells, total) => (cells.iter().cloned().collect(), *total),
        Cells::Unknown => (groups.map(|_| unknown()).collect(), None),
    };
    html! {
        <tr class={row.class}>
            <th scope="row">
                {say(&row.label)}
                if !row.note.is_empty() { <small ~textContent={row.note} /> }
            </th>
            {cells}
            <td class={total.map(|_| "total")} translate="no" data-value={row.value}><div>{total}</div></td>
        </tr>
    }
}

fn unknown() -> Html {
    html!(<td class="unknown" translate="no">{"?"}</td>)
}

fn digit(is_one: bool) -> Html {
    html! {
        <td class="digit" translate="no"><div>{if is_one { "1" } else { "0" }}</div></td>
    }
}

fn counted(count: u16, before: Option<u16>) -> Html {
    let figure = before.map_or_else(|| count.to_string(), |before| format!("{before}→\u{200B}{count}"));
    let parity = if count % 2 == 1 { t!(common::odd) } else { t!(common::even) };
    html! {
        <td class="counted" data-changed={flag(before.is_some())}>
            <div>
                <b translate="no">{figure}</b>
                <small ~textContent={parity} />
            </div>
        </td>
    }
}
