//! Props in, events out. Widgets know no rules.

pub mod announcer;
pub mod board;
pub mod chessboard;
pub mod code;
pub mod controls;
pub mod copy_button;
pub mod cube;
pub mod delay;
pub mod editor;
pub mod fields;
pub mod grid;
mod head;
pub mod memo;
pub mod nim;
pub mod paper_board;
pub mod paper_form;
pub mod prose;
pub mod qr;
pub mod question;
pub mod stage;
pub mod table;
pub mod transient;
pub mod trick;

use parity_core::Group;

/// The class that gives a place value its colour.
pub fn colour(group: Group) -> &'static str {
    ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7", "g8", "g9"][usize::from(group.bit())]
}
