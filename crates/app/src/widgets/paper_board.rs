//! Boards for paper: one black-and-white drawing, which prints with background graphics off.

use parity_activities::model::layout;
use parity_core::{Board, Group, Size, Square};
use yew::prelude::*;

use crate::words::faces;

/// A square's side, in the drawing's units.
const SIDE: i16 = 40;
const RAIL: i16 = 18;

/// One text element places every symbol of every label.
#[derive(Default)]
struct Labels {
    symbols: String,
    across: String,
    down: String,
}

impl Labels {
    fn html(self, class: &'static str) -> Html {
        html!(<text {class} x={self.across} y={self.down}>{self.symbols}</text>)
    }

    fn write(&mut self, label: &str, x: i16, y: i16) {
        for (place, symbol) in (0..).zip(label.chars()) {
            self.symbols.push(symbol);
            self.across += &format!("{} ", x + place * 7);
            self.down += &format!("{y} ");
        }
    }
}

/// The rails, as on the screen: a bar beside each run of rows or columns in a group.
fn draw_bars(size: Size, labels: &mut Labels) -> String {
    let (columns, mut path) = (layout::columns(size), String::new());
    for group in size.groups() {
        let on_top = group.value() < columns;
        let (run, lines) =
            if on_top { (group.value(), columns) } else { (group.value() / columns, layout::rows(size)) };
        let (out, length) = (-RAIL * (run.ilog2() as i16 + 1), run as i16 * SIDE - 4);
        for along in (run..lines).step_by(usize::from(run) * 2).map(|line| line as i16 * SIDE + 2) {
            let (x, y, width, height) =
                if on_top { (along, out, length, RAIL - 3) } else { (out, along, RAIL - 3, length) };
            path += &format!("M{x} {y}h{width}v{height}h-{width}z");
            labels.write(
                &group.value().to_string(),
                x + width / 2 - if group.value() < 10 { 3 } else { 7 },
                y + height / 2 + 4,
            );
        }
    }
    path
}

pub struct PaperBoard {
    pub size: Size,
    pub coins: Option<Board>,
    pub shaded: Option<Group>,
    pub key: Option<Square>,
}

impl PaperBoard {
    pub fn html(self, description: String) -> Html {
        let columns = layout::columns(self.size);
        let corner = |square: Square| {
            ((square.number() % columns) as i16 * SIDE, (square.number() / columns) as i16 * SIDE)
        };
        let draw = |shape: &str, included: &dyn Fn(Square) -> bool| -> String {
            self.size
                .squares()
                .filter(|&square| included(square))
                .map(corner)
                .map(|(x, y)| format!("M{x} {y}{shape}"))
                .collect()
        };
        let shows = |heads| move |square| self.coins.is_some_and(|coins| coins.is_heads(square) == heads);
        let (frame, coin) = ("h40v40h-40z", "m12 25a12 12 0 1 0 24 0a12 12 0 1 0-24 0");
        let layers = [
            (
                "shade",
                draw(frame, &|square| self.shaded.is_some_and(|group| group.contains(square.number()))),
            ),
            ("", draw(frame, &|_| true)),
            ("heads", draw(coin, &shows(true))),
            ("", draw(coin, &shows(false))),
            ("key", draw(frame, &|square| self.key == Some(square))),
        ];
        let marks = |class: &'static str, is_heads| {
            let (mut marks, mark) = (Labels::default(), faces::mark(is_heads));
            for (x, y) in self.size.squares().filter(|&square| shows(is_heads)(square)).map(corner) {
                // The space keeps Arabic letters from joining.
                marks.write(&format!("{mark} "), x + 24, y + 25);
            }
            marks.html(class)
        };
        let mut labels = Labels::default();
        for square in self.size.squares() {
            labels.write(&square.to_string(), corner(square).0 + 3, corner(square).1 + 12);
        }
        let bars = if self.coins.is_some() { draw_bars(self.size, &mut labels) } else { String::new() };
        let rails = |count: u32| if self.coins.is_some() { count as i16 * RAIL + 2 } else { 2 };
        let rows = layout::rows(self.size);
        let (left, top) = (rails(rows.ilog2()), rails(columns.ilog2()));
        let view_box =
            format!("-{left} -{top} {} {}", columns as i16 * SIDE + left + 2, rows as i16 * SIDE + top + 2);
        html! {
            <div
                class="paper-board"
                dir="ltr"
                role="img"
                aria-label={description}
                translate="no"
                data-digits={self.size.digits().to_string()}
            >
                <svg viewBox={view_box} aria-hidden="true">
                    for (class, d) in layers { <path {class} {d} /> }
                    <path d={bars} />
                    {labels.html("")}
                    if self.coins.is_some() { {marks("mark on-heads", true)}{marks("mark", false)} }
                </svg>
            </div>
        }
    }
}
