//! The sets on the device: a number and a packed set on each line, with the latest first.

use crate::{
    material::set::{Set, text::decode},
    model::{Memory, dice::check_of},
};

/// A set, and the number that tells it from the device's others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedSet {
    pub id: u32,
    pub set: Set,
}

impl SavedSet {
    pub(super) fn write(&self) -> String {
        format!("{} {}", self.id, self.set.pack())
    }

    /// Returns `None` if the line is corrupt, or has a position that cannot be opened.
    pub(crate) fn read(line: &str) -> Option<Self> {
        let (id, packed) = line.split_once(' ')?;
        let set = Set::unpack(packed).ok().filter(|set| set.try_positions().is_ok())?;
        Some(Self { id: id.parse().ok()?, set })
    }
}

/// A stored line that cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged(pub(super) String);

impl Damaged {
    /// As much of the set's file as can be decoded, or else the line itself.
    pub fn text(&self) -> String {
        let symbols = self.0.split([' ', '.']).nth(1);
        // A line that was cut short may end part of the way through a group of four symbols.
        let decoded = symbols
            .and_then(|symbols| decode(symbols).or_else(|| decode(symbols.get(..symbols.len() / 4 * 4)?)));
        decoded.filter(|text| !text.is_empty()).unwrap_or_else(|| self.0.clone())
    }
}

pub(super) fn read(records: &[&str]) -> (Vec<SavedSet>, Vec<Damaged>) {
    let (mut sets, mut damaged) = (Vec::new(), Vec::new());
    for &line in records {
        match SavedSet::read(line) {
            Some(set) => sets.push(set),
            None => damaged.push(Damaged(line.to_owned())),
        }
    }
    (sets, damaged)
}

/// Tells one version of a set from another. A set that is not on the device counts as empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub saved: SavedSet,
    /// The device's version, which it was made from.
    pub(super) base: Revision,
}

impl Draft {
    pub(super) fn stored(saved: SavedSet) -> Self {
        Self { base: Revision::of(&saved.set), saved }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.saved.set != Set::default() && Revision::of(&self.saved.set) != self.base
    }

    pub(super) fn to_memory<'a>(drafts: impl Iterator<Item = &'a Self>) -> Memory {
        Memory::of(&drafts.map(|draft| (draft.base.0, draft.saved.write())).collect::<Vec<_>>())
    }

    /// The sets in an editor's memory, starting with the one that was open.
    pub(crate) fn all_in(memory: &Memory) -> Vec<Self> {
        let kept: Vec<(u32, String)> = memory.read().unwrap_or_default();
        kept.into_iter()
            .filter_map(|(base, line)| Some(Self { base: Revision(base), saved: SavedSet::read(&line)? }))
            .collect()
    }
}
