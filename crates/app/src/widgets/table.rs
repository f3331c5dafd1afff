//! The table of odd-or-even columns that every screen shares.

use parity_activities::layout;
use parity_core::{Board, Group, Size};
use yew::prelude::*;

use super::{
    colour,
    controls::{Button, flag},
    memo::memo,
    prose::{say, verbatim, when},
};
use crate::text;

#[derive(Clone, PartialEq)]
enum Cells {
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

    fn view(&self, columns: u8) -> Html {
        let cells: Html = match &self.cells {
            Cells::Digits(number) => {
                Group::lowest(columns).map(|group| memo(group.contains(*number), digit)).collect()
            }
            Cells::Counts(counts) => counts.iter().map(|&counted| memo(counted, count)).collect(),
            Cells::Unknown => {
                Group::lowest(columns).map(|_| html!(<td class="unknown">{verbatim("?")}</td>)).collect()
            }
        };
        let total = match self.cells {
            Cells::Digits(number) => number.to_string(),
            _ => String::new(),
        };
        html! {
            <tr class={self.class}>
                {memo((self.label.clone(), self.note), |(label, note)| html! {
                    <th scope="row">{say(label)}{when(!note.is_empty(), || html!(<small>{say(note)}</small>))}</th>
                })}
                {cells}
                <td class="total" translate="no" data-value={self.value}>{total}</td>
            </tr>
        }
    }
}

fn digit(&set: &bool) -> Html {
    html! { <td class={if set { "one" } else { "zero" }} translate="no">{if set { "1" } else { "0" }}</td> }
}

fn count(&(now, before): &(u16, Option<u16>)) -> Html {
    let number = before.map_or_else(|| now.to_string(), |before| format!("{before}→\u{200B}{now}"));
    html! {
        <td class={if before.is_some() { "counted changed" } else { "counted" }}>
            <b translate="no">{number}</b>
            <small ~textContent={text::parity(now)} />
        </td>
    }
}

#[derive(Clone, PartialEq)]
pub struct Table {
    pub columns: u8,
    /// Pictures each group on a board of this size.
    pub board: Option<Size>,
    /// The columns to tint, as a number.
    pub marked: u16,
    /// Whether the tinted columns are those that a flip toggles.
    pub toggled: bool,
    pub chosen: Option<Group>,
    /// Makes the column heads buttons. It must stay the same callback.
    pub on_group: Option<Callback<Group>>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(columns: u8, rows: Vec<Row>) -> Self {
        Self { columns, board: None, marked: 0, toggled: false, chosen: None, on_group: None, rows }
    }

    pub fn for_board(size: Size, rows: Vec<Row>) -> Self {
        Self { board: Some(size), ..Self::new(size.digits(), rows) }
    }

    pub fn html(self) -> Html {
        let groups = Group::lowest(self.columns);
        let column = |group: Group| {
            memo(
                (group, group.contains(self.marked)),
                |&(group, marked)| html!(<col class={colour(group)} data-marked={flag(marked)} />),
            )
        };
        let head = |group: Group| {
            let marked = group.contains(self.marked);
            let head = Head {
                group,
                board: self.board,
                chosen: self.chosen == Some(group),
                on_group: self.on_group.clone(),
            };
            memo((head, marked, marked && self.toggled), |(head, marked, toggled)| {
                html! {
                    <th scope="col" class={colour(head.group)} data-group={head.group.value().to_string()} data-marked={flag(*marked)} data-toggled={flag(*toggled)}>
                        {memo(head.clone(), Head::view)}
                    </th>
                }
            })
        };
        let density = match self.rows.len() {
            ..=6 => "few",
            7..=11 => "many",
            _ => "crowded",
        };
        let corner = if self.board.is_some() { "Group" } else { "Column" };
        html! {
            <div class="parity card" data-columns={self.columns.to_string()} data-rows={density}>
                <table>
                    <colgroup><col class="labels" />{for groups.clone().map(column)}<col class="totals" /></colgroup>
                    <thead><tr>
                        {memo(corner, |corner| html!(<th scope="col">{say(corner)}</th>))}
                        {for groups.map(head)}
                        {memo((), |()| html!(<th scope="col"><span class="unseen">{say("Number")}</span></th>))}
                    </tr></thead>
                    <tbody>{for self.rows.into_iter().map(|row| memo((row, self.columns), |(row, columns)| row.view(*columns)))}</tbody>
                </table>
            </div>
        }
    }
}

#[derive(Clone, PartialEq)]
struct Head {
    group: Group,
    board: Option<Size>,
    chosen: bool,
    on_group: Option<Callback<Group>>,
}

impl Head {
    fn view(&self) -> Html {
        let group = self.group;
        let content = html! { <>{self.board.map(|size| mask(group, size))}<b translate="no">{text::group(group)}</b></> };
        match &self.on_group {
            Some(on_group) => Button::new(content, on_group.reform(move |_| group))
                .named(text::board::count_group(group))
                .pressed(self.chosen)
                .html(),
            None => content,
        }
    }
}

/// A small picture of the squares in a group.
pub fn mask(group: Group, size: Size) -> Html {
    let (columns, rows) = (layout::columns(size), layout::rows(size));
    // Gaps between the squares would blur a large board's picture.
    let side = if columns <= 8 { 7 } else { 8 };
    let path = |members: bool| -> String {
        let squares = (0..size.count()).filter(|&number| group.contains(number) == members);
        squares
            .map(|number| {
                format!("M{} {}h{side}v{side}h-{side}z", number % columns * 8, number / columns * 8)
            })
            .collect()
    };
    html! {
        <svg class="mask" aria-hidden="true" viewBox={format!("0 0 {} {}", columns * 8, rows * 8)}>
            <path class="outside" d={path(false)} /><path d={path(true)} />
        </svg>
    }
}
