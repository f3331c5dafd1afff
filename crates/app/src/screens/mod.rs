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
    model::{Activity, Named},
    session::{Screen, Session},
    teach::editor,
};
use yew::prelude::*;

pub use self::{
    registry::{about, can_be_added, link_to_add, open, share_dialog, sharing, view},
    share_dialog::Props as ShareProps,
    sharing::{Invitation, Sharing},
};
use crate::{
    platform::{address::Pace, storage::Browser},
    widgets::link_card::LinkCard,
    words::t,
};

/// How an activity is shown.
pub trait ScreenView: Activity {
    const MENU: Menu = Menu::Unlisted;
    const PACE: Pace = Pace::Quick;
    /// Whether it has coins or cards, which the header can show as 1 and 0.
    const HAS_FACES: bool = false;

    fn name() -> &'static str;

    fn view(self: &Rc<Self>, send: &Callback<Self::Action>, visit: &Visit) -> Html;

    /// How the page of more puzzles shows it, if its `MENU` puts it there.
    fn card() -> Card {
        Card::default()
    }

    /// What Share says of its `link_to_share`, if that is more than "it opens what you see here".
    fn invitation(&self) -> Option<Invitation> {
        None
    }

    /// Where "Add to my set" leads.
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

/// The part of the header's menu that leads to a screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    Main,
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

/// What an exhibit gives a lesson: the thing to play with, and its working.
#[derive(Default)]
pub struct Slide {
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

    fn card(&self, screen: Screen) -> Html {
        self.link_card(screen, (about(screen).name)())
    }

    /// The link to the puzzle that follows from this one.
    fn next_card(&self, screen: Screen) -> Html {
        html! {
            <div class="doors single">
                {self.link_card(screen, &t!(puzzles::next, screen = (about(screen).name)()))}
            </div>
        }
    }

    fn link_card(&self, screen: Screen, name: &str) -> Html {
        let card = registry::card(screen);
        html! {
            <LinkCard name={name.to_owned()} about={card.about} to={self.back_to(screen).to_owned()}>
                {card.picture}
            </LinkCard>
        }
    }
}

/// An activity's state as a prop. The session never changes one that is shared, so it compares by pointer.
struct Shared<A>(Rc<A>);

impl<A> PartialEq for Shared<A> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
