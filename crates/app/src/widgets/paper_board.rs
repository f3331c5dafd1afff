//! Boards for paper: one black-and-white drawing, which prints with background graphics off.

use parity_activities::layout;
use parity_core::{Board, Group, Size, Square};
use yew::prelude::*;

/// A square's side, in the drawing's units.
const SIDE: u16 = 40;

pub struct PaperBoard {
    pub size: Size,
    pub coins: Option<Board>,
    pub shaded: Option<Group>,
    pub key: Option<Square>,
}

impl PaperBoard {
    pub fn html(self, description: String) -> Html {
        let columns = layout::columns(self.size);
        let corner = |square: Square| (square.number() % columns * SIDE, square.number() / columns * SIDE);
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
            ("on-heads", draw("m19.5 19v12m9-12v12m0-6h-9", &shows(true))),
            ("", draw(coin, &shows(false)) + &draw("m19.5 20h9m-4.5 0v11", &shows(false))),
            ("key", draw(frame, &|square| self.key == Some(square))),
        ];
        // One text element places every digit of every label.
        let (mut digits, mut across, mut down) = (String::new(), String::new(), String::new());
        for square in self.size.squares() {
            for (place, digit) in (0..).zip(square.to_string().chars()) {
                let (x, y) = corner(square);
                digits.push(digit);
                across += &format!("{} ", x + 3 + place * 7);
                down += &format!("{} ", y + 12);
            }
        }
        let view_box = format!("-2 -2 {} {}", columns * SIDE + 4, layout::rows(self.size) * SIDE + 4);
        html! {
            <div class="paper-board" role="img" aria-label={description} translate="no" data-digits={self.size.digits().to_string()}>
                <svg viewBox={view_box} aria-hidden="true">
                    {for layers.into_iter().map(|(class, d)| html!(<path {class} {d} />))}
                    <text x={across} y={down}>{digits}</text>
                </svg>
            </div>
        }
    }
}
