//! The whole app's state: one screen's activity, opened from a link and written back to one.

use crate::{
    board::{self, Chessboard},
    code::{self, Code},
    dice::Dice,
    homework::{
        self, Homework,
        assignment::{self, Assignment},
        marking::{self, Marking},
    },
    leaflet::Leaflet,
    lesson::{self, Lesson},
    link::{LinkError, Params, named},
    nim::{self, Nim},
    practice::{self, Practice},
    small::{self, Small},
    trick::{self, Trick},
    worksheet::{self, Worksheet},
};

/// Declares each screen once. An activity has `open`, `link` and `reduce`.
macro_rules! screens {
    ($($screen:ident = $name:literal: $activity:ty, $action:ty;)+) => {
        named! {
            pub enum Screen { $($screen = $name),+ }
        }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Page { $($screen(Box<$activity>)),+ }

        #[derive(Clone, Debug, PartialEq)]
        pub enum Action { $($screen($action)),+ }

        impl Page {
            pub(crate) fn open_screen(screen: Screen, params: &Params, seed: u64) -> Result<Self, LinkError> {
                Ok(match screen { $(Screen::$screen => Self::$screen(Box::new(<$activity>::open(params, Dice::new(seed))?))),+ })
            }

            pub fn screen(&self) -> Screen {
                match self { $(Self::$screen(_) => Screen::$screen),+ }
            }

            pub fn link(&self) -> String {
                match self { $(Self::$screen(activity) => activity.link()),+ }
            }

            /// An action meant for another screen is late, and is dropped.
            pub fn reduce(&mut self, action: Action) {
                match (self, action) {
                    $((Self::$screen(activity), Action::$screen(action)) => activity.reduce(action),)+
                    _ => {}
                }
            }
        }
    };
}

screens! {
    Board = "board": Chessboard, board::Action;
    Nim = "nim": Nim, nim::Action;
    Trick = "trick": Trick, trick::Action;
    Small = "small": Small, small::Action;
    Code = "code": Code, code::Action;
    Lesson = "lesson": Lesson, lesson::Action;
    Teachers = "teachers": Leaflet<{ Screen::Teachers as usize }>, ();
    Plan = "plan": Leaflet<{ Screen::Plan as usize }>, ();
    Practice = "practice": Practice, practice::Action;
    Worksheet = "worksheet": Worksheet, worksheet::Action;
    Kit = "kit": Leaflet<{ Screen::Kit as usize }>, ();
    Homework = "homework": Homework, homework::Action;
    Assignment = "assignment": Assignment, assignment::Action;
    Marking = "marking": Marking, marking::Action;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Destination {
    SameScreen,
    /// A lesson step's position, on its own screen.
    PositionAlone,
    Homework,
    EmptyMarking,
    Guesser,
    NewRound,
}

impl Screen {
    pub fn of(params: &Params) -> Result<Self, LinkError> {
        Ok(match params.choice("show")? {
            Some(screen) => screen,
            None if params.has("piles") => Self::Nim,
            None if params.has("check") => Self::Assignment,
            None => Self::Board,
        })
    }
}

impl Page {
    /// `seed` settles whatever the link leaves to chance.
    pub fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
        Self::open_screen(Screen::of(params)?, params, seed)
    }

    pub fn link_to_share(&self) -> String {
        match self {
            Self::Trick(trick) => trick.link_to_share(),
            Self::Lesson(lesson) => lesson.link_to_share(),
            Self::Practice(practice) => practice.link_to_share(),
            Self::Homework(homework) => homework.paper().link_for_pupils(),
            Self::Assignment(assignment) => assignment.paper.link_for_pupils(),
            _ => self.link(),
        }
    }

    /// What `link`, handed out from this page, opens on another device.
    pub fn destination_of(&self, link: &str) -> Destination {
        match Self::open(&Params::parse(link), 0) {
            Ok(Self::Assignment(_)) => Destination::Homework,
            Ok(Self::Marking(_)) => Destination::EmptyMarking,
            Ok(Self::Trick(trick)) if trick.round().stage == trick::Stage::Remote => Destination::Guesser,
            Ok(Self::Trick(trick)) if trick.round().stage != trick::Stage::Debrief => Destination::NewRound,
            Ok(page) if page.screen() != self.screen() => Destination::PositionAlone,
            _ => Destination::SameScreen,
        }
    }

    /// A screen as it opens with no parameters.
    pub fn fresh(screen: Screen, seed: u64) -> Self {
        Self::open_screen(screen, &Params::default(), seed).expect("no parameter, so none to refuse")
    }
}
