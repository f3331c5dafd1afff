//! Pages that are only read or printed, and so have no state.

use crate::kit::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params},
};

macro_rules! handout {
    ($(#[$doc:meta])* $page:ident = $name:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $page;

        impl Activity for $page {
            const NAME: &'static str = $name;
            const PARAMETERS: &'static str = "";
            type Action = ();

            fn open(_: &Params, _: Dice) -> Result<Self, LinkError> {
                Ok(Self)
            }

            fn link(&self) -> String {
                Link::to(Self::NAME).finish()
            }

            fn reduce(&mut self, (): ()) {}

            fn memory(&self) -> String {
                String::new()
            }

            fn recall(&mut self, _: &str) -> bool {
                true
            }
        }
    };
}

handout! {
    /// The way in to everything for teachers.
    Teachers = "teachers"
}

handout! {
    /// Boards and masks for real coins.
    UnpluggedKit = "kit"
}

handout! {
    /// The way in to the puzzles that the header has no room for.
    Puzzles = "puzzles"
}

handout! {
    /// Each term with a picture.
    Glossary = "glossary"
}
