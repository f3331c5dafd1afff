//! One module a screen: its activity's state in, its actions out.

pub mod board;

use parity_activities::page::{Action, Page};
use yew::prelude::*;

use crate::widgets::chessboard;

/// Callbacks compare by pointer, so these are made once: a fresh one would redraw its widget.
pub struct Senders {
    board: chessboard::Senders,
}

impl Senders {
    pub fn new(send: &Callback<Action>) -> Self {
        Self { board: chessboard::Senders::new(send.reform(Action::Board)) }
    }
}

pub fn view(page: &Page, senders: &Senders) -> Html {
    match page {
        Page::Board(state) => board::view(state, &senders.board),
    }
}
