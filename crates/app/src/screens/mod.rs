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

use parity_activities::page::{Action, Page};
use yew::prelude::*;

use crate::widgets::{self, transient::Transient};

/// Callbacks compare by pointer, so these are made once: a fresh one would redraw its widget.
pub struct Senders {
    page: Callback<Action>,
    share: Callback<String>,
    /// What was last copied, and whether the browser allowed it.
    copied: Transient<Option<(String, bool)>>,
    lesson: lesson::Senders,
    board: board::Senders,
    nim: widgets::nim::Senders,
}

impl Senders {
    pub fn new(send: &Callback<Action>, redraw: &Callback<()>, share: Callback<String>) -> Self {
        Self {
            page: send.clone(),
            share: share.clone(),
            copied: Transient::new(redraw),
            lesson: lesson::Senders::new(send.reform(Action::Lesson), redraw, share),
            board: board::Senders::new(send.reform(Action::Board)),
            nim: widgets::nim::Senders::new(send.reform(Action::Nim), redraw),
        }
    }
}

pub fn view(page: &Page, senders: &Senders) -> Html {
    match page {
        Page::Board(state) => board::view(state, &senders.board),
        Page::Lesson(state) => lesson::view(state, &senders.lesson),
        Page::Teachers(_) => teachers::view(),
        Page::Plan(_) => plan::view(),
        Page::Practice(state) => practice::view(state, &senders.page.reform(Action::Practice)),
        Page::Worksheet(state) => worksheet::view(state, &senders.page.reform(Action::Worksheet)),
        Page::Kit(_) => kit::view(),
        Page::Homework(state) => {
            homework::view(state, &senders.page.reform(Action::Homework), &senders.share)
        }
        Page::Assignment(state) => {
            homework::assignment::view(state, &senders.page.reform(Action::Assignment), &senders.copied)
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
