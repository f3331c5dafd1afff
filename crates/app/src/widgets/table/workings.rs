//! The two tables that several screens show: from a board to its flip, and from piles to their nim-sum.

use parity_activities::model::working::{Line, Working};
use parity_core::{
    Group, grundy,
    nim::{Move, Position},
};

use super::{Row, Table};
use crate::words::{piles, t};

/// The heads, checksum, key and flip, as far as `working` shows them.
pub fn board_rows(working: &Working, checksum_label: &'static str) -> Vec<Row> {
    let Working { board, before, .. } = working;
    let mut rows = Vec::new();
    let mut add = |line: Line, row: Row| {
        if line != Line::Absent {
            rows.push(row.once(line == Line::Filled));
        }
    };
    add(working.counts, Row::heads(board, before.as_ref()));
    add(
        working.checksum,
        Row::digits(checksum_label, board.checksum().number()).note(t!(table::odd_is_one)).value("checksum"),
    );
    if let Some(key) = working.key {
        add(Line::Filled, Row::digits(t!(table::key), key.number()));
        let flip = Row::digits(t!(table::flip), board.flip_for(key).number());
        add(working.flip, flip.note(t!(table::if_they_differ)).value("flip").result());
    }
    rows
}

/// The binary table of `position`, or of what `previewed` would leave.
pub fn piles_table(position: &Position, previewed: Option<Move>, columns: u8, with_sum: bool) -> Table {
    let term = |(pile, &size): (usize, &u16)| match previewed.filter(|chosen| chosen.pile == pile) {
        Some(Move { take, .. }) => Term {
            label: t!(piles::pile_after, pile = piles::letter(pile), count = take),
            value: size - take,
            is_previewed: true,
        },
        None => Term { label: piles::name(pile), value: size, is_previewed: false },
    };
    let before = previewed.map(|_| position.piles().to_vec());
    sum_table(position.piles().iter().enumerate().map(term).collect(), before, columns, with_sum)
}

/// One of the numbers in a nim-sum.
pub struct Term {
    pub label: String,
    pub value: u16,
    pub is_previewed: bool,
}

/// Any game's table. While a move is previewed, `before` has the values as they are without it.
pub fn sum_table(terms: Vec<Term>, before: Option<Vec<u16>>, columns: u8, with_sum: bool) -> Table {
    let values: Vec<u16> = terms.iter().map(|term| term.value).collect();
    let ones = |column: Group| {
        let count = |values: &Vec<u16>| values.iter().filter(|&&value| column.contains(value)).count() as u16;
        (count(&values), before.as_ref().map(count).filter(|&was| was != count(&values)))
    };
    let row = |term: Term| {
        Row::digits(term.label, term.value).class(if term.is_previewed { "previewed" } else { "" })
    };
    let (mut rows, nim_sum): (Vec<Row>, _) =
        (terms.into_iter().map(row).collect(), grundy::nim_sum(values.iter().copied()));
    rows.push(
        Row::counts(t!(table::ones), Group::lowest(columns).map(ones).collect()).result().once(with_sum),
    );
    rows.push(
        Row::digits(t!(table::nim_sum), nim_sum)
            .note(if before.is_some() { t!(table::after_the_move) } else { t!(table::odd_is_one) })
            .value("nim-sum")
            .class("answer")
            .once(with_sum),
    );
    Table { marked: if with_sum { nim_sum } else { 0 }, ..Table::new(columns, rows) }
}
