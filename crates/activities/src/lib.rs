//! What a user can do in Parity Lab: states, reducers, links and typed input.
//!
//! Everything here is pure. Randomness comes from seeds that are handed in, and errors are enums
//! that the app turns into sentences.

pub mod board;
pub mod course;
pub mod hamming;
pub mod kit;
pub mod nim;
pub mod registry;
pub mod session;
pub mod small;
pub mod trick;
pub mod block;
pub mod bottles;
pub mod hats;
pub mod parity;
pub mod send;
pub mod vote;
