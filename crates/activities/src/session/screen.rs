//! The list of the screens.

use super::Page;
use crate::{
    games::nim,
    material::path_paper,
    model::{
        Activity, Named,
        link::{Link, LinkError, Options, Param, Params},
    },
    questions::paper,
};

/// Calls the macro `$then` with every screen: the exhibits, and then the pages that no lesson shows.
#[macro_export]
macro_rules! with_screens {
    ($then:ident) => {
        $crate::with_exhibits!($then
            Path: $crate::learn::path::Path,
            Puzzles: $crate::learn::pages::Puzzles,
            Lesson: $crate::teach::lesson::Lesson,
            Practice: $crate::learn::practice::Practice,
            Set: $crate::teach::editor::Editor,
            Teachers: $crate::teach::teachers::Teachers,
            Plan: $crate::teach::lesson::Plan,
            Pack: $crate::teach::pack::Pack,
            Worksheet: $crate::teach::worksheet::Worksheet,
            UnpluggedKit: $crate::teach::pages::UnpluggedKit,
            Homework: $crate::teach::homework::Homework,
            Assignment: $crate::learn::assignment::Assignment,
            PathHomework: $crate::learn::assignment::path::PathHomework,
            Marking: $crate::teach::marking::Marking,
            Glossary: $crate::learn::pages::Glossary,
        );
    };
}

macro_rules! screen {
    ($($screen:ident: $activity:ty,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Screen { $($screen),+ }

        impl Named for Screen {
            const ALL: &'static [Self] = &[$(Self::$screen),+];
            const NAMES: &'static [&'static str] = &[$(<$activity>::NAME),+];
        }

        const PARAMETERS: &[&[&[&str]]] = &[$(<$activity>::PARAMETERS),+];

        impl Screen {
            /// The link by which menus first open it.
            pub fn start_link(self) -> String {
                let start = match self { $(Self::$screen => <$activity>::START),+ };
                start.map_or_else(|| Link::to(self.name()).finish(), str::to_owned)
            }

            /// An [`Opener`](super::Opener) for every screen.
            pub fn open(self, params: &Params, seed: u64) -> Result<Page, LinkError> {
                match self { $(Self::$screen => Page::open_as::<$activity>(params, seed)),+ }
            }
        }
    };
}
with_screens!(screen);

impl Screen {
    pub fn of(params: &Params) -> Result<Self, LinkError> {
        let screen =
            params.choice(Param::new(Params::SHOW.name))?.unwrap_or_else(|| Self::implied_by(params));
        // Every kind of homework is handed out as `show=assignment`.
        let is_the_path = screen == Self::Assignment && params.has(path_paper::param::UP_TO);
        Ok(if is_the_path { Self::PathHomework } else { screen })
    }

    /// The screen that a link is for, even if its `show` cannot be read.
    pub fn intended_by(params: &Params) -> Self {
        Self::of(params).unwrap_or_else(|_| Self::implied_by(params))
    }

    fn implied_by(params: &Params) -> Self {
        if params.has(nim::link::param::PILES) {
            Self::Nim
        } else if params.has(paper::param::CHECK) {
            Self::Assignment
        } else {
            Self::Board
        }
    }

    /// After a damaged link these show nothing, since other questions might be taken for the ones that were
    /// set.
    pub(super) fn needs_its_link(self) -> bool {
        matches!(self, Self::Assignment | Self::PathHomework | Self::Worksheet)
    }
}

/// Whether the app reads a parameter of this name, on any screen.
pub fn reads_parameter(name: &str) -> bool {
    name == Params::SHOW.name
        || Options::PARAMETERS.contains(&name)
        || PARAMETERS.iter().copied().flatten().any(|list| list.contains(&name))
}
