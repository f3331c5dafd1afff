//! Why a link is refused.

use std::{any::Any, rc::Rc};

use crate::model::typed::{bits::BitsError, coins::CoinsError, piles::PilesError, takes::TakesError};

/// Boxed to keep each `Result` small.
pub type LinkError = Box<BadParameter>;

/// A parameter that cannot be read.
#[derive(Clone, Debug, PartialEq)]
pub struct BadParameter {
    pub name: &'static str,
    pub value: String,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    NotOneOf(Vec<&'static str>),
    NotBetween(u32, u32),
    NotAGroup,
    NotAQuestion,
    Set(SetError),
    Meanings,
    /// A chart has up to this many cells, each a win, a loss or a blank.
    Marks(usize),
    UnknownVersion,
    /// Part of the link is missing or was changed.
    Damaged,
    /// The parameter appears twice, with different values.
    Repeated,
    /// The value is well formed, but the rest of the link rules it out.
    Contradiction,
    Coins(CoinsError),
    /// The row must have this many coins.
    NotSoManyCoins(usize),
    Piles(PilesError),
    Takes(TakesError),
    /// Several piles with limited takes have no exact solution when the last move loses.
    Unsolved,
    /// The game can only be played so that the last move wins.
    LastWinsOnly,
    Bits(BitsError),
    /// A text has this many bytes, which is none or too many.
    Bytes(usize),
    /// This move, counted from 1, is unreadable or illegal.
    BadMove(usize),
    Own(OwnProblem),
}

/// A cause that only one screen has, of that screen's own type. Its view puts it into words.
#[derive(Clone, Debug)]
pub struct OwnProblem(Rc<dyn Any>);

impl Problem {
    pub fn own(cause: impl Any) -> Self {
        Self::Own(OwnProblem(Rc::new(cause)))
    }
}

impl OwnProblem {
    pub fn get<T: Any>(&self) -> Option<&T> {
        self.0.downcast_ref()
    }
}

impl PartialEq for OwnProblem {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// Why a teacher's set cannot be opened, from a link or from a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SetError {
    NotASet,
    Newer,
    TooLarge,
    /// Its end is missing, or a link's check does not fit.
    CutShort,
    TooManySteps,
    /// Lines and steps count from 1.
    BadLine(usize),
    LongLine(usize),
    BadStep(usize),
    NoSteps,
    NoQuestions,
}
