//! The teacher's recent homework, as the device stores them: a date and a link on each line, latest first.

use super::{Key, OWNER};
use crate::{
    material::{any_paper::AnyPaper, set::Set},
    model::{dice::Dice, link::Params},
};

/// How many drafts are kept at each stage. What was handed out stays until the teacher deletes it.
const DRAFTS_KEPT: usize = 40;

/// How far the teacher got with a paper.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    LookedAt,
    Changed,
    HandedOut,
}

impl Stage {
    /// What follows the date.
    fn mark(self) -> &'static str {
        match self {
            Self::LookedAt => "?",
            Self::Changed => "~",
            Self::HandedOut => "",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RecentSet {
    /// The day on which it was made, written as 2031-05-17.
    pub made: String,
    pub paper: AnyPaper,
    pub stage: Stage,
    pub key: Key,
}

impl RecentSet {
    pub(super) fn new(made: &str, paper: AnyPaper, stage: Stage) -> Self {
        Self { made: made.to_owned(), key: Key::of(&paper.id()), paper, stage }
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let (date, link) = line.split_once(' ')?;
        let params = Params::parse(link);
        let paper = paper_at(link)?;
        let whole_set = Set::named_in(&params).ok()?.map(|whole| whole.link_to(OWNER));
        let (made, stage) = [Stage::LookedAt, Stage::Changed, Stage::HandedOut]
            .into_iter()
            .find_map(|stage| Some((date.strip_suffix(stage.mark())?, stage)))?;
        // A line that this release would write differently comes from a later release, and must be kept as it
        // is.
        (paper.link_to(OWNER) == link || whole_set.as_deref() == Some(link))
            .then(|| Self::new(made, paper, stage))
    }

    pub(super) fn write(&self) -> String {
        format!("{}{} {}", self.made, self.stage.mark(), self.paper.link_to(OWNER))
    }
}

pub(super) fn paper_at(link: &str) -> Option<AnyPaper> {
    AnyPaper::read(&Params::parse(link), &mut Dice::new(0)).ok()
}

/// Papers that were only looked at go last. A draft can displace only an older one at its own stage.
pub(super) fn add(sets: &mut Vec<RecentSet>, new: RecentSet) {
    if sets.iter().any(|set| set.paper == new.paper && set.stage >= new.stage) {
        return;
    }
    sets.retain(|set| set.paper != new.paper);
    let (stage, used) = (new.stage, sets.iter().take_while(|set| set.stage > Stage::LookedAt).count());
    sets.insert(if stage > Stage::LookedAt { 0 } else { used }, new);
    let mut kept = 0;
    sets.retain(|set| {
        let is_counted = set.stage == stage && stage < Stage::HandedOut;
        kept += usize::from(is_counted);
        !is_counted || kept <= DRAFTS_KEPT
    });
}
