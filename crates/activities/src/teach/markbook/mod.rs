//! What the teacher's device keeps: the homework that she has set, with its titles, class lists and codes.

pub mod class_list;
pub mod file;
mod headings;
mod matching;
pub mod recent;
mod record;
pub mod roll;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub(crate) use self::record::hash_of;
pub use self::record::{Key, Kind, Record};
use self::{
    class_list::ClassList,
    recent::{RecentSet, Stage},
    roll::{Roll, Rulings},
};
use crate::{learn::result_code::Submission, material::any_paper::AnyPaper};

/// The screen whose name the stored list has, and to which its links lead.
pub(super) const OWNER: &str = "homework";

/// Marking keeps these until the device has them, and applies them to whatever other tabs have saved meanwhile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    /// Lists the homework with this link as handed out.
    HandOut(String),
    /// Adds the stored lines that are new. A code among them is no longer deleted.
    Merge(Vec<String>),
    Put(Record),
    DeleteCode(String),
    DeleteHomework(Key),
    EraseNames,
}

impl Change {
    pub(super) fn adding(codes: &[Submission]) -> Self {
        let record =
            |code: &Submission| Record { kind: Kind::Code, key: Key::of(&code.paper), text: code.code() };
        Self::Merge(codes.iter().map(|code| record(code).write()).collect())
    }

