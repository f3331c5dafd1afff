//! A visit: the open page, the pages that it has left, and what it saves.

mod bookmarks;
mod device;
mod notes;
mod offer;

use std::rc::Rc;

use self::bookmarks::Bookmarks;
use crate::{
    course::lesson::Origin,
    kit::{
        AnyActivity, Keeps, Saved,
        link::{Faces, Link, LinkError, Named, Params},
    },
    registry::{Action, Page, Screen},
};

pub use self::{
    bookmarks::Bookmark,
    device::{Device, Store},
    offer::source_on,
};

const OPEN_PAGE: &str = "parity-lab.open";
const LEFT_PAGES: &str = "parity-lab.left";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The same person is still at the device.
    Reload,
    Link,
}

pub struct Session<D> {
    pub page: Page,
    /// Why the latest link was not opened. Cleared by the next action.
    pub refused: Option<LinkError>,
    /// The parameters that hold for the rest of the visit, whichever screen is open.
    visit: Params,
    device: D,
    left: Bookmarks,
    links: Rc<[String]>,
    /// The page's text on the device, as last read or written.
    stored: String,
    write_failed: bool,
}

fn key_of(name: &str) -> String {
    format!("parity-lab.{name}")
}

impl<D: Device> Session<D> {
    pub fn start(device: D, params: &Params, arrival: Arrival) -> Self {
        let tab = |key: &str| device.read(Store::Tab, key).unwrap_or_default();
        let mut left = Bookmarks::read(&(tab(OPEN_PAGE) + &tab(LEFT_PAGES)));
        let (page, refused) = match Page::open(params, device.seed()) {
            Ok(page) => (page, None),
            Err(error) => {
                let screen = intended_screen(params);
                (stand_in(screen, &left, device.seed()), Some(error))
            }
        };
        // The first release kept a page's memory under its screen's name.
        let memory = tab(&key_of(page.screen().name()));
        if !memory.is_empty() && left.latest(page.screen()).is_none() {
            left.add(Bookmark { screen: page.screen(), link: page.link(), memory });
        }
        let mut session = Self {
            page,
            refused,
            visit: Params::parse(&params.for_the_visit()),
            device,
            left,
            links: Rc::new([]),
            stored: String::new(),
            write_failed: false,
        };
        session.arrive(arrival);
        session
    }

    pub fn navigate(&mut self, params: &Params) {
        let opened = Page::open(params, self.device.seed());
        self.refused = opened.as_ref().err().cloned();
        self.visit = Params::parse(&params.clone().inheriting(self.visit.clone()).for_the_visit());
        let next = match opened {
            Ok(next) => next,
            Err(_) => match intended_screen(params) {
                screen if screen.traits().needs_its_link => stand_in(screen, &self.left, self.device.seed()),
                // Any other link that cannot be read leaves the page as it is.
                _ => return,
            },
        };
        self.left.add(Bookmark::of(&std::mem::replace(&mut self.page, next)));
        self.arrive(Arrival::Link);
    }

    fn arrive(&mut self, arrival: Arrival) {
        let with_notes = notes::find(&self.page, &self.left, &self.device);
        self.left.restore(&mut self.page);
        if let (Page::Lesson(lesson), Some(set)) = (&mut self.page, with_notes) {
            Rc::make_mut(lesson).origin = Origin::Own(set.into());
        }
        if arrival == Arrival::Link {
            self.page.change_hands();
        }
        (self.stored, self.write_failed) = (String::new(), false);
        self.catch_up();
        if self.refused.is_none() {
            self.save();
        }
        let link = |&screen: &Screen| match self.left.way_back(screen) {
            Some(bookmark) => bookmark.link.clone(),
            None => Link::to(screen.name()).finish(),
        };
        self.links = Screen::ALL.iter().map(link).collect();
        self.device.write(Store::Tab, LEFT_PAGES, &self.left.write());
        self.remember();
    }

