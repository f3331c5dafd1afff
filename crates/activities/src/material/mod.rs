//! What a class is given: our lessons' scripts, a teacher's own sets, and papers of questions.

pub mod any_paper;
mod lesson_file;
pub mod script;
pub mod set;
