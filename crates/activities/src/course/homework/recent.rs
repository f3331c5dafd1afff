//! The teacher's recent sets, as the device stores them: a date and a link on each line, latest first.

use super::Homework;
use crate::{
    course::{any_paper::AnyPaper, set::Set},
    kit::{Activity, link::Params},
};

/// For each stage. A teacher's own sets are all kept, since their codes cannot be marked without them.
pub const SETS_KEPT: usize = 40;

/// How far the teacher got with a set.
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

fn read_line(line: &str) -> Option<RecentSet> {
    let (date, link) = line.split_once(' ')?;
    let paper = AnyPaper::read_step(link)?;
    let rewritten = match Set::named_in(&Params::parse(link)).ok()? {
        Some(whole) => whole.link_to(Homework::NAME),
        None => paper.link_to(Homework::NAME),
    };
    let (made, stage) = [Stage::LookedAt, Stage::Changed, Stage::HandedOut]
        .into_iter()
        .find_map(|stage| Some((date.strip_suffix(stage.mark())?.to_owned(), stage)))?;
    // A line that says more than this release would write is a later release's.
    (rewritten == link).then_some(RecentSet { made, paper, stage })
}

pub(super) fn read(stored: &str) -> Vec<RecentSet> {
    stored.lines().filter_map(read_line).collect()
}

/// Sets that were only looked at go last. A set can push out only an older one at its own stage.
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
        !is_counted || kept <= SETS_KEPT
    });
}

/// Lines of `stored` that this release cannot read are kept as they are.
pub(super) fn write(sets: &[RecentSet], stored: &str) -> String {
    let own = sets
        .iter()
        .map(|set| format!("{}{} {}", set.made, set.stage.mark(), set.paper.link_to(Homework::NAME)));
    let unread = stored.lines().filter(|line| read_line(line).is_none()).map(String::from);
    own.chain(unread).map(|line| line + "\n").collect()
}
