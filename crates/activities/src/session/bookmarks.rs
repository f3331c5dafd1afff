//! The pages that a tab has left, as text that survives a reload.

use crate::{
    course::worksheet::View,
    kit::{AnyActivity, link::Params},
    registry::{Page, Screen},
};

/// Besides the latest of each screen, which is always kept. Back can lead to any of them.
const OLDER_PAGES_KEPT: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Bookmark {
    pub screen: Screen,
    pub link: String,
    /// What the link leaves out: undo, secrets and names.
    pub memory: String,
}

impl Bookmark {
    pub fn of(page: &Page) -> Self {
        Self { screen: page.screen(), link: page.link(), memory: page.memory() }
    }

    /// The memory may hold any text, so its length goes before it.
    pub fn write(&self) -> String {
        format!("{}\n{}\n{}", self.link, self.memory.len(), self.memory)
    }
}

/// The pages that were left, with the latest first.
#[derive(Default)]
pub struct Bookmarks(Vec<Bookmark>);

impl Bookmarks {
    pub fn read(mut text: &str) -> Self {
        let next = || {
            let (link, rest) = text.split_once('\n')?;
            let (length, rest) = rest.split_once('\n')?;
            let (memory, rest) = rest.split_at_checked(length.parse().ok()?)?;
            text = rest;
            let screen = Screen::of(&Params::parse(link)).ok()?;
            Some(Bookmark { screen, link: link.to_owned(), memory: memory.to_owned() })
        };
        Self(std::iter::from_fn(next).collect())
    }

    pub fn write(&self) -> String {
        self.0.iter().map(Bookmark::write).collect()
    }

    pub fn add(&mut self, bookmark: Bookmark) {
        self.0.retain(|known| *known != bookmark);
        self.0.insert(0, bookmark);
        let (mut screens, mut older) = (Vec::new(), 0);
        self.0.retain(|known| {
            if !screens.contains(&known.screen) {
                screens.push(known.screen);
                return true;
            }
            older += 1;
            older <= OLDER_PAGES_KEPT
        });
    }

    pub fn latest(&self, screen: Screen) -> Option<&Bookmark> {
        self.0.iter().find(|known| known.screen == screen)
    }

    /// Where a menu leads. Neither a teacher's own paper nor a pupil's sheet hides the generator.
    pub fn way_back(&self, screen: Screen) -> Option<&Bookmark> {
        let hides_generator = |known: &Bookmark| {
            let params = Params::parse(&known.link);
            matches!(screen, Screen::Worksheet | Screen::Homework)
                && (params.has("set")
                    || params.has("ticket")
                    || params.choice("view") == Ok(Some(View::Sheet)))
        };
        self.0.iter().find(|known| known.screen == screen && !hides_generator(known))
    }

    /// Gives `page` its memory back, if it is one that was left.
    pub fn restore(&mut self, page: &mut Page) {
        if let Some(index) =
            self.0.iter().position(|known| known.screen == page.screen() && page.recall(&known.memory))
        {
            self.0.remove(index);
        }
    }
}
