//! The teacher's recent sets, as the device stores them: a date and a link on each line, latest first.

use crate::{dice::Dice, link::Params, page::Screen, questions::paper::Paper};

pub const SETS_KEPT: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct RecentSet {
    /// As 2031-05-17.
    pub made: String,
    pub paper: Paper,
}

fn read_line(line: &str) -> Option<RecentSet> {
    let (made, link) = line.split_once(' ')?;
    let paper = Paper::read(&Params::parse(link), &mut Dice::new(0)).ok()?;
    // A line that says more than this release would write is a later release's.
    (paper.link_to(Screen::Homework) == link).then(|| RecentSet { made: made.to_owned(), paper })
}

pub(super) fn read(stored: &str) -> Vec<RecentSet> {
    stored.lines().filter_map(read_line).collect()
}

/// Lines of `stored` that this release cannot read are kept as they are.
pub(super) fn write(sets: &[RecentSet], stored: &str) -> String {
    let own = sets
        .iter()
        .take(SETS_KEPT)
        .map(|set| format!("{} {}", set.made, set.paper.link_to(Screen::Homework)));
    let unread = stored.lines().filter(|line| read_line(line).is_none()).map(String::from);
    own.chain(unread).map(|line| line + "\n").collect()
}
