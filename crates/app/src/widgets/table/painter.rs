//! Writes a table's figures straight to its elements: a click has no time for a virtual DOM.

use parity_core::Group;
use yew::NodeRef;

use super::{Table, row::Cells};
use crate::{platform::live::Live, text, widgets::controls::flag};

pub struct Painter {
    columns: Vec<Live>,
    heads: Vec<Live>,
    /// Row by row: one element for each digit and the total, or three for each count.
    slots: Vec<Live>,
}

impl Painter {
    pub fn new(root: &NodeRef) -> Self {
        let all = |selector| Live::all(root, selector);
        Self {
            columns: all("col.place"),
            heads: all("[data-group]"),
            slots: all(".digit > *, .total > *, .counted, .counted b, .counted small"),
        }
    }

    /// `old` has the same shape. Without it, everything is written.
    pub fn paint(&self, table: &Table, old: Option<&Table>) {
        for (group, (column, head)) in Group::lowest(table.columns).zip(self.columns.iter().zip(&self.heads))
        {
            let marked = |table: &Table| flag(group.contains(table.marked));
            column.update("data-marked", old.map(marked), marked(table));
            head.update(
                if table.toggled { "data-toggled" } else { "data-marked" },
                old.map(marked),
                marked(table),
            );
        }
        let mut slots = &self.slots[..];
        for (index, row) in table.rows.iter().enumerate() {
            let own;
            (own, slots) = slots.split_at(row.slots(table.columns));
            match (&row.cells, old.map(|old| &old.rows[index].cells)) {
                (now, was) if was == Some(now) => {}
                (Cells::Digits(now), Some(Cells::Digits(was))) => paint_digits(own, *now, Some(*was)),
                (Cells::Digits(now), _) => paint_digits(own, *now, None),
                (Cells::Counts(now), Some(Cells::Counts(was))) => paint_counts(own, now, was),
                (Cells::Counts(now), _) => paint_counts(own, now, &[]),
                (Cells::Unknown, _) => {}
            }
        }
    }
}

fn paint_digits(slots: &[Live], number: u16, was: Option<u16>) {
    let Some((total, digits)) = slots.split_last() else { return };
    let changed = was.map_or(u16::MAX, |was| was ^ number);
    for (group, digit) in
        Group::lowest(digits.len() as u8).zip(digits).filter(|(group, _)| group.contains(changed))
    {
        digit.set_text(if group.contains(number) { "1" } else { "0" });
    }
    total.set_text(&number.to_string());
}

fn paint_counts(slots: &[Live], counts: &[(u16, Option<u16>)], was: &[(u16, Option<u16>)]) {
    for (index, ([cell, figure, word], &(count, before))) in
        slots.as_chunks().0.iter().zip(counts).enumerate()
    {
        if was.get(index) != Some(&(count, before)) {
            cell.update(
                "data-changed",
                was.get(index).map(|was| flag(was.1.is_some())),
                flag(before.is_some()),
            );
            figure.set_text(
                &before.map_or_else(|| count.to_string(), |before| format!("{before}→\u{200B}{count}")),
            );
            word.set_text(text::parity(count));
        }
    }
}
