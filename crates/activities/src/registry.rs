//! The one list of the activities. None of them imports it.

use std::rc::Rc;

use parity_core::Square;

use crate::kit::{
    Activity, AnyActivity, Fact, Keeps, Saved,
    dice::Dice,
    link::{Faces, LinkError, Named, Params},
    undoable::Undoable,
};

/// The constants of an [`Activity`], for code that has only its [`Screen`].
pub(crate) struct Traits {
    pub parameters: &'static str,
    pub implied_by: Option<&'static str>,
    pub needs_its_link: bool,
    pub keeps: Keeps,
    pub store: &'static str,
}

/// Does what `Rc::make_mut` does, without its code for weak pointers, which each activity would repeat.
fn unshared<A: Clone>(activity: &mut Rc<A>) -> &mut A {
    if Rc::strong_count(activity) > 1 {
        *activity = Rc::new(A::clone(activity));
    }
    Rc::get_mut(activity).expect("nothing else points to it")
}

/// Writes methods that hand the call on to the page's activity.
macro_rules! forward {
    ($screens:tt $($visibility:vis fn $name:ident($($parameters:tt)*) $(-> $result:ty)?;)+) => {
        $(forward!(@one $screens $visibility $name ($($parameters)*) $($result)?);)+
    };
    (@one [$($screen:ident)+] $visibility:vis $name:ident (&self $(, $argument:ident: $kind:ty)*) $($result:ty)?) => {
        $visibility fn $name(&self $(, $argument: $kind)*) $(-> $result)? {
            macro_rules! call { ($activity:expr) => { $activity.$name($($argument),*) } }
            match self { $(Self::$screen(activity) => call!(activity)),+ }
        }
    };
    (@one [$($screen:ident)+] $visibility:vis $name:ident (&mut self $(, $argument:ident: $kind:ty)*) $($result:ty)?) => {
        $visibility fn $name(&mut self $(, $argument: $kind)*) $(-> $result)? {
            macro_rules! call { ($activity:expr) => { $activity.$name($($argument),*) } }
            match self { $(Self::$screen(activity) => call!(unshared(activity))),+ }
        }
    };
}

macro_rules! registry {
    ($($screen:ident: $activity:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Screen { $($screen),+ }

        impl Named for Screen {
            const ALL: &'static [Self] = &[$(Self::$screen),+];
            const NAMES: &'static [&'static str] = &[$(<$activity>::NAME),+];
        }

        const TRAITS: &[Traits] = &[$(Traits {
            parameters: <$activity>::PARAMETERS,
            implied_by: <$activity>::IMPLIED_BY,
            needs_its_link: <$activity>::NEEDS_ITS_LINK,
            keeps: <$activity>::KEEPS,
            store: <$activity>::STORE,
        }),+];

        /// The state of whichever screen is open. A clone shares it until one of the two changes.
        #[derive(Clone, Debug)]
        pub enum Page { $($screen(Rc<$activity>)),+ }

        #[derive(Clone, Debug)]
        pub enum Action { $($screen(<$activity as Activity>::Action)),+ }

        impl Page {
            pub fn open_screen(screen: Screen, params: &Params, seed: u64) -> Result<Self, LinkError> {
                let dice = Dice::new(seed);
                Ok(match screen { $(Screen::$screen => Self::$screen(Rc::new(<$activity>::open(params, dice)?))),+ })
            }

            pub fn screen(&self) -> Screen {
                match self { $(Self::$screen(_) => Screen::$screen),+ }
            }

            forward! {
                [$($screen)+]
                pub(crate) fn change_hands(&mut self);
                pub(crate) fn catch_up(&mut self, stored: &str) -> bool;
                pub(crate) fn saved(&self, stored: &str, today: &str) -> Saved;
                pub(crate) fn confirm_saved(&mut self);
            }
        }

        impl Action {
            pub(crate) fn fits_any_state(&self) -> bool {
                match self { $(Self::$screen(action) => <$activity>::fits_any_state(action)),+ }
            }
        }

        impl AnyActivity for Page {
            type Action = Action;

            fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
                params.choice::<Faces>("faces")?;
                Self::open_screen(Screen::of(params)?, params, seed)
            }

            fn open_alike(&self, params: &Params, seed: u64) -> Result<Self, LinkError> {
                Self::open_screen(self.screen(), params, seed)
            }

            fn square_clicked(action: &Action) -> Option<Square> {
                match action { $(Action::$screen(action) => <$activity>::square_clicked(action)),+ }
            }

            /// An action meant for another screen is late, and is dropped.
            fn reduce(&mut self, action: Action) {
                match action {
                    $(Action::$screen(action) => {
                        if let Self::$screen(activity) = self {
                            unshared(activity).reduce(action);
                        }
                    })+
                }
            }

            forward! {
                [$($screen)+]
                fn link(&self) -> String;
                fn memory(&self) -> String;
                fn recall(&mut self, memory: &str) -> bool;
                fn link_to_share(&self) -> String;
                fn give_cue(&mut self, verb: &str, object: &str) -> Option<()>;
                fn reveals_made(&self) -> Option<usize>;
                fn secrets(&self) -> Option<String>;
                fn facts(&self) -> Vec<(&'static str, Fact)>;
            }
        }
    };
}

registry! {
    Board: crate::board::Chessboard,
    Nim: crate::nim::Nim,
    Path: crate::course::path::Path,
    Trick: crate::trick::Trick,
    Small: crate::small::Small,
    ParityBit: Undoable<crate::parity::ParityBit>,
    CardTrick: Undoable<crate::block::CardTrick>,
    Vote: Undoable<crate::vote::Vote>,
    Hamming: crate::hamming::Hamming,
    Send: Undoable<crate::send::Sending>,
    Bottles: Undoable<crate::bottles::Bottles>,
    Hats: Undoable<crate::hats::Hats>,
    Pattern: Undoable<crate::pattern::Pattern>,
    Turtles: crate::turtles::TurtleGame,
    LosingRows: Undoable<crate::turtles::hunt::Hunt>,
    Puzzles: crate::course::handouts::Puzzles,
    Lesson: crate::course::lesson::Lesson<Page>,
    Practice: crate::course::practice::Practice,
    Asked: crate::course::questions::asked::Asked,
    Set: crate::course::set::editor::Editor<Page>,
    Teachers: crate::course::handouts::Teachers,
    Plan: crate::course::lesson::Plan,
    Worksheet: crate::course::worksheet::Worksheet,
    Kit: crate::course::handouts::UnpluggedKit,
    Homework: crate::course::homework::Homework,
    Assignment: crate::course::homework::assignment::Assignment,
    Marking: crate::course::homework::marking::Marking,
    Glossary: crate::course::handouts::Glossary,
}

impl Screen {
    pub fn of(params: &Params) -> Result<Self, LinkError> {
        Ok(params.choice("show")?.unwrap_or_else(|| Self::implied_by(params)))
    }

    /// The screen that the other parameters suggest, when `show` is missing or cannot be read.
    pub(crate) fn implied_by(params: &Params) -> Self {
        let is_implied = |screen: &Self| screen.traits().implied_by.is_some_and(|name| params.has(name));
        Self::ALL.iter().copied().find(is_implied).unwrap_or(Self::Board)
    }

    pub(crate) fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }
}

/// Whether the app reads a parameter of this name, on any screen.
pub fn reads_parameter(name: &str) -> bool {
    let of_a_screen = |screen: &Traits| screen.parameters.split(' ').any(|own| own == name);
    matches!(name, "show" | "lang" | "faces") || TRAITS.iter().any(of_a_screen)
}
