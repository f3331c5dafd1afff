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
    /// Detected, but not located. Only an extended block says this, or a shortened one whose
    /// syndrome is past its end.
    TwoErrors,
}

/// A block of coins. An extended block also uses square 0, to make the number of heads even.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Block {
    board: Board,
    extended: bool,
    /// A shortened block ends before its board does. The squares after this one are tails.
    last: Square,
}

/// Whether `square` carries the message. Square 0 and squares 1, 2, 4, 8… do not.
pub fn carries_message(square: Square) -> bool {
    square.number().count_ones() > 1
}

/// The length of the shortest word that holds a message of so many bits.
pub fn shortest_word(message_bits: usize) -> usize {
    let mut checks = 2;
    while (1 << checks) - 1 - checks < message_bits {
        checks += 1;
    }
    message_bits + checks
}

impl Block {
    /// Coins as they were received. Square 0 is ignored unless the block is `extended`.
    pub fn new(board: Board, extended: bool) -> Self {
        let unused_head = !extended && board.is_heads(Square::ZERO);
        let board = if unused_head { board.turned(Square::ZERO) } else { board };
        Self { board, extended, last: Square(board.size().count() - 1) }
    }

    /// A word of `length` bits, with its lowest position first, cut or padded with zeros to fit.
    /// It counts from 1, unless the length is a power of two: then it is extended, and counts from 0.
    /// Returns `None` for fewer than 3 bits, or more than a board holds.
    ///
    /// ```
    /// use parity_core::{Bits, hamming::Block};
    ///
    /// let word = Block::from_word(11, Bits::of_number(0b101_0011_1011, 11).iter()).unwrap();
    /// assert_eq!(word.syndrome().number(), 1 ^ 3 ^ 6 ^ 7 ^ 8 ^ 10 ^ 11);
    /// ```
    pub fn from_word(length: usize, word: impl IntoIterator<Item = bool>) -> Option<Self> {
        let size = Size::new(length.checked_next_power_of_two()?).filter(|_| length >= 3)?;
        let (extended, mut word) = (length.is_power_of_two(), word.into_iter().take(length).fuse());
        let board = Board::from_fn(size, |square| {
            (extended || square != Square::ZERO) && word.next().unwrap_or(false)
        });
        Some(Self { board, extended, last: Square(length as u16 - u16::from(extended)) })
    }

    /// An intact word of `length` bits, as [`Block::from_word`] counts them. `message` is cut or padded to fit.
    pub fn encode_word(length: usize, message: impl IntoIterator<Item = bool>) -> Option<Self> {
        let blank = Self::from_word(length, [])?;
        let message = message.into_iter().take(blank.message().count());
        Some(Self { last: blank.last, ..Self::encode(blank.board.size(), blank.extended, message) })
    }

    /// The squares that are in use, from the lowest.
    pub fn squares(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + use<> {
        (u16::from(!self.extended)..=self.last.0).map(Square)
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
        self.squares().filter(|&square| carries_message(square)).map(|square| self.board.is_heads(square))
    }

    /// The checksum, which was 0 when the block was sent.
    pub fn syndrome(&self) -> Square {
        self.board.checksum()
    }

    /// What the checks say.
    pub fn verdict(&self) -> Verdict {
        let (syndrome, odd_heads) = (self.syndrome(), self.board.heads().count() % 2 == 1);
        match (self.extended, odd_heads) {
            _ if syndrome.0 > self.last.0 => Verdict::TwoErrors,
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
        assert!(square.0 <= self.last.0, "the square is beyond the block");
        Self { last: self.last, ..Self::new(self.board.turned(square), self.extended) }
    }
}
