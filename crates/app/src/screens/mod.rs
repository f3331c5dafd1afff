//! One module a screen: its activity's state in, its actions out.

mod board;
mod code;
mod homework;
mod kit;
mod lesson;
mod nim;
mod plan;
mod practice;
mod small;
mod teachers;
mod trick;
mod worksheet;

use std::rc::Rc;

use parity_activities::{
    link::Named,
    page::{Action, Page, Screen},
};
use yew::prelude::*;

use crate::widgets;

/// What a screen may know about the rest of the visit.
pub struct Visit {
    /// Whether work on this screen will be on the device tomorrow.
    pub is_kept: bool,
    /// Whether the screen's link was damaged, so that it must not be used.
    pub is_withheld: bool,
    pub links: Rc<[String]>,
}

impl Visit {
    /// The link to `screen` as it was left.
    fn back_to(&self, screen: Screen) -> &str {
        &self.links[screen.index()]
    }
}

/// Callbacks compare by pointer, so these are made once: a fresh one would redraw its widget.
pub struct Senders {
    page: Callback<Action>,
    share: Callback<String>,
    lesson: lesson::Senders,
    board: board::Senders,
    nim: widgets::nim::Senders,
}

impl Senders {
    pub fn new(send: &Callback<Action>, redraw: &Callback<()>, share: Callback<String>) -> Self {
        Self {
            page: send.clone(),
            share: share.clone(),
            lesson: lesson::Senders::new(send.reform(Action::Lesson), redraw, share),
            board: board::Senders::new(send.reform(Action::Board)),
            nim: widgets::nim::Senders::new(send.reform(Action::Nim), redraw),
        }
    }
}

pub fn view(page: &Page, visit: &Visit, senders: &Senders) -> Html {
    match page {
        Page::Board(state) => board::view(state, &senders.board),
        Page::Lesson(state) => lesson::view(state, &senders.lesson),
        Page::Teachers(_) => teachers::view(visit),
        Page::Plan(_) => plan::view(),
        Page::Practice(state) => practice::view(state, visit.is_kept, &senders.page.reform(Action::Practice)),
        Page::Worksheet(state) => worksheet::view(state, &senders.page.reform(Action::Worksheet)),
        Page::Kit(_) => kit::view(),
        Page::Homework(state) => {
            homework::view(state, &senders.page.reform(Action::Homework), &senders.share)
        }
        Page::Assignment(_) if visit.is_withheld => homework::sign_in::damaged(),
        Page::Assignment(state) => {
            homework::assignment::view(state, visit.is_kept, &senders.page.reform(Action::Assignment))
        }
        Page::Marking(state) => homework::marking::view(state, &senders.page.reform(Action::Marking)),
        Page::Nim(state) => nim::view(state, &senders.nim),
        Page::Trick(state) => trick::view(state, &senders.page.reform(Action::Trick)),
        Page::Small(state) => small::view(state, &senders.page.reform(Action::Small)),
        Page::Code(state) => code::view(state, &senders.page.reform(Action::Code)),
    }
}

/// Acts on a screen's keyboard shortcut, and says whether `event` was one.
pub fn shortcut(page: &Page, senders: &Senders, event: &KeyboardEvent) -> bool {
    matches!(page, Page::Lesson(state) if lesson::shortcut(state, &senders.lesson, event))
}
