//! What a teacher presents, prints, sets and marks.

mod editor;
mod homework;
mod homework_list;
mod lesson;
mod marking;
mod other_tabs;
mod pack;
mod teachers;
mod unplugged_kit;
mod worksheet;
