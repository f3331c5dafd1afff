//! Questions, lessons and homework, built on the activities.

pub mod handouts;
pub mod homework;
pub mod lesson;
pub mod path;
pub mod practice;
pub mod questions;
pub mod worksheet;
