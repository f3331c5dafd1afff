use core::{fmt, ops::BitXor};

use crate::{Group, group::MOST_GROUPS};

/// A square's number, counted from 0 at the top left, row by row. [`Size::square`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(crate) u16);

impl Square {
    /// The square that is in no group.
    pub const ZERO: Self = Self(0);

    /// The square's number.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// The groups that turning this square's coin toggles, highest first.
    pub fn groups(self) -> impl DoubleEndedIterator<Item = Group> + Clone {
        Group::containing(self.0)
    }
}

impl BitXor for Square {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// How many squares a board has: a power of two from 2 to 1,024.
///
/// ```
/// use parity_core::Size;
///
/// assert_eq!(Size::new(64).unwrap().digits(), 6);
/// assert_eq!(Size::new(48), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

impl Size {
    /// The 64 squares of a chessboard.
    pub const CHESSBOARD: Self = Self(6);

    /// The size with this many squares, if there is one.
    pub fn new(squares: usize) -> Option<Self> {
        Self::all().find(|size| usize::from(size.count()) == squares)
    }

    /// Every size, smallest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (1..MOST_GROUPS + 1).map(Self)
    }

    /// The number of squares.
    pub const fn count(self) -> u16 {
        1 << self.0
    }

    /// The number of binary digits in a square's number, which is also the number of groups.
    pub const fn digits(self) -> u8 {
        self.0
    }

    /// The square with this number, if a board of this size has it.
    pub fn square(self, number: u16) -> Option<Square> {
        (number < self.count()).then_some(Square(number))
    }

    /// Every square, from 0 up.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> + Clone {
        (0..self.count()).map(Square)
    }

    /// Every group, highest first.
    pub fn groups(self) -> impl DoubleEndedIterator<Item = Group> + Clone {
        Group::lowest(self.0)
    }
}
