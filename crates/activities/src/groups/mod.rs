//! Puzzles that are solved with parity groups.

pub mod board;
pub mod bottles;
pub mod hats;
pub mod small;
pub mod trick;
