//! What a user can do in Parity Lab: states, reducers, links and typed input.
//!
//! Everything here is pure. Randomness comes from seeds that are handed in, and errors are enums
//! that the app turns into sentences.

pub mod block;
pub mod board;
pub mod bottles;
pub mod course;
pub mod hamming;
pub mod hats;
pub mod kit;
pub mod nim;
pub mod parity;
pub mod pattern;
pub mod registry;
pub mod send;
pub mod session;
pub mod small;
pub mod trick;
pub mod turtles;
pub mod vote;
