//! Odd-or-even groups, also known as XOR: the mathematics of Parity Lab.
//!
//! The crate needs neither `std` nor an allocator.
//!
//! In the prisoners' chessboard puzzle a warden lays out coins and hides a key under one square.
//! The flipper turns exactly one coin, and the guesser finds the key from the coins alone:
//!
//! ```
//! use parity_core::{Board, Size};
//!
//! let size = Size::new(64).unwrap();
//! let board = Board::from_fn(size, |square| square.number() == 10);
//! let key = size.square(42).unwrap();
//!
//! let flip = board.flip_for(key);
//! assert_eq!(flip.number(), 32);
//! assert_eq!(board.turned(flip).checksum(), key);
//! ```
#![no_std]
#![warn(missing_docs)]

mod bits;
pub mod block;
mod board;
pub mod bottles;
pub mod check_digit;
mod group;
pub mod grundy;
pub mod hamming;
pub mod hats;
pub mod line;
pub mod nim;
mod square;
pub mod strategy;
pub mod turtles;

pub use bits::{Bits, Parity};
pub use board::Board;
pub use group::Group;
pub use square::{Size, Square};
