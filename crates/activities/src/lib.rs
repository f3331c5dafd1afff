//! What a user can do in Parity Lab: states, reducers, links and typed input.
//!
//! Everything here is pure. Randomness comes from seeds that are handed in, and errors are enums
//! that the app turns into sentences.

pub mod board;
pub mod code;
pub mod dice;
pub mod history;
pub mod homework;
pub mod layout;
pub mod leaflet;
pub mod lesson;
pub mod link;
mod memory;
pub mod nim;
pub mod page;
pub mod practice;
pub mod questions;
pub mod session;
pub mod small;
pub mod trick;
pub mod typed;
pub mod worksheet;
