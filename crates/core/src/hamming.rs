//! The same groups as a Hamming code: check coins make every group even, so the odd groups of a
//! damaged block spell the square that was turned.
//!
//! ```
//! use parity_core::{Size, hamming::{Block, Verdict}};
//!
//! let size = Size::new(8).unwrap();
//! let sent = Block::encode(size, false, [true, true, false, true]);
//! let error = size.square(6).unwrap();
//! assert_eq!(sent.turned(error).verdict(), Verdict::OneError(error));
//! ```

use crate::{Board, Size, Square};

/// What the receiver concludes. More errors than the code can handle give a wrong verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every check holds.
    Intact,
    /// Turning this square's coin makes every check hold.
    OneError(Square),
    /// Detected, but not located. Only an extended block says this.
    TwoErrors,
}

/// A block of coins. An extended block also uses square 0, to make the number of heads even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    board: Board,
    extended: bool,
}

/// Whether `square` carries the message. Square 0 and squares 1, 2, 4, 8… do not.
pub fn carries_message(square: Square) -> bool {
    square.number().count_ones() > 1
}

impl Block {
    /// Coins as they were received. Square 0 is ignored unless the block is `extended`.
    pub fn new(board: Board, extended: bool) -> Self {
        let unused_head = !extended && board.is_heads(Square::ZERO);
        Self { board: if unused_head { board.turned(Square::ZERO) } else { board }, extended }
    }

    /// Lays `message` out from square 3 up, cut or padded with tails to fit, and sets the checks.
    pub fn encode(size: Size, extended: bool, message: impl IntoIterator<Item = bool>) -> Self {
        let mut message = message.into_iter();
        let mut board =
            Board::from_fn(size, |square| carries_message(square) && message.next().unwrap_or(false));
        for odd_group in board.checksum().groups() {
            board = board.turned(Square(odd_group.value()));
        }
        if board.heads().count() % 2 == 1 {
            board = board.turned(Square::ZERO);
        }
        Self::new(board, extended)
    }

    /// The coins.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Whether square 0 is in use.
    pub const fn is_extended(&self) -> bool {
        self.extended
    }

    /// The message coins as they lie, without any repair.
    pub fn message(&self) -> impl Iterator<Item = bool> + '_ {
        self.board
            .size()
            .squares()
            .filter(|&square| carries_message(square))
            .map(|square| self.board.is_heads(square))
    }

    /// The checksum, which was 0 when the block was sent.
    pub fn syndrome(&self) -> Square {
        self.board.checksum()
    }

    /// What the checks say.
    pub fn verdict(&self) -> Verdict {
        let (syndrome, odd_heads) = (self.syndrome(), self.board.heads().count() % 2 == 1);
        match (self.extended, odd_heads) {
            (true, true) => Verdict::OneError(syndrome),
            _ if syndrome == Square::ZERO => Verdict::Intact,
            (true, false) => Verdict::TwoErrors,
            (false, _) => Verdict::OneError(syndrome),
        }
    }

    /// This block with one coin turned over.
    ///
    /// # Panics
    /// If `square` is beyond the block.
    #[must_use]
    pub fn turned(self, square: Square) -> Self {
        Self::new(self.board.turned(square), self.extended)
    }
}
