use crate::{Group, Size, Square};

/// Within one word of 32 squares, the members of the 1s, 2s, 4s, 8s and 16s groups.
const MEMBERS_IN_A_WORD: [u32; 5] = [0xAAAA_AAAA, 0xCCCC_CCCC, 0xF0F0_F0F0, 0xFF00_FF00, 0xFFFF_0000];

/// One coin on each square, showing heads or tails.
///
/// ```
/// use parity_core::{Board, Group, Size};
///
/// let board = Board::from_faces(&[false, true, false, true]).unwrap();
/// assert_eq!(board.heads_in(Group::new(1).unwrap()), 2);
/// assert_eq!(board.heads_in(Group::new(2).unwrap()), 1);
/// assert_eq!(board.checksum().number(), 1 ^ 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    heads: [u32; 32],
}

impl Board {
    /// A board with heads wherever `is_heads` says so. It is asked once a square, from 0 up.
    pub fn from_fn(size: Size, mut is_heads: impl FnMut(Square) -> bool) -> Self {
        let mut board = Self { size, heads: [0; 32] };
        for square in size.squares() {
            if is_heads(square) {
                board.turn(square);
            }
        }
        board
    }

    /// A board from its faces (`true` is heads), if their number is a [`Size`].
    pub fn from_faces(faces: &[bool]) -> Option<Self> {
        let size = Size::new(faces.len())?;
        Some(Self::from_fn(size, |square| faces[usize::from(square.0)]))
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// Whether `square` shows heads. A square beyond the board does not.
    pub fn is_heads(&self, square: Square) -> bool {
        self.heads[usize::from(square.0 / 32)] >> (square.0 % 32) & 1 == 1
    }

    /// The squares that show heads, from 0 up.
    pub fn heads(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + '_ {
        self.size.squares().filter(|&square| self.is_heads(square))
    }

    /// How many heads `group` holds.
    pub fn heads_in(&self, group: Group) -> u16 {
        let words = usize::from(self.size.count().div_ceil(32));
        let mut count = 0;
        for (index, word) in self.heads[..words].iter().enumerate() {
            let members = match MEMBERS_IN_A_WORD.get(usize::from(group.bit())) {
                Some(&members) => members,
                None if group.contains(index as u16 * 32) => u32::MAX,
                None => 0,
            };
            count += (word & members).count_ones() as u16;
        }
        count
    }

    /// The square that the guesser reads: its number has a 1 for each group with odd heads.
    pub fn checksum(&self) -> Square {
        let odd_groups = self.size.groups().filter(|&group| self.heads_in(group) % 2 == 1);
        Square(odd_groups.map(Group::value).sum())
    }

    /// The second way to the checksum: each head, with the XOR of the heads up to and including it.
    ///
    /// ```
    /// # use parity_core::Board;
    /// let board = Board::from_faces(&[false, true, false, true]).unwrap();
    /// let (_, total) = board.running_xor().last().unwrap();
    /// assert_eq!(total, board.checksum());
    /// ```
    pub fn running_xor(&self) -> impl Iterator<Item = (Square, Square)> + '_ {
        self.heads().scan(Square::ZERO, |total, head| {
            *total = *total ^ head;
            Some((head, *total))
        })
    }

    /// The only square whose coin, once turned, makes the checksum equal `key`.
    ///
    /// # Panics
    /// If `key` is beyond the board.
    pub fn flip_for(&self, key: Square) -> Square {
        assert!(key.0 < self.size.count(), "the key is beyond the board");
        self.checksum() ^ key
    }

    /// This board with the coin on `square` turned over.
    ///
    /// # Panics
    /// If `square` is beyond the board.
    #[must_use]
    pub fn turned(mut self, square: Square) -> Self {
        self.turn(square);
        self
    }

    fn turn(&mut self, square: Square) {
        assert!(square.0 < self.size.count(), "the square is beyond the board");
        self.heads[usize::from(square.0 / 32)] ^= 1 << (square.0 % 32);
    }
}
