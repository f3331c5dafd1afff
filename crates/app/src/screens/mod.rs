//! The screens, in the same families as the activities. Each takes its activity's state and sends its actions.

mod codes;
mod games;
mod groups;
mod learn;
pub mod parts;
mod puzzle_view;
mod registry;
mod share_dialog;
mod sharing;
mod teach;

use std::rc::Rc;

use parity_activities::{
    exhibit::Kind,
    model::{Activity, Named, link::OwnProblem},
    session::{Screen, Session},
    teach::editor,
};
use yew::prelude::*;

pub use self::{
    learn::term_dialog::{AskedTerm, Props as TermProps},
    registry::{
        about, can_be_added, explain, is_set_work, link_to_add, open, share_dialog, sharing, term_dialog,
        view,
    },
    share_dialog::Props as ShareProps,
    sharing::{Invitation, Sharing},
};
use crate::{
    platform::{address::Pace, storage::Browser},
    widgets::{controls::link, scene::Shape},
};

/// How an activity is shown.
pub trait ScreenView: Activity {
    /// The screen whose tab in the header it belongs to.
    const TAB: Option<Screen> = None;
    const PACE: Pace = Pace::Quick;
    /// Whether it has coins or cards, which the header can show as 1 and 0.
    const HAS_FACES: bool = false;

    fn name() -> &'static str;

    fn view(self: &Rc<Self>, send: &Callback<Self::Action>, visit: &Visit) -> Html;

    /// Its tile on the page of puzzles.
    fn card() -> Option<Card> {
        None
    }

    /// The glossary's entries for the words that it brings in.
    fn terms() -> Vec<Term> {
        Vec::new()
    }

    /// Why it refused a link, if the problem is of its own type.
    fn explain(_problem: &OwnProblem) -> Option<String> {
        None
    }

    /// Whether it is work that a teacher has set. The header then leads nowhere else.
    fn is_set_work(&self) -> bool {
        false
    }

    /// What Share says of its `link_to_share`, if that is more than "it opens what you see here".
    fn invitation(&self) -> Option<Invitation> {
        None
    }

    /// Where "Add to your lesson" leads.
    fn link_to_add(&self) -> Option<String> {
        Some(editor::link_to_add_position(&self.link_to_share()))
    }

    /// The exhibits that it shows or quotes. They are downloaded before it is drawn.
    fn exhibits(&self) -> Vec<Kind> {
        Vec::new()
    }
}

/// How an exhibit is shown in a lesson.
pub trait ExhibitView: ScreenView {
    /// Its position in a step, which `frame` lays out.
    fn in_lesson(self: &Rc<Self>, send: &Callback<Self::Action>, frame: Callback<Slide, Html>) -> Html;

    fn sentences(&self) -> Sentences {
        Sentences::default()
    }
}

/// A section of the page of puzzles.
#[derive(Clone, Copy, PartialEq)]
pub enum Section {
    Favourites,
    Groups,
    Errors,
    Games,
}

/// A tile on the page of puzzles.
pub struct Card {
    pub section: Section,
    /// The youngest age that it suits.
    pub youngest: u8,
    /// About how long it takes.
    pub minutes: u8,
    pub about: &'static str,
    pub picture: Html,
}

/// An entry in the glossary.
pub struct Term {
    /// What a message calls it, in `[a hard word](#id)`.
    pub id: &'static str,
    pub name: fn() -> &'static str,
    pub about: String,
    pub picture: Html,
}

/// What an exhibit gives a lesson: the thing to play with, and its working.
#[derive(Default)]
pub struct Slide {
    pub shape: Shape,
    pub play: Html,
    pub working: Html,
    /// Its own way of answering, and its replies. Lettered answers take their place.
    pub answering: Html,
}

/// A screen's own words about its position, for a lesson to quote.
#[derive(Default)]
pub struct Sentences {
    pub headline: String,
    pub sentence: String,
    pub last_move: String,
}

pub type SessionChange = Box<dyn FnOnce(&mut Session<Browser>)>;

/// What a screen may know about the rest of the visit.
#[derive(Clone, PartialEq)]
pub struct Visit {
    pub dispatch: Callback<SessionChange>,
    /// Whether work on this screen will be on the device tomorrow.
    pub is_kept: bool,
    /// Whether the screen's link was damaged, so that it must not be used.
    pub is_withheld: bool,
    pub links: Rc<[String]>,
    /// Opens the Share dialog on a link, or closes it.
    pub share: Callback<Option<Sharing>>,
}

impl Visit {
    /// The link to `screen` as it was left.
    fn back_to(&self, screen: Screen) -> &str {
        &self.links[screen.index()]
    }

    /// The link to the puzzle that follows from this one. It ends the row of tools.
    fn next_link(&self, screen: Screen) -> Html {
        link("button next-puzzle", (about(screen).name)(), self.back_to(screen))
    }
}

/// An activity's state as a prop. The session never changes one that is shared, so it compares by pointer.
struct Shared<A>(Rc<A>);

impl<A> PartialEq for Shared<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
