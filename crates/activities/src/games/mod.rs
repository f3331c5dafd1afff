//! Nim and its relatives.

pub mod nim;
pub mod pattern;
pub mod turtles;
