//! A set of questions, as worksheets and homework describe it.

use parity_activities::{link::Named, questions::paper::Paper};

use super::counted;

pub const LEVELS: &str = "Levels 1, 2 and 3 use 8, 16 and 64 squares. From level 2, some Nim questions have the last token losing.";

pub fn summary(paper: &Paper) -> String {
    format!("{} at level {}, set {}", counted(paper.count, "question"), paper.level.name(), paper.seed)
}
