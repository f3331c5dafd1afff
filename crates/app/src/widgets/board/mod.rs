//! The board of coins. It takes marks and reports clicks; focus and hover are its own.

mod cursor;
mod marks;
mod painter;
mod rails;
mod squares;
mod widget;

use parity_activities::layout::Labels;
use parity_core::{Board, Group, Square};
use yew::prelude::*;

pub use self::marks::Mark;
use self::widget::BoardWidget;

/// Which heads are numbered for a class to count along.
#[derive(Clone, Copy, PartialEq)]
pub enum Counting {
    None,
    Group(Group),
    /// The first so many heads.
    Heads(u16),
}

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub board: Board,
    /// The first mark is the one that is scrolled to.
    pub marks: Vec<(Square, Mark)>,
    pub labels: Labels,
    /// Draws the rails, with those of this number's groups filled.
    pub rails: Option<u16>,
    pub counting: Counting,
    /// Shows the groups of the square being pointed at.
    pub probe: bool,
    /// Leaves square 0 empty, as the plain Hamming code does.
    pub without_zero: bool,
    /// Without it the board is only to be looked at.
    pub on_square: Option<Callback<Square>>,
}

impl Props {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            marks: Vec::new(),
            labels: Labels::Decimal,
            rails: None,
            counting: Counting::None,
            probe: false,
            without_zero: false,
            on_square: None,
        }
    }

    pub fn html(self) -> Html {
        html! { <BoardWidget ..self /> }
    }
}
