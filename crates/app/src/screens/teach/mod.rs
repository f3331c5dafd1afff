//! What a teacher presents, prints, sets and marks.

mod editor;
mod homework;
mod lesson;
mod marking;
mod pack;
mod teachers;
mod unplugged_kit;
mod worksheet;
