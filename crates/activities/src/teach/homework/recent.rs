//! The teacher's recent homework, as the device stores them: a date and a link on each line, latest first.

use super::Homework;
use crate::{
    material::{any_paper::AnyPaper, set::Set},
    model::{Activity, dice::Dice, link::Params},
};

/// How many papers are kept for each stage. A teacher's own sets are all kept, since their codes cannot be
/// marked without them.
pub const PAPERS_KEPT: usize = 40;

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
}

impl RecentSet {
    pub(super) fn read(line: &str) -> Option<Self> {
        let (date, link) = line.split_once(' ')?;
        let params = Params::parse(link);
        let paper = AnyPaper::read(&params, &mut Dice::new(0)).ok()?;
        let rewritten = match Set::named_in(&params).ok()? {
            Some(whole) => whole.link_to(Homework::NAME),
            None => paper.link_to(Homework::NAME),
        };
        let (made, stage) = [Stage::LookedAt, Stage::Changed, Stage::HandedOut]
            .into_iter()
            .find_map(|stage| Some((date.strip_suffix(stage.mark())?.to_owned(), stage)))?;
        // A line that this release would write differently comes from a later release, and must be kept as it
        // is.
        (rewritten == link).then_some(Self { made, paper, stage })
    }

    pub(super) fn write(&self) -> String {
        format!("{}{} {}", self.made, self.stage.mark(), self.paper.link_to(Homework::NAME))
    }
}

pub(crate) fn read(records: &[&str]) -> Vec<RecentSet> {
    records.iter().copied().filter_map(RecentSet::read).collect()
}

/// Papers that were only looked at go last. A paper can displace only an older one at its own stage.
pub(super) fn add(sets: &mut Vec<RecentSet>, new: RecentSet) {
    if sets.iter().any(|set| set.paper == new.paper && set.stage >= new.stage) {
        return;
    }
    sets.retain(|set| set.paper != new.paper);
    let (stage, used) = (new.stage, sets.iter().take_while(|set| set.stage > Stage::LookedAt).count());
    sets.insert(if stage > Stage::LookedAt { 0 } else { used }, new);
    let mut kept = 0;
    sets.retain(|set| {
        let is_counted = set.stage == stage && !matches!(set.paper, AnyPaper::Own(_));
        kept += usize::from(is_counted);
        !is_counted || kept <= PAPERS_KEPT
    });
}
