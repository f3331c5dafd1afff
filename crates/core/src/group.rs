/// A binary place value, and so every number that has that binary digit set.
///
/// On a board it is a group of squares; in Nim it is a column of the table.
///
/// ```
/// use parity_core::Group;
///
/// assert!(Group::new(8).unwrap().contains(10));
/// assert!(Group::containing(21).map(Group::value).eq([16, 4, 1]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Group(u8);

pub(crate) const MOST_GROUPS: u8 = 10;

impl Group {
    /// The group with this place value, if that is a power of two up to 512.
    pub fn new(value: u16) -> Option<Self> {
        Self::lowest(MOST_GROUPS).find(|group| group.value() == value)
    }

    /// The lowest `count` groups (ten at most), highest first, as binary digits are written.
    pub fn lowest(count: u8) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..count.min(MOST_GROUPS)).rev().map(Self)
    }

    /// The groups that contain `number`, highest first.
    pub fn containing(number: u16) -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::lowest(MOST_GROUPS).filter(move |group| group.contains(number))
    }

    /// The place value: 8 for the 8s group.
    pub const fn value(self) -> u16 {
        1 << self.0
    }

    /// The digit's position from the right: 3 for the 8s group.
    pub const fn bit(self) -> u8 {
        self.0
    }

    /// Whether `number` has a 1 in this place.
    pub const fn contains(self, number: u16) -> bool {
        number & self.value() != 0
    }
}
