//! Homework without accounts: the teacher sets it by a link, and pupils hand in result codes.

pub mod assignment;
pub mod csv;
pub mod finder;
pub mod gradebook;
pub mod marking;
pub mod marks;
pub mod names;
pub mod package;
mod paper_numbers;
pub mod recent;
pub mod result_code;

use self::recent::{RecentSet, Stage};
use crate::{
    course::{any_paper::AnyPaper, questions::paper},
    kit::{
        Activity, Keeps, Saved,
        dice::Dice,
        history::History,
        link::{LinkError, Params},
    },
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
    pub history: History<AnyPaper>,
    recent: Vec<RecentSet>,
    /// Whether the set on screen was made here and has not been copied.
    is_draft: bool,
    stage: Stage,
    /// The draft that the set on screen replaces among the recent ones.
    replaced: Option<AnyPaper>,
    dice: Dice,
}

impl Homework {
    pub fn paper(&self) -> AnyPaper {
        self.history.now().clone()
    }

    /// The recent sets other than the one on screen, latest first.
    pub fn earlier_sets(&self) -> Vec<&RecentSet> {
        self.recent.iter().filter(|set| set.paper != self.paper() && !self.replaces(set)).collect()
    }

    fn replaces(&self, set: &RecentSet) -> bool {
        set.stage < Stage::HandedOut && Some(&set.paper) == self.replaced.as_ref()
    }
}

impl Activity for Homework {
    const NAME: &'static str = "homework";
    const PARAMETERS: &'static str = "v seed topics level questions check set ticket";
    const KEEPS: Keeps = Keeps::Work;
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let history = History::new(AnyPaper::read_or_make(params, &mut dice)?);
        // An own set or a ticket is opened here only to be handed out.
        let stage = if history.now().seeded().is_some() { Stage::LookedAt } else { Stage::HandedOut };
        Ok(Self { history, recent: Vec::new(), is_draft: !params.has("seed"), stage, replaced: None, dice })
    }

    fn link(&self) -> String {
        self.paper().link_to(Self::NAME)
    }

    fn reduce(&mut self, action: Action) {
        let before = self.paper();
        match action {
            Action::Paper(action) => {
                if let Some(mut paper) = before.seeded() {
                    paper.reduce(action, &mut self.dice);
                    self.history.push(AnyPaper::Seeded(paper));
                }
            }
            Action::HandOut => (self.is_draft, self.stage) = (false, Stage::HandedOut),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
        let now = self.paper();
        if now != before {
            self.stage = Stage::Changed;
            self.replaced = (self.is_draft
                && now.seeded().map(|paper| paper.seed) == before.seeded().map(|paper| paper.seed))
            .then_some(before);
            self.is_draft = self.recent.iter().all(|set| set.paper != now);
        }
    }

    fn catch_up(&mut self, stored: &str) -> bool {
        self.recent = recent::read(stored);
        false
    }

    fn saved(&self, stored: &str, today: &str) -> Saved {
        let mut sets = recent::read(stored);
        sets.retain(|set| !self.replaces(set));
        recent::add(&mut sets, RecentSet { made: today.to_owned(), paper: self.paper(), stage: self.stage });
        Saved::Write(recent::write(&sets, stored))
    }

    fn memory(&self) -> String {
        self.history.write(AnyPaper::write_step)
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.history.recall(memory, AnyPaper::read_step)
    }

    fn link_to_share(&self) -> String {
        assignment::link_for_pupils(&self.paper())
    }
}
