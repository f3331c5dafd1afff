//! The whole app's state: one screen's activity, opened from a link and written back to one.

use crate::{
    board::{self, Chessboard},
    code::{self, Code},
    dice::Dice,
    homework::{
        Homework,
        assignment::{self, Assignment},
        marking::{self, Marking},
    },
    leaflet::Leaflet,
    lesson::{self, Lesson},
    link::{LinkError, Params, named},
    nim::{self, Nim},
    practice::{self, Practice},
    questions::paper,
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
    Homework = "homework": Homework, paper::Action;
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
        Ok(params.choice("show")?.unwrap_or(if params.has("piles") { Self::Nim } else { Self::Board }))
    }
}

impl Page {
    /// `seed` settles whatever the link leaves to chance.
    pub fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
        Self::open_screen(Screen::of(params)?, params, seed)
    }

    /// What the page keeps on the device and out of its link.
    pub fn saved(&self) -> Option<String> {
        match self {
            Self::Trick(trick) => trick.saved(),
            Self::Lesson(lesson) => lesson.widget.saved(),
            Self::Practice(practice) => Some(practice.saved()),
            Self::Assignment(assignment) => Some(assignment.saved()),
            Self::Marking(marking) => Some(marking.heap.clone()),
            _ => None,
        }
    }

    /// Takes in what other tabs have saved, and says whether that changed the question on screen.
    pub fn catch_up(&mut self, saved: &str) -> bool {
        match self {
            Self::Practice(practice) => practice.progress = practice::read_progress(saved),
            Self::Assignment(assignment) => return assignment.catch_up(saved),
            _ => {}
        }
        false
    }

    pub fn link_to_share(&self) -> String {
        match self {
            Self::Trick(trick) => trick.link_to_share(),
            Self::Lesson(lesson) => Lesson { notes: false, ..(**lesson).clone() }.link(),
            Self::Homework(homework) => homework.link_to(Screen::Assignment),
            _ => self.link(),
        }
    }

    /// What `link`, handed out from this page, opens on another device.
    pub fn destination_of(&self, link: &str) -> Destination {
        match Self::open(&Params::parse(link), 0) {
            Ok(Self::Assignment(_)) => Destination::Homework,
            Ok(Self::Marking(_)) => Destination::EmptyMarking,
            Ok(Self::Trick(trick)) if trick.stage == trick::Stage::Remote => Destination::Guesser,
            Ok(Self::Trick(trick)) if trick.stage != trick::Stage::Debrief => Destination::NewRound,
            Ok(page) if page.screen() != self.screen() => Destination::PositionAlone,
            _ => Destination::SameScreen,
        }
    }

    /// A screen as it opens with no parameters.
    pub fn fresh(screen: Screen, seed: u64) -> Self {
        Self::open_screen(screen, &Params::default(), seed).expect("no parameter, so none to refuse")
    }
}
