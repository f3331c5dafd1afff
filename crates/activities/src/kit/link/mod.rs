//! Links: a list of `name=value` parameters, read leniently and written canonically.

mod address;
mod params;
mod writer;

pub use address::Address;
pub use params::Params;
pub use writer::Link;

use crate::kit::typed::{bits::BitsError, coins::CoinsError, piles::PilesError, takes::TakesError};

/// Boxed, since nearly every line of an `open` can pass one on.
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

/// An enum whose values have names in links.
pub trait Named: Copy + PartialEq + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    fn index(self) -> usize {
        Self::ALL.iter().position(|&value| value == self).expect("ALL lists every value")
    }

    fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    fn from_name(name: &str) -> Option<Self> {
        Some(Self::ALL[Self::NAMES.iter().position(|known| known.eq_ignore_ascii_case(name))?])
    }
}

/// Declares an enum together with its names in links.
macro_rules! named {
    ($(#[$doc:meta])* pub enum $name:ident { $($(#[$about:meta])* $value:ident = $word:literal),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $name { $($(#[$about])* $value),+ }

        impl $crate::kit::link::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const NAMES: &'static [&'static str] = &[$($word),+];
        }
    };
}
pub(crate) use named;

named! {
    pub enum Switch { Off = "no", On = "yes" }
}

named! {
    /// `reveal`, on a screen that has only one step to reveal.
    pub enum Shown { None = "none", All = "all" }
}

named! {
    /// How every board draws its coins.
    pub enum Faces { Coins = "coins", Bits = "bits" }
}
