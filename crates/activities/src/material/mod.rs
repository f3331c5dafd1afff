//! What a class is given: our lessons' scripts, a teacher's own sets, the path's route, and papers of questions.

pub mod any_paper;
mod lesson_file;
pub mod path_paper;
pub mod route;
pub mod script;
pub mod set;
