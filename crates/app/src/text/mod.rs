//! Whole sentences, from typed values. `*Stars*` mark bold. No rules live here.

pub mod board;
pub mod code;
pub mod feedback;
pub mod homework;
pub mod lesson;
pub mod link;
pub mod marking;
pub mod nim;
pub mod paper;
pub mod practice;
pub mod questions;
pub mod refusals;
pub mod share;
pub mod sheets;
pub mod shell;
pub mod small;
pub mod teachers;
pub mod trick;

use parity_core::Group;

pub fn group(group: Group) -> String {
    format!("{}s", group.value())
}

/// "16s, 4s and 1s": the groups that contain `number`.
pub fn groups(number: u16) -> String {
    list(Group::containing(number).map(group).collect(), "and")
}

pub fn list(mut items: Vec<String>, conjunction: &str) -> String {
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn parity(count: u16) -> &'static str {
    if count % 2 == 1 { "odd" } else { "even" }
}

pub fn face(heads: bool) -> &'static str {
    if heads { "heads" } else { "tails" }
}

/// "1 head", "3 heads".
pub fn counted(count: impl Into<usize>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{} {noun}s", thousands(count as u64)),
    }
}

pub fn thousands(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}
