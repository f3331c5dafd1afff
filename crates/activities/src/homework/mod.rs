//! Homework without accounts: the teacher sets it by a link, and pupils hand in result codes.

pub mod assignment;
pub mod csv;
pub mod finder;
pub mod marking;
pub mod names;
pub mod recent;
pub mod result_code;

use self::recent::RecentSet;
use crate::{
    dice::Dice,
    history::History,
    link::{LinkError, Params},
    page::Screen,
    questions::paper::{self, Paper},
    session::Saved,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Paper(paper::Action),
    /// The link has been copied, so this set is no longer a draft.
    HandOut,
    Undo,
    Redo,
}

/// The teacher, choosing what to set. Its QR code is always showing, so any set may have been handed out.
#[derive(Clone, Debug, PartialEq)]
pub struct Homework {
    pub history: History<Paper>,
    recent: Vec<RecentSet>,
    /// Whether the set on screen was made here and has not been copied.
    is_draft: bool,
    /// The draft that the set on screen replaces among the recent ones.
    replaced: Option<Paper>,
    dice: Dice,
}

impl Homework {
    pub fn paper(&self) -> Paper {
        *self.history.now()
    }

    pub fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let history = History::new(Paper::read(params, &mut dice)?);
        Ok(Self { history, recent: Vec::new(), is_draft: !params.has("seed"), replaced: None, dice })
    }

    pub fn link(&self) -> String {
        self.paper().link_to(Screen::Homework)
    }

    /// The recent sets other than the one on screen, latest first.
    pub fn earlier_sets(&self) -> impl Iterator<Item = &RecentSet> {
        self.recent.iter().filter(|set| set.paper != self.paper() && Some(set.paper) != self.replaced)
    }

    pub(crate) fn catch_up(&mut self, stored: &str) {
        self.recent = recent::read(stored);
    }

    pub(crate) fn saved(&self, stored: &str, today: &str) -> Saved {
        let mut sets = recent::read(stored);
        sets.retain(|set| Some(set.paper) != self.replaced);
        if sets.iter().all(|set| set.paper != self.paper()) {
            sets.insert(0, RecentSet { made: today.to_owned(), paper: self.paper() });
        }
        Saved::Write(recent::write(&sets, stored))
    }

    pub fn reduce(&mut self, action: Action) {
        let before = self.paper();
        match action {
            Action::Paper(action) => {
                let mut paper = before;
                paper.reduce(action, &mut self.dice);
                self.history.push(paper);
            }
            Action::HandOut => self.is_draft = false,
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
        let now = self.paper();
        if now != before {
            self.replaced = (self.is_draft && now.seed == before.seed).then_some(before);
            self.is_draft = self.recent.iter().all(|set| set.paper != now);
        }
    }
}
