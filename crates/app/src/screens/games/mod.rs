//! Nim and its relatives.

mod nim;
mod pattern;
mod turtles;
