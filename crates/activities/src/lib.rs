//! What a user can do in Parity Lab: states, reducers, links and typed input.
//!
//! Nothing here knows Yew, the browser or prose. Randomness comes from seeds that are handed in, and errors
//! are enums that the app turns into sentences.

// Each module imports only from those above it. `tests/activities/layers.rs` checks that.
pub mod model;

pub mod questions;

pub mod teachable;

pub mod codes;
pub mod games;
pub mod groups;

pub mod exhibit;

pub mod material;

pub mod learn;

pub mod teach;

pub mod session;
