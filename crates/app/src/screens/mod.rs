//! One module a screen, with its own widgets and words: its activity's state in, its actions out.

mod block;
mod board;
mod bottles;
mod glossary;
mod hamming;
mod hats;
mod homework;
mod kit;
mod lesson;
mod nim;
mod parity;
mod path;
mod pattern;
mod practice;
mod puzzle_view;
mod puzzles;
mod question;
mod registry;
mod send;
mod set;
mod small;
mod teachers;
mod trick;
mod turtles;
mod vote;
mod worksheet;

use std::rc::Rc;

use parity_activities::{
    kit::{Activity, link::Named},
    registry::Screen,
};
use yew::prelude::*;

use self::lesson::{lesson_name, step_name};
pub use self::registry::{about, invitation, view};
use crate::{
    platform::address::Pace,
    widgets::{cast::door, prose, sender::Sender},
    words::t,
};

/// How an activity is shown.
pub trait ScreenView: Activity {
    const MENU: Menu = Menu::Unlisted;
    const PACE: Pace = Pace::Quick;
    /// Whether it has coins or cards, which the header can show as 1 and 0.
    const HAS_FACES: bool = false;

    fn name() -> &'static str;

    fn view(self: &Rc<Self>, send: &Sender<Self::Action>, visit: &Visit) -> Html;

    /// How the page of more puzzles shows it, if its `MENU` puts it there.
    fn card() -> Card {
        Card::default()
    }

    /// What Share says of a link to this page, if that is more than "it opens what you see here".
    fn invitation(&self) -> Option<Invitation> {
        None
    }

    /// Its position in a step of a lesson, which `frame` lays out.
    fn in_lesson(self: &Rc<Self>, _send: &Sender<Self::Action>, frame: Callback<Exhibit, Html>) -> Html {
        frame.emit(Exhibit::default())
    }

    fn sentences(&self) -> Sentences {
        Sentences::default()
    }
}

/// The part of the header's menu that leads to a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    Puzzles,
    /// The page of more puzzles.
    Further(Idea),
    Course,
    Unlisted,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Idea {
    Groups,
    Errors,
    Games,
}

#[derive(Default)]
pub struct Card {
    pub about: &'static str,
    pub picture: Html,
}

pub struct Invitation {
    pub title: &'static str,
    pub opens: &'static str,
}

/// The thing to play with, and its working.
#[derive(Default)]
pub struct Exhibit {
    pub play: Html,
    pub working: Html,
}

/// A screen's own words about its position, for a lesson to quote.
#[derive(Default)]
pub struct Sentences {
    pub headline: String,
    pub sentence: String,
    pub last_move: String,
}

/// What a screen may know about the rest of the visit.
pub struct Visit {
    /// Whether work on this screen will be on the device tomorrow.
    pub is_kept: bool,
    /// Whether the screen's link was damaged, so that it must not be used.
    pub is_withheld: bool,
    pub links: Rc<[String]>,
    /// Opens the Share dialog on a link, or closes it.
    pub share: Callback<Option<String>>,
}

impl Visit {
    /// The link to `screen` as it was left.
    fn back_to(&self, screen: Screen) -> &str {
        &self.links[screen.index()]
    }

    fn card(&self, screen: Screen) -> Html {
        self.door(screen, (about(screen).name)())
    }

    /// The way on to the puzzle that follows from this one.
    fn door_to(&self, screen: Screen) -> Html {
        prose::block("doors single", [self.door(screen, &t!(puzzles::next, screen = (about(screen).name)()))])
    }

    fn door(&self, screen: Screen, name: &str) -> Html {
        let card = (about(screen).card)();
        door("", card.picture, name, card.about, self.back_to(screen))
    }
}

/// An activity's state as a prop. The session never changes one that is shared, so it compares by pointer.
struct Shared<A>(Rc<A>);

impl<A> PartialEq for Shared<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
