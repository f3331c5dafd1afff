//! The teacher marks the result codes that pupils hand in.

mod batch;
pub mod csv;
pub mod marks;
mod paste;
pub mod reteach;
pub mod unzip;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use self::marks::Marks;
pub use self::{
    batch::{LONGEST_PASTE, PasteError, Trouble},
    paste::objection_to,
};
use super::{
    homework::Homework,
    markbook::{Change, Key, Kind, Markbook, Record, class_list::ClassList},
};
use crate::{
    learn::result_code::finder::Found,
    material::any_paper::AnyPaper,
    model::{
        Activity, Device, Memory, Reversible, Store, Stored,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
};

/// The device has this key while names are hidden, so that a new tab hides them too.
const HIDES_NAMES: &str = "parity-lab.hide-names";

pub fn remember_hiding(hides_names: bool, device: &dyn Device) {
    device.write(Store::Device, HIDES_NAMES, if hides_names { "yes" } else { "" });
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paste(String),
    /// Marks a file's codes together with those that were pasted, or merges saved homework.
    AddFile(String),
    Mark,
    /// Marks the pasted codes, with those that had been deleted.
    BringBack,
    /// The whole text of the class list.
    TypeClass(String),
    /// Says who a code is from, by their label on the class list. Nobody on it has an empty label.
    Identify {
        key: Key,
        code: String,
        pupil: String,
    },
    /// Counts this code in place of its pupil's other tries.
    Count {
        key: Key,
        code: String,
    },
    DeleteCode(String),
    DeleteHomework(Key),
    EraseNames,
    HideNames(bool),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// The marks for the paper that the link names, and then for those that the latest codes answer.
    pub sets: Vec<Rc<Marks>>,
    /// Among the latest codes.
    pub troubles: Vec<(Found, Trouble)>,
    /// How many of the latest codes had been deleted.
    pub skipped: usize,
    /// Whether the code with which the teacher tried her form is among them.
    pub has_sample: bool,
    /// How many different homeworks they answer.
    pub homeworks: usize,
}

impl Report {
    pub fn pupils(&self) -> usize {
        self.sets.iter().map(|marks| marks.pupils.len()).sum()
    }
}

/// It holds names, so it is kept with the tab and never in the link.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Desk {
    pub pasted: String,
    /// Whether the codes in `pasted` are in the markbook.
    pub is_marked: bool,
    /// How many of them the markbook did not have before.
    pub new_codes: usize,
    /// The papers that are shown for the latest codes.
    latest: Vec<Key>,
    /// A class list that cannot be read, or that waits for codes to say which homework it is for.
    typed_class: Option<String>,
    pub hides_names: bool,
    /// What the device does not have yet.
    unsaved: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub paper: Option<AnyPaper>,
    pub book: Rc<Markbook>,
    today: String,
    pub desk: Desk,
    pub report: Report,
    pub refusal: Option<PasteError>,
    /// Whether the last action opened saved homework.
    pub has_merged: bool,
}

impl Marking {
    /// The class list of the first homework on the page, as it was pasted.
    pub fn class_text(&self) -> &str {
        let kept = || self.book.text(Kind::Class, self.report.sets.first()?.key);
        self.desk.typed_class.as_deref().or_else(kept).unwrap_or_default()
    }

    /// How many pupils have marks for the first homework that the latest codes answer.
    pub fn pupils_marked(&self) -> usize {
        let marks = self.report.sets.iter().find(|marks| self.desk.latest.first() == Some(&marks.key));
        marks.map_or(0, |marks| marks.pupils.len())
    }

    fn change(&mut self, change: Change) {
        Rc::make_mut(&mut self.book).apply(&change, &self.today);
        self.desk.unsaved.retain(|earlier| !change.overrides(earlier));
        self.desk.unsaved.push(change);
    }

    fn with_unsaved(&self, records: &[&str], today: &str) -> Markbook {
        let mut book = Markbook::read(records);
        self.desk.unsaved.iter().for_each(|change| book.apply(change, today));
        book
    }

    fn hand_out(&mut self, paper: &AnyPaper) {
        self.change(Change::HandOut(paper.link_to(Homework::NAME)));
    }

    fn shown_papers(&self) -> Vec<AnyPaper> {
        let named = self.paper.as_ref().map(|paper| Key::of(&paper.id()));
        let others = self.desk.latest.iter().filter(|&&key| Some(key) != named);
        let others: Vec<_> = others.filter_map(|&key| Some(self.book.set(key)?.paper.clone())).collect();
        let has_names = |kind| named.is_some_and(|key| self.book.text(kind, key).is_some());
        let is_shown = others.is_empty() || has_names(Kind::Code) || has_names(Kind::Class);
        self.paper.iter().filter(|_| is_shown).cloned().chain(others).collect()
    }

