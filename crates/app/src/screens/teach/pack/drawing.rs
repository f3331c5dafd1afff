//! Tables and line drawings in black on white. Lengths are in millimetres.

use parity_activities::model::layout;
use parity_core::{Board, Size, Square, block::ParityBlock, nim::Position};
use yew::prelude::*;

use crate::{
    widgets::{paper_board::PaperBoard, prose::say},
    words::{faces, group_name, piles::letter, t},
};

/// A row's heading and its cells. Cells that it lacks are left empty.
pub type Row = (String, Vec<String>);

pub fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn empty_row(name: impl ToString) -> Row {
    (name.to_string(), Vec::new())
}

pub fn ruled(class: &'static str, columns: &[String], rows: &[Row]) -> Html {
    let heading = |scope: &'static str, text: &str| {
        if text.is_empty() { html!(<td class="leaf-corner" />) } else { html!(<th {scope}>{say(text)}</th>) }
    };
    html! {
        <table class={classes!("leaf-table", class)} dir="ltr">
            <tr>{heading("", "")}for column in columns { {heading("col", column)} }</tr>
            for (name, cells) in rows {
                <tr>
                    {heading("row", name)}
                    for index in 0..columns.len() { <td>{cells.get(index).map(say)}</td> }
                </tr>
            }
        </table>
    }
}

/// A block's bits, of which the last row and column are the parity bits.
pub fn bits(block: &ParityBlock, shows_parity: bool) -> Html {
    const BYTE: usize = 8;
    let hidden = usize::from(!shows_parity);
    let row = |row: usize| {
        let shown = if row + hidden < block.rows() { block.columns() - hidden } else { 0 };
        let name = match (block.columns(), row + 1) {
            (BYTE, last) if last == block.rows() => t!(pack::added).into(),
            (BYTE, number) => format!("{} {number}", t!(exam::byte)),
            (_, number) => number.to_string(),
        };
        (name, texts(block.row(row).iter().take(shown).map(u8::from)))
    };
    ruled("leaf-block", &texts(1..=block.columns()), &(0..block.rows()).map(row).collect::<Vec<_>>())
}

pub fn coins(board: &Board, key: Option<Square>) -> Html {
    let heads = texts(board.heads()).join(", ");
    let described = t!(sheets::board_described, squares = board.size().count(), heads = &heads);
    PaperBoard { size: board.size(), coins: Some(*board), shaded: None, key }.html(described)
}

#[derive(Default)]
struct Drawing {
    lines: String,
    filled: String,
    labels: Vec<Html>,
}

impl Drawing {
    fn label(&mut self, class: &'static str, text: String, x: u16, y: u16) {
        self.labels.push(html!(<text {class} x={x.to_string()} y={y.to_string()}>{text}</text>));
    }

    fn html(self, name: String, width: u16, height: u16) -> Html {
        let (width, height) = (width + 1, height + 1);
        html! {
            <div class="leaf-drawing" dir="ltr" role="img" aria-label={name} translate="no">
                <svg
                    viewBox={format!("-0.5 -0.5 {width} {height}")}
                    width={format!("{width}mm")}
                    height={format!("{height}mm")}
                    aria-hidden="true"
                >
                    <path d={self.lines} />
                    <path class="leaf-filled" d={self.filled} />
                    {self.labels}
                </svg>
            </div>
        }
    }
}

pub fn piles(position: &Position) -> Html {
    let mut drawing = Drawing::default();
    for (pile, &size) in position.piles().iter().enumerate() {
        let y = pile as u16 * 6 + 3;
        drawing.label("", format!("{}: {size}", letter(pile)), 4, y);
        for token in 0..size {
            drawing.filled += &format!("M{} {y}a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0", 10 + token * 4);
        }
    }
    let width = 10 + 4 * position.piles().iter().max().unwrap_or(&0);
    drawing.html(texts(position.piles()).join(", "), width, position.piles().len() as u16 * 6)
}

/// An empty board for real coins, with a named rail beside each run of rows or columns in a group.
pub fn board(squares: usize, side: u16) -> Html {
    const RAIL: u16 = 6;
    let size = Size::new(squares).expect("a power of two");
    let (columns, rows, mut drawing) = (layout::columns(size), layout::rows(size), Drawing::default());
    let (left, top) = (rows.ilog2() as u16 * RAIL, columns.ilog2() as u16 * RAIL);
    for number in 0..size.count() {
        let (x, y) = (left + number % columns * side, top + number / columns * side);
        drawing.lines += &format!("M{x} {y}h{side}v{side}h-{side}z");
        drawing.label("leaf-square", number.to_string(), x + 4, y + 4);
    }
    for group in size.groups() {
        let is_on_top = group.value() < columns;
        let (run, lines) = if is_on_top { (group.value(), columns) } else { (group.value() / columns, rows) };
        let (out, length) = ((run.ilog2() as u16 + 1) * RAIL, run * side - 2);
        for along in (run..lines).step_by(usize::from(run) * 2).map(|line| line * side + 1) {
            let (class, x, y, width, height) = if is_on_top {
                ("leaf-rail", left + along, top - out, length, RAIL - 1)
            } else {
                ("leaf-rail leaf-upright", left - out, top + along, RAIL - 1, length)
            };
            drawing.lines += &format!("M{x} {y}h{width}v{height}h-{width}z");
            drawing.label(class, group_name(group), x + width / 2, y + height / 2);
        }
    }
    drawing.html(t!(common::board_size, count = size.count()), left + columns * side, top + rows * side)
}

/// The boards of three coins, joined where one flip leads from one to another. Each has a box for its key.
pub fn cube() -> Html {
    const ACROSS: [u16; 8] = [26, 7, 26, 7, 45, 26, 45, 26];
    let corner = |board: usize| (ACROSS[board], board.count_ones() as u16 * 20);
    let mut drawing = Drawing::default();
    for board in 0..ACROSS.len() {
        let (x, y) = corner(board);
        drawing.lines += &format!("M{} {y}h14v11h-14z", x - 7);
        let faces: Vec<&str> = (0..3).map(|coin| faces::mark(board >> coin & 1 == 1)).collect();
        drawing.label("leaf-faces", faces.join(" "), x, y + 2);
        for (to_x, to_y) in (0..3).map(|coin| board | 1 << coin).filter(|&next| next != board).map(corner) {
            drawing.lines += &format!("M{x} {}L{to_x} {to_y}", y + 11);
        }
    }
    drawing.html(t!(pack::cube).into(), 52, 71)
}
