//! The links with a pupil's work that this tab has left, which the browser's Back button can still reach.

use serde::{Deserialize, Serialize};

/// Older links are dropped, so that the tab's memory stays small.
const MOST_KEPT: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LeftWork {
    /// Those of the pupil who is at the device.
    present: Vec<String>,
    /// Those that were left before "Start afresh".
    cleared: Vec<String>,
}

impl LeftWork {
    /// Two pupils may give the same answer to the same question. The link is then the later pupil's.
    pub fn add(&mut self, link: String) {
        self.cleared.retain(|known| *known != link);
        self.present.retain(|known| *known != link);
        self.present.push(link);
        keep_latest(&mut self.present);
    }

    pub fn clear(&mut self) {
        self.cleared.append(&mut self.present);
        keep_latest(&mut self.cleared);
    }

    pub fn restore(&mut self) {
        self.cleared.append(&mut self.present);
        self.present = std::mem::take(&mut self.cleared);
        keep_latest(&mut self.present);
    }

    pub fn was_cleared(&self, link: &str) -> bool {
        self.cleared.iter().any(|known| known == link)
    }
}

fn keep_latest(links: &mut Vec<String>) {
    links.drain(..links.len().saturating_sub(MOST_KEPT));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_links_are_kept() {
        let mut work = LeftWork::default();
        for pupil in 0..3 {
            (0..=MOST_KEPT).for_each(|link| work.add(format!("{pupil}-{link}")));
            assert_eq!(work.present.len(), MOST_KEPT);
            work.clear();
        }
        assert_eq!(work.cleared.len(), MOST_KEPT);
        assert!(work.was_cleared("2-1") && !work.was_cleared("2-0"));
        work.add("new".into());
        work.restore();
        assert_eq!((work.present.len(), work.present.last()), (MOST_KEPT, Some(&"new".into())));
    }
}
