//! The activities that a lesson or a teacher's set can show.

mod action;
mod lone_question;
mod words;

pub use self::{action::Action, lone_question::LoneQuestion, words::Words};
use crate::{
    games::nim,
    model::{
        Activity, DynActivity, Named, Undoable,
        dice::Dice,
        link::{LinkError, Param, Params},
    },
    teachable::{Cue, Teachable},
};

/// The one list of the exhibits. It calls the macro `$then` with them, followed by any further tokens.
///
/// [`Exhibit`], the list of screens and the app's choice of view are all made from it.
#[macro_export]
macro_rules! with_exhibits {
    ($then:ident $($further:tt)*) => {
        $then! {
            Board: $crate::groups::board::Chessboard,
            Nim: $crate::games::nim::Nim,
            Trick: $crate::groups::trick::Trick,
            Small: $crate::groups::small::Small,
            ParityBit: $crate::codes::parity::ParityBit,
            CardTrick: $crate::codes::block::CardTrick,
            Vote: $crate::codes::vote::Vote,
            Hamming: $crate::codes::hamming::Hamming,
            Send: $crate::codes::send::Sending,
            Digits: $crate::codes::digits::Digits,
            Bottles: $crate::groups::bottles::Bottles,
            Hats: $crate::groups::hats::Hats,
            Pattern: $crate::games::pattern::Pattern,
            Turtles: $crate::games::turtles::TurtleGame,
            LosingRows: $crate::games::turtles::hunt::Hunt,
            Question: $crate::exhibit::LoneQuestion,
            $($further)*
        }
    };
}

macro_rules! exhibit {
    ($($kind:ident: $activity:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Kind { $($kind),+ }

        impl Named for Kind {
            const ALL: &'static [Self] = &[$(Self::$kind),+];
            const NAMES: &'static [&'static str] = &[$(<$activity>::NAME),+];
        }

        #[derive(Clone, Debug)]
        pub enum Exhibit { $($kind(Undoable<$activity>)),+ }

        impl Exhibit {
            pub fn open_as(kind: Kind, params: &Params, seed: u64) -> Result<Self, LinkError> {
                match kind { $(Kind::$kind => Undoable::open(params, seed).map(Self::$kind)),+ }
            }

            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind),+ }
            }

            pub fn activity(&self) -> &dyn DynActivity {
                match self { $(Self::$kind(activity) => activity),+ }
            }

            pub fn activity_mut(&mut self) -> &mut dyn DynActivity {
                match self { $(Self::$kind(activity) => activity),+ }
            }

            pub fn teachable(&self) -> &dyn Teachable {
                match self { $(Self::$kind(activity) => &**activity),+ }
            }

            /// Returns `None` if the cue does not fit this exhibit.
            pub fn give_cue(&mut self, cue: Cue) -> Option<()> {
                match self {
                    _ if cue == Cue::Talk => Some(()),
                    $(Self::$kind(activity) => activity.update(|state, dice| state.give_cue(cue, dice))),+
                }
            }

            /// Swaps the position for a random one of the same kind and size. Returns `None` if it has no such thing.
            pub fn renew(&mut self, dice: &mut Dice) -> Option<()> {
                match self { $(Self::$kind(activity) => activity.update(|state, _| state.give_cue(Cue::Renew, dice))),+ }
            }
        }
    };
}
with_exhibits!(exhibit Words: Words,);

impl Kind {
    pub fn of(params: &Params) -> Result<Self, LinkError> {
        let implied = if params.has(nim::link::param::PILES) { Self::Nim } else { Self::Board };
        Ok(params.choice(Param::new(Params::SHOW.name))?.unwrap_or(implied))
    }
}

impl Exhibit {
    pub fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
        Self::open_as(Kind::of(params)?, params, seed)
    }

    /// Whether both show the same position in the same way.
    pub fn looks_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Trick(one), Self::Trick(other)) => one.is_same_round(other),
            _ => self.activity().link() == other.activity().link(),
        }
    }
}