    /// Whether `earlier` has no effect once this is applied.
    pub(super) fn overrides(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Put(new), Self::Put(old)) => new.is_rival_of(old),
            _ => self == earlier && matches!(self, Self::HandOut(_)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Markbook {
    /// Latest first.
    pub sets: Vec<RecentSet>,
    /// Codes are in the order in which they were marked. Of rival records, the first counts.
    records: Vec<Record>,
}

impl Markbook {
    pub fn read(lines: &[&str]) -> Self {
        let mut book = Self::default();
        for line in lines {
            match Record::read(line) {
                Some(record) => book.records.push(record),
                None => book.sets.extend(RecentSet::read(line)),
            }
        }
        book
    }

    pub(super) fn can_read(line: &str) -> bool {
        Record::read(line).is_some() || RecentSet::read(line).is_some()
    }

    pub(super) fn lines(&self) -> Vec<String> {
        self.sets.iter().map(RecentSet::write).chain(self.records.iter().map(Record::write)).collect()
    }

    fn all(&self, kind: Kind, key: Key) -> impl Iterator<Item = &Record> {
        self.records.iter().filter(move |record| record.kind == kind && record.key == key)
    }

    pub fn text(&self, kind: Kind, key: Key) -> Option<&str> {
        self.all(kind, key).next().map(|record| record.text.as_str())
    }

    pub fn set(&self, key: Key) -> Option<&RecentSet> {
        self.sets.iter().find(|set| set.key == key)
    }

    /// Whether `key` is in use, or was until its codes were deleted.
    pub(super) fn knows(&self, key: Key) -> bool {
        self.set(key).is_some() || self.records.iter().any(|record| record.key == key)
    }

    fn texts(&self, kind: Kind) -> impl Iterator<Item = &str> {
        self.records.iter().filter(move |record| record.kind == kind).map(|record| record.text.as_str())
    }

    pub fn codes(&self) -> impl Iterator<Item = &str> {
        self.texts(Kind::Code)
    }

    /// The [`hash_of`] each code that was deleted.
    pub(crate) fn deleted(&self) -> HashSet<&str> {
        self.texts(Kind::Deleted).collect()
    }

    /// Each homework that was handed out, latest first. A draft follows if it is the latest work of all, since its
    /// QR code may have been scanned.
    pub fn listed(&self) -> Vec<&RecentSet> {
        let draft = self.sets.first().filter(|set| set.stage == Stage::Changed);
        let mut listed: Vec<&RecentSet> = Vec::new();
        for set in self.sets.iter().filter(|set| set.stage == Stage::HandedOut).chain(draft) {
            // A teacher's own set is stored again when she rewords it.
            if listed.iter().all(|other| other.key != set.key) {
                listed.push(set);
            }
        }
        listed
    }

    /// Who has handed in `key`'s homework.
    pub fn roll(&self, key: Key) -> Roll {
        let class = self.text(Kind::Class, key);
        let decoded =
            |kind| self.all(kind, key).filter_map(|record| Submission::from_code(&record.text)).collect();
        let is_same_class = |record: &&Record| {
            record.kind == Kind::Class
                && record.key != key
                && class.is_some_and(|class| class.split_whitespace().eq(record.text.split_whitespace()))
        };
        let others = self.records.iter().filter(is_same_class);
        let rulings = Rulings {
            answers: self.answers(key),
            elsewhere: others.flat_map(|other| self.answers(other.key)).collect(),
            counted: decoded(Kind::Counted),
        };
        Roll::new(class.and_then(|text| ClassList::read(text).ok()), decoded(Kind::Code), &rulings)
    }

    fn answers(&self, key: Key) -> Vec<(Submission, &str)> {
        let answers = self.all(Kind::Pupil, key).map(Record::code_and_pupil);
        answers.filter_map(|(code, pupil)| Some((Submission::from_code(code)?, pupil))).collect()
    }

    /// Each different class list, latest first, with the homework that it was last used for.
    pub fn class_lists(&self) -> Vec<(&RecentSet, &str)> {
        let mut lists: Vec<(&RecentSet, &str)> = Vec::new();
        for record in self.records.iter().filter(|record| record.kind == Kind::Class) {
            if lists.iter().all(|&(_, text)| text != record.text) {
                lists.extend(self.set(record.key).map(|set| (set, record.text.as_str())));
            }
        }
        lists
    }

    /// Empty text removes what was there.
    pub(super) fn put(&mut self, new: Record) {
        if new.text.trim().is_empty() {
            return self.records.retain(|record| !record.is_rival_of(&new));
        }
        // Any later rival came from a file, and stays on offer.
        match self.records.iter().position(|record| record.is_rival_of(&new)) {
            // The latest choice of a try counts, so it moves to the front.
            Some(index) if self.records[index] == new && new.kind != Kind::Counted => return,
            Some(index) => drop(self.records.remove(index)),
            None => {}
        }
        self.records.insert(0, new);
    }

    pub(super) fn add(&mut self, paper: AnyPaper, stage: Stage, today: &str) {
        recent::add(&mut self.sets, RecentSet::new(today, paper, stage));
        // A draft that has gone takes its title with it.
        let sets = &self.sets;
        self.records
            .retain(|record| record.kind.is_about_pupils() || sets.iter().any(|set| set.key == record.key));
    }

    fn merge(&mut self, other: Self) {
        for set in other.sets {
            if !self.sets.iter().any(|known| known.paper == set.paper && known.stage >= set.stage) {
                self.sets.retain(|known| known.paper != set.paper);
                let is_earlier = |known: &RecentSet| known.stage == Stage::LookedAt || known.made < set.made;
                let place = self.sets.iter().position(is_earlier).filter(|_| set.stage > Stage::LookedAt);
                self.sets.insert(place.unwrap_or(self.sets.len()), set);
            }
        }
        let mut known: HashSet<String> = self.records.iter().map(Record::write).collect();
        self.records.extend(other.records.into_iter().filter(|record| known.insert(record.write())));
        if !self.deleted().is_empty() {
            let kept: HashSet<String> = self.codes().map(hash_of).collect();
            self.records.retain(|record| record.kind != Kind::Deleted || !kept.contains(&record.text));
        }
    }

    /// Each code leaves its hash, since a form's next export holds it again.
    fn delete(&mut self, is_deleted: impl Fn(&Record) -> bool) {
        self.records.retain_mut(|record| match record.kind {
            Kind::Code if is_deleted(record) => {
                (record.kind, record.text) = (Kind::Deleted, hash_of(&record.text));
                true
            }
            kind => kind == Kind::Deleted || !is_deleted(record),
        });
    }

    pub(super) fn apply(&mut self, change: &Change, today: &str) {
        match change {
            Change::HandOut(link) => {
                if let Some(paper) = recent::paper_at(link) {
                    self.add(paper, Stage::HandedOut, today);
                }
            }
            Change::Merge(lines) => {
                self.merge(Self::read(&lines.iter().map(String::as_str).collect::<Vec<_>>()));
            }
            Change::Put(record) => self.put(record.clone()),
            Change::DeleteCode(code) => {
                let Some(deleted) = Submission::from_code(code) else { return };
                let key = Key::of(&deleted.paper);
                // An earlier code from the same try would otherwise take its place.
                let is_part = |record: &Record| {
                    Submission::from_code(record.code_and_pupil().0)
                        .is_some_and(|part| deleted.continues(&part))
                };
                self.delete(|record| record.key == key && is_part(record));
            }
            Change::DeleteHomework(key) => {
                self.sets.retain(|set| set.key != *key);
                self.delete(|record| record.key == *key);
            }
            Change::EraseNames => self.records.retain(|record| !record.kind.is_about_pupils()),
        }
    }
}
