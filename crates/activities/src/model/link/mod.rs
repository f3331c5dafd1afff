//! Links: a list of `name=value` parameters, read leniently and written canonically.

mod address;
mod options;
mod param;
mod params;
mod writer;

pub use address::Address;
pub use options::Options;
pub(crate) use param::parameters;
pub use param::{Param, Value};
pub use params::Params;
pub use writer::Link;

use crate::model::{
    named,
    typed::{bits::BitsError, coins::CoinsError, piles::PilesError, takes::TakesError},
};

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
    /// The parameter stands twice, with different values.
    Repeated,
    /// The value is well formed, but the rest of the link rules it out.
    Contradiction,
    Coins(CoinsError),
    /// The row must have this many.
    NotSoManyCoins(usize),
    Piles(PilesError),
    Takes(TakesError),
    /// Several piles with limited takes have no exact solution when the last move loses.
    Unsolved,
    /// The game has no other rule.
    LastWinsOnly,
    Bits(BitsError),
    /// A text has this many bytes, which is none or too many.
    Bytes(usize),
    /// This move, counted from 1, is unreadable or illegal.
    BadMove(usize),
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

named! {
    pub enum Switch { Off = "no", On = "yes" }
}

named! {
    /// `reveal`, on a screen that has only one step to reveal.
    pub enum Shown { None = "none", All = "all" }
}

named! {
    /// How every board draws its coins.
    #[derive(serde::Serialize, serde::Deserialize)]
    pub enum Faces { Coins = "coins", Bits = "bits" }
}
