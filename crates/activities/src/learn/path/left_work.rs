//! The links with a pupil's work that this tab has left, which the browser's Back button can still reach.

use serde::{Deserialize, Serialize};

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
    }

    pub fn clear(&mut self) {
        self.cleared.append(&mut self.present);
    }

    pub fn restore(&mut self) {
        self.present.append(&mut self.cleared);
    }

    pub fn was_cleared(&self, link: &str) -> bool {
        self.cleared.iter().any(|known| known == link)
    }
}
