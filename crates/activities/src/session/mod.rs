//! A visit: the open page, the pages that it has left, and what it saves.

mod bookmarks;
pub mod gradebook;
mod page;
mod part;
mod saving;
mod screen;

use std::rc::Rc;

use self::{bookmarks::Bookmarks, saving::SavedList};
pub use self::{
    page::{Opener, Page},
    part::Part,
    screen::{Screen, reads_parameter},
};
use crate::model::{
    Activity, Device, Direction, Named, Snapshot,
    link::{LinkError, Options, Params},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The same person is still at the device.
    Reload,
    Link,
}

pub struct Session<D> {
    page: Page,
    /// The page's link and memory, worked out once for each action.
    snapshot: Snapshot,
    /// Why the latest link was not opened. Cleared by the next action.
    pub refused: Option<LinkError>,
    pub options: Options,
    device: D,
    opener: Opener,
    left: Bookmarks,
    links: Rc<[String]>,
    /// `None` for a page that keeps nothing on the device.
    saved: Option<SavedList>,
}

impl<D: Device> Session<D> {
    pub fn start(device: D, opener: Opener, params: &Params, arrival: Arrival) -> Self {
        let left = Bookmarks::read(&device);
        let (page, refused) = match open(opener, params, device.seed()) {
            Ok(page) => (page, None),
            Err(error) => {
                (fallback_page(opener, Screen::intended_by(params), &left, device.seed()), Some(error))
            }
        };
        let (snapshot, options) = (page.activity().snapshot(), Options::of(params));
        let mut session =
            Self { page, snapshot, refused, options, device, opener, left, links: Rc::new([]), saved: None };
        session.arrive(arrival);
        session
    }

    /// Follows a link, or Back or Forward.
    pub fn navigate(&mut self, params: &Params) {
        let (opened, screen) = (open(self.opener, params, self.device.seed()), Screen::intended_by(params));
        self.refused = opened.as_ref().err().cloned();
        self.options = self.options.clone().overridden_by(params);
        let next = match opened {
            Ok(next) => next,
            Err(_) if screen.needs_its_link() => {
                fallback_page(self.opener, screen, &self.left, self.device.seed())
            }
            // Any other link that cannot be read leaves the page as it is.
            Err(_) => return,
        };
        self.left.add(&std::mem::replace(&mut self.page, next));
        self.arrive(Arrival::Link);
    }

    fn arrive(&mut self, arrival: Arrival) {
        self.saved = self.page.activity_mut().stored().map(|stored| {
            if let Some(owners_page) =
                Screen::from_name(stored.owner()).and_then(|owner| self.left.latest(owner))
            {
                stored.recover_unsaved(&owners_page.memory);
            }
            stored.read_defaults(&self.device);
            SavedList::of(stored)
        });
        self.left.restore(&mut self.page);
        if let (Arrival::Link, Some(stored)) = (arrival, self.page.activity_mut().stored()) {
            stored.sign_out();
        }
        self.reload_saved();
        if self.refused.is_none() {
            self.save();
        }
        self.snapshot = self.page.activity().snapshot();
        self.links = Screen::ALL.iter().map(|&screen| self.left.link_back_to(screen)).collect();
        self.left.write(&self.device);
        self.remember();
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// An action for a screen that is no longer open is dropped.
    pub fn reduce<A: Activity>(&mut self, action: A::Action) {
        self.change(A::survives_other_tabs(&action), |page| {
            if let Some(activity) = page.get_mut::<A>() {
                activity.reduce(action);
            }
        });
    }

    /// Applies Undo or Redo to the open page.
    pub fn undo_or_redo(&mut self, direction: Direction) {
        self.change(false, |page| page.activity_mut().undo_or_redo(direction));
    }

    fn change(&mut self, survives_other_tabs: bool, change: impl FnOnce(&mut Page)) {
        if self.is_withheld() {
            return;
        }
        self.refused = None;
        // An answer to a question that another tab has already answered is dropped.
        if !self.reload_saved() || survives_other_tabs {
            change(&mut self.page);
        }
        self.save();
        let before = std::mem::replace(&mut self.snapshot, self.page.activity().snapshot());
        // The address bar has the link, so a page with no memory can wait until it is left.
        if self.snapshot != before
            && (!self.snapshot.memory.is_empty() || !self.device.writes_while_unloading())
        {
            bookmarks::write_open_page(&self.device, &self.snapshot);
        }
    }

    /// Shows what another tab has just saved. It saves nothing, or the two tabs would answer each other for ever.
    pub fn refresh(&mut self) {
        if self.reload_saved() {
            self.snapshot = self.page.activity().snapshot();
            bookmarks::write_open_page(&self.device, &self.snapshot);
        }
    }

    /// Writes the open page and its undo history to the tab. Call it before the tab is hidden or unloaded.
    pub fn remember(&self) {
        bookmarks::write_open_timeline(&self.device, &self.page.activity().timeline());
    }

    /// Merges what other tabs have saved. Returns `true` if that changed what is on screen.
    fn reload_saved(&mut self) -> bool {
        let activity = self.page.activity_mut();
        let is_changed = self.saved.as_mut().is_some_and(|saved| saved.reload(&self.device, activity));
        // An Undo in this tab would overwrite the other tab's work.
        if is_changed {
            activity.clear_history();
        }
        is_changed
    }

    fn save(&mut self) {
        if let Some(saved) = &mut self.saved
            && let Some(stored) = self.page.activity_mut().stored()
        {
            saved.save(&self.device, stored);
        }
    }

    /// Whether the page's work will be on this device tomorrow.
    pub fn is_kept(&self) -> bool {
        self.saved.as_ref().is_none_or(|saved| !saved.write_failed) && self.device.lasts_between_visits()
    }

    /// Whether the page must not be used, because its link was damaged.
    pub fn is_withheld(&self) -> bool {
        self.refused.is_some() && self.page.screen().needs_its_link()
    }

    /// The page's link, without the visit's options.
    pub fn page_link(&self) -> &str {
        &self.snapshot.link
    }

    /// What the address bar should hold.
    pub fn link(&self) -> String {
        self.options.appended_to(self.page_link())
    }

    /// Where each screen was left, in the order of `Screen::ALL`.
    pub fn links(&self) -> Rc<[String]> {
        self.links.clone()
    }
}

pub fn open(opener: Opener, params: &Params, seed: u64) -> Result<Page, LinkError> {
    Options::check(params)?;
    opener(Screen::of(params)?, params, seed)
}

/// The link of the page that was open in this tab before this load.
pub fn last_link(device: &impl Device) -> Option<String> {
    bookmarks::read_open_page(device).map(|snapshot| snapshot.link)
}

/// The page that is shown under the message about a refused link.
fn fallback_page(opener: Opener, screen: Screen, left: &Bookmarks, seed: u64) -> Page {
    let as_left = left.latest(screen).and_then(|left| opener(screen, &Params::parse(&left.link), seed).ok());
    as_left
        .unwrap_or_else(|| opener(screen, &Params::default(), seed).expect("no parameter, so none to refuse"))
}
