//! A visit: the open screen, and the others as they were left.

use std::rc::Rc;

use crate::{
    link::{Link, LinkError, Named, Params},
    page::{Action, Page, Screen},
};

pub struct Session {
    pub page: Page,
    /// Why the latest link was not opened. Cleared by the next action.
    pub refused: Option<LinkError>,
    /// Shown without the header, for the rest of the visit.
    pub embedded: bool,
    /// At most one page a screen.
    left: Vec<Page>,
    links: Rc<[String]>,
}

impl Session {
    pub fn start(params: &Params, seed: u64) -> Self {
        let (page, refused) = match params.switch("embed").and_then(|_| Page::open(params, seed)) {
            Ok(page) => (page, None),
            Err(error) => (Page::fresh(Screen::of(params).unwrap_or(Screen::Board), seed), Some(error)),
        };
        Self {
            page,
            refused,
            embedded: params.switch("embed") == Ok(true),
            left: Vec::new(),
            links: links_back_to(&[]),
        }
    }

    /// A link that cannot be read leaves the page as it is.
    pub fn navigate(&mut self, params: &Params, seed: u64) {
        let opened = Page::open(params, seed);
        self.refused = opened.as_ref().err().cloned();
        self.embedded |= params.switch("embed") == Ok(true);
        let Ok(mut next) = opened else { return };
        if let Some(index) = self.left.iter().position(|page| page.screen() == next.screen()) {
            // Coming back to the same position keeps its undo history.
            let earlier = self.left.swap_remove(index);
            if earlier.link() == next.link() {
                next = earlier;
            }
        }
        let previous = std::mem::replace(&mut self.page, next);
        if previous.screen() != self.page.screen() {
            self.left.push(previous);
        }
        self.links = links_back_to(&self.left);
    }

    pub fn reduce(&mut self, action: Action) {
        self.refused = None;
        self.page.reduce(action);
    }

    pub fn link(&self) -> String {
        self.page.link() + if self.embedded { "&embed=yes" } else { "" }
    }

    /// Where the menu leads, in the order of `Screen::ALL`.
    pub fn links(&self) -> Rc<[String]> {
        self.links.clone()
    }
}

fn links_back_to(left: &[Page]) -> Rc<[String]> {
    let link = |&screen: &Screen| match left.iter().find(|page| page.screen() == screen) {
        Some(page) => page.link(),
        None => Link::to(screen).finish(),
    };
    Screen::ALL.iter().map(link).collect()
}
