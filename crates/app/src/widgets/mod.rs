//! What several screens share. Props in, events out: widgets know no rules.

pub mod announcer;
pub mod barcode;
pub mod bit_grid;
pub mod board;
pub mod cards;
pub mod cast;
pub mod controls;
pub mod copy_button;
pub mod data_table;
pub mod delay;
pub mod download_notice;
pub mod editor;
pub mod fields;
pub mod files;
pub mod game;
pub mod grid;
pub mod hand_in;
pub mod limit;
pub mod link_card;
pub mod menu;
pub mod paper_board;
pub mod paper_form;
pub mod piles;
pub mod prose;
pub mod puzzle;
pub mod qr;
pub mod question;
pub mod scene;
pub mod short_code;
pub mod stop;
pub mod table;
pub mod topic;
pub mod undo;

use parity_core::Group;

/// The class that gives a place value its colour.
pub fn colour(group: Group) -> &'static str {
    ["g0", "g1", "g2", "g3", "g4", "g5", "g6", "g7", "g8", "g9"][usize::from(group.bit())]
}
