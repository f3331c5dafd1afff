//! The teacher's recent sets, as the device stores them: a date and a link on each line, latest first.

use super::Homework;
use crate::{course::any_paper::AnyPaper, kit::Activity};

pub const SETS_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct RecentSet {
    /// The day on which it was made, written as 2031-05-17.
    pub made: String,
    pub paper: AnyPaper,
    /// Whether the teacher changed or copied it. A "?" after the date says that they only looked.
    pub was_used: bool,
}

fn read_line(line: &str) -> Option<RecentSet> {
    let (made, link) = line.split_once(' ')?;
    let paper = AnyPaper::read_step(link)?;
    // A line that says more than this release would write is a later release's.
    (paper.link_to(Homework::NAME) == link).then(|| RecentSet {
        made: made.trim_end_matches('?').to_owned(),
        paper,
        was_used: !made.ends_with('?'),
    })
}

pub(super) fn read(stored: &str) -> Vec<RecentSet> {
    stored.lines().filter_map(read_line).collect()
}

/// Sets that were only looked at go last, so that they never crowd out one that was given.
pub(super) fn add(sets: &mut Vec<RecentSet>, new: RecentSet) {
    if sets.iter().any(|set| set.paper == new.paper && set.was_used >= new.was_used) {
        return;
    }
    sets.retain(|set| set.paper != new.paper);
    let used = sets.iter().take_while(|set| set.was_used).count();
    sets.insert(if new.was_used { 0 } else { used }, new);
}

/// Lines of `stored` that this release cannot read are kept as they are.
pub(super) fn write(sets: &[RecentSet], stored: &str) -> String {
    let own = sets.iter().take(SETS_KEPT).map(|set| {
        format!("{}{} {}", set.made, if set.was_used { "" } else { "?" }, set.paper.link_to(Homework::NAME))
    });
    let unread = stored.lines().filter(|line| read_line(line).is_none()).map(String::from);
    own.chain(unread).map(|line| line + "\n").collect()
}