    pub fn reduce(&mut self, action: Action) {
        if self.is_withheld() {
            return;
        }
        self.refused = None;
        // An action meant for a question that another tab has answered is dropped.
        if !self.catch_up() || action.fits_any_state() {
            self.page.reduce(action);
        }
        self.save();
        if self.keeps() > Keeps::Undo || !self.device.writes_while_unloading() {
            self.remember();
        }
    }

    /// Writes the open page's memory to the tab. Call it before the tab is hidden or unloaded.
    pub fn remember(&self) {
        self.device.write(Store::Tab, OPEN_PAGE, &Bookmark::of(&self.page).write());
    }

    fn keeps(&self) -> Keeps {
        self.page.screen().traits().keeps
    }

    /// Takes in what other tabs have saved, and says whether that changed the question on screen.
    fn catch_up(&mut self) -> bool {
        if self.keeps() != Keeps::Work {
            return false;
        }
        let stored =
            self.device.read(Store::Device, &key_of(self.page.screen().traits().store)).unwrap_or_default();
        let is_news = stored != self.stored;
        self.stored = stored;
        is_news && self.page.catch_up(&self.stored)
    }

    fn save(&mut self) {
        if self.keeps() != Keeps::Work {
            return;
        }
        let text = match self.page.saved(&self.stored, &self.device.today()) {
            Saved::Keep => self.stored.clone(),
            Saved::Write(text) => text,
            Saved::Clear => String::new(),
        };
        self.write_failed = text != self.stored
            && !self.device.write(Store::Device, &key_of(self.page.screen().traits().store), &text);
        if !self.write_failed {
            self.stored = text;
            self.page.confirm_saved();
        }
    }

    /// Whether the page's work will be on this device tomorrow.
    pub fn is_kept(&self) -> bool {
        !self.write_failed && self.device.lasts_between_visits()
    }

    /// After a damaged link no homework is shown, since it might not be the one that was set.
    pub fn is_withheld(&self) -> bool {
        self.refused.is_some() && self.page.screen().traits().needs_its_link
    }

    pub fn link(&self) -> String {
        match self.visit.for_the_visit() {
            visit if visit.is_empty() => self.page.link(),
            visit => format!("{}&{visit}", self.page.link()),
        }
    }

    /// Whether it is shown without the header.
    pub fn is_embedded(&self) -> bool {
        self.visit.asks_to_embed()
    }

    pub fn faces(&self) -> Faces {
        self.visit.faces()
    }

    pub fn set_faces(&mut self, faces: Faces) {
        self.visit =
            Params::parse(&Link::default().choice("faces", faces).finish()).inheriting(self.visit.clone());
    }

    pub fn language(&self) -> Option<&str> {
        self.visit.language()
    }

    pub fn set_language(&mut self, tag: &str) {
        self.visit =
            Params::parse(&Link::default().text("lang", tag).finish()).inheriting(self.visit.clone());
    }

    /// Where each screen was left, in the order of `Screen::ALL`.
    pub fn links(&self) -> Rc<[String]> {
        self.links.clone()
    }
}

/// Where a visit that began at `entry` had got to. A link that was refused must be refused again.
pub fn last_link(device: &impl Device, entry: &Params) -> Option<String> {
    Page::open(entry, 0).ok()?;
    Some(device.read(Store::Tab, OPEN_PAGE)?.lines().next()?.to_owned())
}

fn intended_screen(params: &Params) -> Screen {
    Screen::of(params).unwrap_or_else(|_| Screen::implied_by(params))
}

/// What stands under the message about a link that was refused.
fn stand_in(screen: Screen, left: &Bookmarks, seed: u64) -> Page {
    let as_left = left.latest(screen).and_then(|left| Page::open(&Params::parse(&left.link), seed).ok());
    as_left.unwrap_or_else(|| {
        Page::open_screen(screen, &Params::default(), seed).expect("no parameter, so none to refuse")
    })
}
