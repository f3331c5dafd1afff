//! The sets on the device: a number and a packed set on each line, with the latest first.

use super::Set;

/// A set, and the number that tells it from the device's others.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelved {
    pub id: u32,
    pub set: Set,
}

impl Shelved {
    pub(super) fn write(&self) -> String {
        format!("{} {}", self.id, self.set.pack())
    }

    pub(super) fn read(line: &str) -> Option<Self> {
        let (id, packed) = line.split_once(' ')?;
        Some(Self { id: id.parse().ok()?, set: Set::unpack(packed).ok()? })
    }

    /// `stored` with this set first, or without it if it is empty. Lines that cannot be read are kept.
    pub(super) fn put_on(&self, stored: &str) -> String {
        let is_this = |line: &str| line.starts_with(&format!("{} ", self.id)) && Self::read(line).is_some();
        let own = (self.set != Set::default()).then(|| self.write());
        own.into_iter()
            .chain(stored.lines().filter(|line| !is_this(line)).map(String::from))
            .map(|line| line + "\n")
            .collect()
    }
}
