//! Codes that notice or repair errors.

mod block;
mod channel;
mod digits;
mod hamming;
mod parity;
mod send;
mod vote;
