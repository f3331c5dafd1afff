//! Questions, lessons and homework, built on the activities.

pub mod any_paper;
pub mod handouts;
pub mod homework;
pub mod lesson;
pub mod path;
pub mod practice;
pub mod questions;
pub mod set;
pub mod worksheet;
