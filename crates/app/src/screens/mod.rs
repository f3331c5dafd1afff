//! One module a screen: its activity's state in, its actions out.

mod board;
mod nim;

use parity_activities::page::{Action, Page};
use yew::prelude::*;

use crate::widgets::{self, chessboard};

/// Callbacks compare by pointer, so these are made once: a fresh one would redraw its widget.
pub struct Senders {
    board: chessboard::Senders,
    nim: widgets::nim::Senders,
}

impl Senders {
    pub fn new(send: &Callback<Action>, redraw: &Callback<()>) -> Self {
        Self {
            board: chessboard::Senders::new(send.reform(Action::Board)),
            nim: widgets::nim::Senders::new(send.reform(Action::Nim), redraw),
        }
    }
}

pub fn view(page: &Page, senders: &Senders) -> Html {
    match page {
        Page::Board(state) => board::view(state, &senders.board),
        Page::Nim(state) => nim::view(state, &senders.nim),
    }
}
