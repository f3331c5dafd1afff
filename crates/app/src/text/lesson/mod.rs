mod facts;
mod script;

use parity_activities::lesson::{Lesson, Route, STEPS, Step, minutes};

pub use self::{facts::fill, script::words};

pub const AIMS: &str = "*Aims.* Pupils read a board’s checksum from odd-or-even groups, find the one coin that points at any square, and explain why one is always enough. They then use the same table to win at Nim.";
pub const NEEDS: &str = "*Pupils need to know* odd and even numbers, and how to add small numbers. Binary is taught on the way. *You need* a projector, and a device or 16 coins for each pair.";
pub const PLAYED: &str =
    "The position has been changed. *Reset* brings back the one that this step is about.";
pub const SHORTCUTS: [&str; 4] = [
    "*Page Down*, *→* or a clicker: the next reveal or step",
    "*Page Up* or *←*: back",
    "*Alt+O* outline · *Alt+N* notes · *Alt+J* join in · *Alt+R* reset",
    "On the board: *arrow keys* move, and *Space* turns a coin",
];

pub fn progress(lesson: &Lesson) -> String {
    let beats = lesson.step().cues.len() + 1;
    format!("Step {} of {} · part {} of {beats}", lesson.index + 1, STEPS.len(), lesson.beat + 1)
}

pub fn route(route: Route) -> String {
    format!("{} minutes", minutes(route))
}

pub fn routes() -> String {
    format!(
        "The lesson takes {} minutes. Steps marked ★ make a {}-minute route, which teaches the trick but leaves out its proof and Nim.",
        minutes(Route::Full),
        minutes(Route::Short)
    )
}

pub fn outline_entry(index: usize, step: &Step) -> String {
    format!(
        "{}. {}{}",
        index + 1,
        words(step.topic).title,
        if step.route == Route::Short { "\u{A0}★" } else { "" }
    )
}

pub fn notes(step: &Step) -> [String; 3] {
    let words = words(step.topic);
    [
        format!("*{} min. Ask or do:* {}", step.minutes, words.ask),
        format!("*Expect:* {}", words.expect),
        format!("*Usual mistake:* {}", words.mistake),
    ]
}
