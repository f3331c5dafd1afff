//! A set of questions, as worksheets and homework describe it.

use parity_activities::{
    link::Named,
    questions::{Topic, paper::Paper},
};

use super::{counted, list, questions};

pub const LEVELS: &str = "Levels 1, 2 and 3 use 8, 16 and 64 squares. From level 2, some Nim questions have the last token losing.";

pub fn summary(paper: &Paper) -> String {
    format!("{} at level {}, set {}", counted(paper.count, "question"), paper.level.name(), paper.seed)
}

pub fn left_out(topics: &[Topic]) -> String {
    let names = list(topics.iter().map(|&topic| format!("*{}*", questions::topic(topic))).collect(), "and");
    match topics {
        [_] => format!("There are fewer questions than topics, so {names} is left out."),
        _ => format!("There are fewer questions than topics, so {names} are left out."),
    }
}

pub fn ask_enough(count: u8) -> String {
    format!("Ask {count} questions")
}
