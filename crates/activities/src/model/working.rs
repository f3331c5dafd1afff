//! The working from a board to its flip, and how much of it may be seen.

use parity_core::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Line {
    Absent,
    /// The line's label is shown without its value.
    Blank,
    Filled,
}

impl Line {
    pub fn blank_until(revealed: bool) -> Self {
        if revealed { Self::Filled } else { Self::Blank }
    }

    pub fn absent_until(revealed: bool) -> Self {
        if revealed { Self::Filled } else { Self::Absent }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Working {
    pub board: Board,
    /// The board before a coin was turned, to show which counts changed.
    pub before: Option<Board>,
    pub counts: Line,
    pub checksum: Line,
    /// It is `None` if the viewer may not see the key. The flip is then not shown either.
    pub key: Option<Square>,
    pub flip: Line,
}

impl Working {
    /// The counts and the checksum.
    pub fn of(board: Board) -> Self {
        Self {
            board,
            before: None,
            counts: Line::Filled,
            checksum: Line::Filled,
            key: None,
            flip: Line::Absent,
        }
    }
}
