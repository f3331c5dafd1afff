//! Which part of the download each screen is in. That follows from its folder, so a new screen adds nothing here.

use super::Screen;
use crate::exhibit::Kind;

/// Calls the macro `$then` with every part but the first.
#[macro_export]
macro_rules! with_later_parts {
    ($then:ident) => {
        $then! {
            Nim, Groups, Codes, Digits, Games, Learn, Glossary, Path, Assignment, PathHomework,
            Lesson, Plan, Pack, Editor, Teach, Homework, Worksheet, Marking, Share, GroupsSlides, CodesSlides,
            DigitsSlides, HammingSlides, SendSlides, NimSlides, GamesSlides, PatternSlides, QuestionSlides, OtherSlides
        }
    };
}

macro_rules! part {
    ($($part:ident),+) => {
        /// A part whose name ends in `Slides` has its screens' pictures for lessons.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Part { First, $($part),+ }

        impl Part {
            pub const ALL: &[Self] = &[Self::First, $(Self::$part),+];
        }
    };
}
with_later_parts!(part);

/// A family is a part. The screens that are opened most, or are largest, have their own.
#[rustfmt::skip]
macro_rules! part_of_screen {
    ($_crate:tt groups board $($_:tt)*) => { Part::First };
    ($_crate:tt groups $($_:tt)*) => { Part::Groups };
    ($_crate:tt codes digits $($_:tt)*) => { Part::Digits };
    ($_crate:tt codes $($_:tt)*) => { Part::Codes };
    ($_crate:tt games nim $($_:tt)*) => { Part::Nim };
    ($_crate:tt games $($_:tt)*) => { Part::Games };
    ($_crate:tt exhibit $($_:tt)*) => { Part::Learn };
    ($_crate:tt learn pages Glossary) => { Part::Glossary };
    ($_crate:tt learn path $($_:tt)*) => { Part::Path };
    ($_crate:tt learn assignment path $($_:tt)*) => { Part::PathHomework };
    ($_crate:tt learn assignment $($_:tt)*) => { Part::Assignment };
    ($_crate:tt learn $($_:tt)*) => { Part::Learn };
    ($_crate:tt teach lesson Plan) => { Part::Plan };
    ($_crate:tt teach lesson $($_:tt)*) => { Part::Lesson };
    ($_crate:tt teach pack $($_:tt)*) => { Part::Pack };
    ($_crate:tt teach editor $($_:tt)*) => { Part::Editor };
    ($_crate:tt teach homework $($_:tt)*) => { Part::Homework };
    ($_crate:tt teach worksheet $($_:tt)*) => { Part::Worksheet };
    ($_crate:tt teach marking $($_:tt)*) => { Part::Marking };
    ($_crate:tt teach $($_:tt)*) => { Part::Teach };
}

macro_rules! screen_parts {
    ($($screen:ident: $($path:ident)::+,)+) => {
        impl Screen {
            pub const fn part(self) -> Part {
                match self { $(Self::$screen => part_of_screen!($($path)+)),+ }
            }
        }
    };
}
crate::with_screens!(screen_parts);

/// A lesson shows only an exhibit's picture and working, which is much less than its screen.
const fn part_of_slide(screen: Screen) -> Part {
    match screen.part() {
        // These are too large to come with the rest of their families.
        _ if matches!(screen, Screen::Hamming) => Part::HammingSlides,
        _ if matches!(screen, Screen::Send) => Part::SendSlides,
        _ if matches!(screen, Screen::Pattern) => Part::PatternSlides,
        // Only a teacher's own lessons show these.
        _ if matches!(screen, Screen::Bottles | Screen::Hats) => Part::OtherSlides,
        Part::Groups => Part::GroupsSlides,
        Part::Codes => Part::CodesSlides,
        Part::Digits => Part::DigitsSlides,
        Part::Games => Part::GamesSlides,
        Part::Learn => Part::QuestionSlides,
        Part::Nim => Part::NimSlides,
        _ => Part::Lesson,
    }
}

macro_rules! exhibit_parts {
    ($($kind:ident: $_activity:ty,)+) => {
        impl Kind {
            /// The part that shows this exhibit in a lesson.
            pub const fn part(self) -> Part {
                match self { $(Self::$kind => part_of_slide(Screen::$kind),)+ Self::Words => Part::First }
            }
        }
    };
}
crate::with_exhibits!(exhibit_parts);
