//! What a teacher presents, prints, sets and marks.

mod editor;
mod homework;
mod lesson;
mod marking;
mod teachers;
mod unplugged_kit;
mod worksheet;
