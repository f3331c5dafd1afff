//! What a teacher presents, prints, sets and marks.

pub mod editor;
pub mod for_lesson;
pub mod homework;
pub mod lesson;
pub mod markbook;
pub mod marking;
pub mod pack;
pub mod pages;
pub mod teachers;
pub mod worksheet;
