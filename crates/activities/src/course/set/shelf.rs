//! The sets on the device: a number and a packed set on each line, with the latest first.

use super::Set;
use crate::kit::{
    AnyActivity,
    symbols::{check_of, from_base_64},
};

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

    /// Gives nothing for a line that is damaged, or that has a position which cannot be opened.
    pub(crate) fn read<P: AnyActivity>(line: &str) -> Option<Self> {
        let (id, packed) = line.split_once(' ')?;
        let set = Set::unpack(packed).ok().filter(|set| set.try_positions::<P>().is_ok())?;
        Some(Self { id: id.parse().ok()?, set })
    }

    /// `stored` with this set first, or without it if it is empty. Damaged lines are kept unless `discarded`.
    pub(super) fn put_on(&self, stored: &str, damaged: &[Damaged], discarded: &[Damaged]) -> String {
        let is_in = |list: &[Damaged], line: &str| list.iter().any(|damaged| damaged.0 == line);
        let is_this = |line: &str| line.starts_with(&format!("{} ", self.id)) && !is_in(damaged, line);
        let own = (self.set != Set::default()).then(|| self.write());
        let rest = stored.lines().filter(|line| !is_this(line) && !is_in(discarded, line));
        own.into_iter().chain(rest.map(String::from)).map(|line| line + "\n").collect()
    }
}

/// A stored line that cannot be opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Damaged(String);

impl Damaged {
    /// What is left of its file, or else the line itself.
    pub fn text(&self) -> String {
        let symbols = self.0.split([' ', '.']).nth(1);
        symbols.and_then(from_base_64).filter(|text| !text.is_empty()).unwrap_or_else(|| self.0.clone())
    }
}

pub(super) fn read<P: AnyActivity>(stored: &str) -> (Vec<Shelved>, Vec<Damaged>) {
    let (mut sets, mut damaged) = (Vec::new(), Vec::new());
    for line in stored.lines().filter(|line| !line.trim().is_empty()) {
        match Shelved::read::<P>(line) {
            Some(set) => sets.push(set),
            None => damaged.push(Damaged(line.to_owned())),
        }
    }
    (sets, damaged)
}

/// Tells one version of a set from another. A set that is not on the device counts as empty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Revision(pub u32);

impl Revision {
    pub fn of(set: &Set) -> Self {
        Self(check_of(&set.write()))
    }

    pub fn empty() -> Self {
        Self::of(&Set::default())
    }
}

/// A set as this tab has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub shelved: Shelved,
    /// The device's version, which it was made from.
    pub(super) base: Revision,
}

impl Draft {
    pub(super) fn stored(shelved: Shelved) -> Self {
        Self { base: Revision::of(&shelved.set), shelved }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.shelved.set != Set::default() && Revision::of(&self.shelved.set) != self.base
    }

    pub(super) fn write(&self) -> String {
        format!("{} {}", self.base.0, self.shelved.write())
    }

    pub(crate) fn read<P: AnyActivity>(line: &str) -> Option<Self> {
        let (base, shelved) = line.split_once(' ')?;
        Some(Self { base: Revision(base.parse().ok()?), shelved: Shelved::read::<P>(shelved)? })
    }
}
