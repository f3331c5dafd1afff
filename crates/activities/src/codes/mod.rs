//! Codes that notice or repair errors.

pub mod block;
pub mod digits;
pub mod hamming;
pub mod parity;
pub mod send;
pub mod vote;
