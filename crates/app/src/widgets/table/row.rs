use std::mem::discriminant;

use parity_core::Board;
use yew::prelude::*;

use crate::widgets::prose::{say, when};

#[derive(Clone, PartialEq)]
pub(super) enum Cells {
    /// A number's binary digits, and then the number.
    Digits(u16),
    /// A count for each column from the highest, with what it was before a change.
    Counts(Vec<(u16, Option<u16>)>),
    /// Not revealed yet.
    Unknown,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    label: AttrValue,
    note: &'static str,
    pub(super) cells: Cells,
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

    /// The heads in each group of `board`, with the changes since `before`.
    pub fn heads(board: &Board, before: Option<&Board>) -> Self {
        let count = |group| {
            let now = board.heads_in(group);
            (now, before.map(|before| before.heads_in(group)).filter(|&was| was != now))
        };
        Self::counts("Heads in it", board.size().groups().map(count).collect())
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

    /// Whether only its figures differ from `other`'s.
    pub(super) fn has_shape_of(&self, other: &Self) -> bool {
        let shape = |row: &Self| (row.note, row.class, row.value, discriminant(&row.cells));
        self.label == other.label && shape(self) == shape(other)
    }

    /// How many of its elements are painted.
    pub(super) fn slots(&self, columns: u8) -> usize {
        match self.cells {
            Cells::Digits(_) => usize::from(columns) + 1,
            Cells::Counts(_) => usize::from(columns) * 3,
            Cells::Unknown => 0,
        }
    }

    /// The row with its figures left blank.
    pub(super) fn draw(&self, columns: u8) -> Html {
        let (kind, cell) = match self.cells {
            Cells::Digits(_) => ("digits", html!(<td class="digit" translate="no"><div /></td>)),
            Cells::Counts(_) => {
                ("counts", html!(<td class="counted"><div><b translate="no" /><small /></div></td>))
            }
            Cells::Unknown => ("unknown", html!(<td class="unknown" translate="no">{"?"}</td>)),
        };
        let total = matches!(self.cells, Cells::Digits(_)).then_some("total");
        // Keyed, so that no painted cell is reused for another kind.
        html! {
            <><tr key={format!("{kind} {columns}")} class={self.class}>
                <th scope="row">{say(&self.label)}{when(!self.note.is_empty(), || html!(<small>{say(self.note)}</small>))}</th>
                {for (0..columns).map(|_| cell.clone())}
                <td class={total} translate="no" data-value={self.value}><div /></td>
            </tr></>
        }
    }
}
