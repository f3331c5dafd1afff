//! The whole app's state: one screen's activity, opened from a link and written back to one.

use crate::{
    board::{self, Chessboard},
    dice::Dice,
    link::{LinkError, Params, named},
};

named! {
    pub enum Screen {
        Board = "board",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Board(Chessboard),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(board::Action),
}

impl Screen {
    pub fn of(params: &Params) -> Result<Self, LinkError> {
        Ok(params.choice("show")?.unwrap_or(Self::Board))
    }
}

impl Page {
    /// `seed` settles whatever the link leaves to chance.
    pub fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
        Self::open_screen(Screen::of(params)?, params, seed)
    }

    /// A screen as it opens with no parameters.
    pub fn fresh(screen: Screen, seed: u64) -> Self {
        Self::open_screen(screen, &Params::default(), seed).expect("no parameter, so none to refuse")
    }

    fn open_screen(screen: Screen, params: &Params, seed: u64) -> Result<Self, LinkError> {
        let dice = Dice::new(seed);
        Ok(match screen {
            Screen::Board => Self::Board(Chessboard::open(params, dice)?),
        })
    }

    pub fn screen(&self) -> Screen {
        match self {
            Self::Board(_) => Screen::Board,
        }
    }

    pub fn link(&self) -> String {
        match self {
            Self::Board(board) => board.link(),
        }
    }

    /// An action meant for another screen is late, and is dropped.
    pub fn reduce(&mut self, action: Action) {
        match (self, action) {
            (Self::Board(board), Action::Board(action)) => board.reduce(action),
        }
    }
}
