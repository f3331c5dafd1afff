//! The one list of the screens. The compiler names any activity that has none.

use parity_activities::registry::{Action, Page, Screen};
use yew::prelude::*;

use super::{Card, Exhibit, Invitation, Menu, ScreenView, Sentences, Visit};
use crate::{platform::address::Pace, widgets::sender::Sender};

/// What is known of a screen without opening it.
pub struct About {
    pub name: fn() -> &'static str,
    pub card: fn() -> Card,
    pub menu: Menu,
    pub pace: Pace,
    pub has_faces: bool,
}

impl About {
    /// Finds the activity's type from its variant of [`Page`].
    fn of<A: ScreenView>(_variant: fn(std::rc::Rc<A>) -> Page) -> Self {
        Self { name: A::name, card: A::card, menu: A::MENU, pace: A::PACE, has_faces: A::HAS_FACES }
    }
}

macro_rules! registry {
    ($($screen:ident,)+) => {
        pub fn about(screen: Screen) -> About {
            match screen { $(Screen::$screen => About::of(Page::$screen)),+ }
        }

        pub fn view(page: &Page, send: &Sender<Action>, visit: &Visit) -> Html {
            match page { $(Page::$screen(state) => state.view(&send.map(Action::$screen), visit)),+ }
        }

        pub fn invitation(page: &Page) -> Option<Invitation> {
            match page { $(Page::$screen(state) => state.invitation()),+ }
        }

        pub fn in_lesson(page: &Page, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
            match page { $(Page::$screen(state) => state.in_lesson(&send.map(Action::$screen), frame)),+ }
        }

        pub fn sentences(page: &Page) -> Sentences {
            match page { $(Page::$screen(state) => state.sentences()),+ }
        }
    };
}

registry! {
    Board,
    Nim,
    Path,
    Trick,
    Small,
    ParityBit,
    CardTrick,
    Vote,
    Hamming,
    Send,
    Bottles,
    Hats,
    Pattern,
    Turtles,
    LosingRows,
    Puzzles,
    Lesson,
    Practice,
    Asked,
    Set,
    Teachers,
    Plan,
    Worksheet,
    Kit,
    Homework,
    Assignment,
    Marking,
    Glossary,
}
