//! Puzzles that are solved with parity groups.

mod board;
mod bottles;
mod hats;
mod small;
mod trick;