    /// Gives the typed class list to the first homework on the page, once there is one and the list can be read.
    fn keep_class(&mut self) {
        let Some(paper) = self.shown_papers().into_iter().next() else { return };
        if let Some(text) =
            self.desk.typed_class.take_if(|text| text.is_empty() || ClassList::read(text).is_ok())
        {
            self.hand_out(&paper);
            self.change(Change::Put(Record { kind: Kind::Class, key: Key::of(&paper.id()), text }));
        }
    }

    fn show_marks(&mut self) {
        self.report.sets =
            self.shown_papers().into_iter().map(|paper| Marks::new(paper, &self.book).into()).collect();
    }
}

impl Activity for Marking {
    const NAME: &'static str = "marking";
    const PARAMETERS: &'static [&'static [&'static str]] = AnyPaper::PARAMETERS;
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let paper = AnyPaper::is_named_in(params).then(|| AnyPaper::read(params, dice)).transpose()?;
        let (book, today, desk, report) = Default::default();
        Ok(Self { paper, book, today, desk, report, refusal: None, has_merged: false })
    }

    fn link(&self) -> String {
        self.paper.as_ref().map_or_else(|| Link::to(Self::NAME).finish(), |paper| paper.link_to(Self::NAME))
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn survives_other_tabs(_: &Action) -> bool {
        true
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        (self.refusal, self.has_merged) = (None, false);
        match action {
            Action::Paste(pasted) => {
                self.clear_paste();
                self.desk.pasted = pasted;
                return;
            }
            Action::HideNames(hides) => {
                self.desk.hides_names = hides;
                return;
            }
            Action::AddFile(text) => {
                if !self.merge(&text) {
                    self.refusal = self.add_file(text).err();
                    self.keep_class();
                }
            }
            Action::Mark => {
                let text = self.desk.pasted.clone();
                if !self.merge(&text) {
                    self.refusal = self.mark(text).err();
                    self.keep_class();
                }
            }
            Action::BringBack => self.mark_with_deleted(),
            Action::TypeClass(text) => {
                self.desk.typed_class = Some(text);
                self.keep_class();
                // An empty field must not remove the list of homework that is marked later.
                self.desk.typed_class.take_if(|text| text.is_empty());
            }
            Action::Identify { key, code, pupil } => {
                let text = format!("{code} {pupil}").trim_end().to_owned();
                self.change(Change::Put(Record { kind: Kind::Pupil, key, text }));
            }
            Action::Count { key, code } => {
                self.change(Change::Put(Record { kind: Kind::Counted, key, text: code }))
            }
            Action::DeleteCode(code) => {
                self.change(Change::DeleteCode(code));
                self.describe_again();
            }
            Action::DeleteHomework(key) => {
                self.change(Change::DeleteHomework(key));
                self.paper.take_if(|paper| Key::of(&paper.id()) == key);
                if self.desk.is_marked {
                    self.clear_paste();
                }
            }
            Action::EraseNames => {
                let unsaved = std::mem::take(&mut self.desk.unsaved);
                self.desk = Desk { hides_names: self.desk.hides_names, ..Desk::default() };
                self.desk
                    .unsaved
                    .extend(unsaved.into_iter().filter(|change| matches!(change, Change::HandOut(_))));
                self.clear_paste();
                self.change(Change::EraseNames);
            }
        }
        self.show_marks();
    }

    /// Work that is not marked or not saved belongs to the tab, whichever paper is asked for.
    fn recall(&mut self, memory: &Memory) -> bool {
        let (link, desk): (String, Desk) = memory.read().unwrap_or_default();
        self.desk = Desk { hides_names: desk.hides_names || self.desk.hides_names, ..desk };
        if link != self.link() {
            self.desk.latest.clear();
            self.desk.typed_class.take_if(|_| self.paper.is_some());
            if self.desk.is_marked {
                self.clear_paste();
            }
        }
        true
    }

    fn memory(&self) -> Memory {
        Memory::of(&(self.link(), &self.desk))
    }
}

impl Reversible for Marking {}

impl Stored for Marking {
    fn owner(&self) -> &'static str {
        Homework::NAME
    }

    fn read_defaults(&mut self, device: &dyn Device) {
        self.today = device.today();
        self.desk.hides_names = device.read(Store::Device, HIDES_NAMES).is_some();
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.book = self.with_unsaved(records, &self.today).into();
        // Another tab has erased or deleted these codes, so this one must not go on showing their names.
        let has_codes = |&key: &Key| self.book.text(Kind::Code, key).is_some();
        let is_erased =
            self.desk.is_marked && !self.desk.latest.is_empty() && !self.desk.latest.iter().any(has_codes);
        if is_erased {
            self.clear_paste();
        }
        self.describe_again();
        self.show_marks();
        is_erased
    }

    fn to_save(&self, records: &[&str], today: &str) -> Option<Vec<String>> {
        (!self.desk.unsaved.is_empty()).then(|| self.with_unsaved(records, today).lines())
    }

    fn replaces(&self, record: &str) -> bool {
        Markbook::can_read(record)
    }

    fn confirm_saved(&mut self) {
        self.desk.unsaved.clear();
    }
}
