//! The two tables that several screens show: from a board to its flip, and from piles to their nim-sum.

use parity_activities::kit::working::{Line, Working};
use parity_core::{
    Group,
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
    let shown =
        previewed.map_or(*position, |chosen| position.after(chosen).expect("only a legal move is previewed"));
    let pile_row = |(pile, &size): (usize, &u16)| match previewed {
        Some(chosen) if chosen.pile == pile => {
            Row::digits(t!(piles::pile_after, pile = piles::letter(pile), count = chosen.take), size)
                .class("previewed")
        }
        _ => Row::digits(piles::name(pile), size),
    };
    let ones = |column| {
        (shown.ones_in(column), Some(position.ones_in(column)).filter(|&was| was != shown.ones_in(column)))
    };
    let mut rows: Vec<Row> = shown.piles().iter().enumerate().map(pile_row).collect();
    rows.push(
        Row::counts(t!(table::ones), Group::lowest(columns).map(ones).collect()).result().once(with_sum),
    );
    rows.push(
        Row::digits(t!(table::nim_sum), shown.nim_sum().number())
            .note(if previewed.is_some() { t!(table::after_the_move) } else { t!(table::odd_is_one) })
            .value("nim-sum")
            .class("answer")
            .once(with_sum),
    );
    Table { marked: if with_sum { shown.nim_sum().number() } else { 0 }, ..Table::new(columns, rows) }
}
