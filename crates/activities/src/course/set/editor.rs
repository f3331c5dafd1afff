//! Making a set. Every change is saved on the device. Undo stays within this tab's changes to the open set.

use std::marker::PhantomData;

pub use super::shelf::Shelved;
use super::{
    Item, LONGEST_TITLE, LONGEST_WORDS, MOST_STEPS, Set, Source,
    shelf::{self, Damaged, Draft, Revision},
    text::on_one_line,
};
use crate::{
    course::{
        lesson::{LESSONS, read_script},
        questions::{Level, Topic, generate},
    },
    kit::{
        Activity, AnyActivity, Keeps, Saved,
        dice::Dice,
        history::History,
        link::{Link, LinkError, Params, Problem, SetError},
    },
};

/// Something that the teacher types in. Steps count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    Words(usize),
    Notes(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Add(Source),
    AddGenerated(Topic, Level),
    /// Adds every step of the lesson at this place in [`LESSONS`].
    AddLesson(usize),
    /// Drops the position that is waiting to be added.
    Cancel,
    Type(Field, String),
    /// Opens a step's words and preview, or closes them.
    Select(Option<usize>),
    /// Moves a step from one place to another.
    Move(usize, usize),
    Remove(usize),
    /// Empties the set, which takes it off the device.
    Discard,
    /// Takes a set that cannot be opened off the device.
    DiscardDamaged(Damaged),
    NewSet,
    Switch(u32),
    OpenFile(String),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    /// The field takes this many characters.
    TooLong(usize),
    File(SetError),
    ChangedElsewhere,
}

/// Which set the link asks for, until the device has been looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    Latest,
    Numbered,
    /// The link holds a set, which joins the others unless it is there already.
    Given,
}

#[derive(Clone, Debug)]
pub struct Editor<P> {
    pub history: History<Shelved>,
    /// The device's version of the open set.
    base: Revision,
    /// The device's other sets.
    pub others: Vec<Shelved>,
    /// Other sets that the device had no room for. Only the tab has them.
    pub unsaved: Vec<Draft>,
    pub damaged: Vec<Damaged>,
    discarded: Vec<Damaged>,
    /// What "Add to my set" was pressed on.
    pub waiting: Option<Source>,
    pub selected: Option<usize>,
    pub refusal: Option<Refusal>,
    /// The field of the latest action, so that a run of typing is one step to undo.
    typing: Option<Field>,
    wanted: Wanted,
    dice: Dice,
    positions: PhantomData<P>,
}

/// Stands between the drafts and the undo steps in the tab's memory.
const THEN_UNDO: &str = "\n\n";

/// The sets in an editor's memory, starting with the one that was open.
pub(crate) fn drafts_in<P: AnyActivity>(memory: &str) -> impl Iterator<Item = Draft> {
    memory.lines().take_while(|line| !line.is_empty()).filter_map(Draft::read::<P>)
}

/// The link that offers to add `source` to the teacher's set.
pub fn link_to_add(source: &Source) -> String {
    Link::to("set").text("add", &source.write()).finish()
}

impl<P: AnyActivity> Editor<P> {
    pub fn set(&self) -> &Set {
        &self.history.now().set
    }

    fn change(&mut self, change: impl FnOnce(&mut Set)) {
        let mut next = self.history.now().clone();
        change(&mut next.set);
        match next.set.items.len() {
            ..=MOST_STEPS => self.history.push(next),
            _ => self.refusal = Some(Refusal::Full),
        }
    }

    fn add(&mut self, source: Source) {
        self.change(|set| set.items.push(Item::new(source)));
        if self.refusal.is_none() {
            (self.waiting, self.selected) = (None, Some(self.set().items.len() - 1));
        }
    }

    fn type_in(&mut self, field: Field, typed: &str, goes_on: bool) {
        let mut next = self.history.now().clone();
        let (text, longest) = match (field, &mut next.set) {
            (Field::Title, set) => (Some(&mut set.title), LONGEST_TITLE),
            (Field::Words(index), set) => {
                (set.items.get_mut(index).map(|item| &mut item.words), LONGEST_WORDS)
            }
            (Field::Notes(index), set) => {
                (set.items.get_mut(index).map(|item| &mut item.notes), LONGEST_WORDS)
            }
        };
        let Some(text) = text else { return };
        *text = on_one_line(typed).chars().take(longest).collect();
        self.refusal = (typed.chars().count() > longest).then_some(Refusal::TooLong(longest));
        if goes_on {
            self.history.amend(next)
        } else {
            self.history.push(next)
        }
        self.typing = Some(field);
    }

    fn draft(&self) -> Draft {
        Draft { shelved: self.history.now().clone(), base: self.base }
    }

    fn new_draft(&mut self, set: Set) -> Draft {
        Draft { shelved: Shelved { id: self.dice.seed() as u32, set }, base: Revision::empty() }
    }

    /// The first of the other sets that `is_wanted`, whether it is saved or not.
    fn find_other(&self, is_wanted: impl Fn(&Shelved) -> bool) -> Option<Draft> {
        let unsaved = self.unsaved.iter().find(|draft| is_wanted(&draft.shelved)).cloned();
        unsaved.or_else(|| self.others.iter().find(|other| is_wanted(other)).cloned().map(Draft::stored))
    }

    /// Puts `draft` in place of the open set, with nothing to undo.
    fn show(&mut self, Draft { shelved, base }: Draft) {
        self.others.retain(|other| other.id != shelved.id);
        self.unsaved.retain(|other| other.shelved.id != shelved.id);
        (self.history, self.base, self.selected) = (History::new(shelved), base, None);
    }

    fn switch_to(&mut self, next: Draft) {
        match self.draft() {
            left if left.is_unsaved() => self.unsaved.insert(0, left),
            left if left.shelved.set != Set::default() => self.others.insert(0, left.shelved),
            _ => {}
        }
        self.show(next);
    }

    /// Goes to `set` if it is known already, or makes it a new one.
    fn take_up(&mut self, set: Set) {
        if set != *self.set() {
            let next = self.find_other(|known| known.set == set).unwrap_or_else(|| self.new_draft(set));
            self.switch_to(next);
        }
    }

    /// An unsaved set whose original has been changed in another tab becomes a separate set, so both are kept.
    fn merge_unsaved(&mut self) {
        for draft in std::mem::take(&mut self.unsaved) {
            match self.others.iter().position(|other| other.id == draft.shelved.id) {
                _ if self.others.iter().any(|other| other.set == draft.shelved.set) => {}
                Some(index) if Revision::of(&self.others[index].set) == draft.base => {
                    self.others.remove(index);
                    self.unsaved.push(draft);
                }
                Some(_) => {
                    let copy = self.new_draft(draft.shelved.set);
                    self.unsaved.push(copy);
                }
                None => self.unsaved.push(Draft { base: Revision::empty(), ..draft }),
            }
        }
    }

    /// Takes in the device's version of the open set, and says whether that changed the set.
    fn merge_open(&mut self) -> bool {
        let own = self.draft();
        let Some(index) = self.others.iter().position(|other| other.id == own.shelved.id) else {
            self.base = Revision::empty();
            return false;
        };
        let stored = Draft::stored(self.others.remove(index));
        if stored.base == own.base || stored.shelved == own.shelved {
            self.base = stored.base;
            return false;
        }
        if own.shelved.set != Set::default() {
            self.refusal = Some(Refusal::ChangedElsewhere);
        }
        if own.is_unsaved() {
            let copy = self.new_draft(own.shelved.set);
            self.unsaved.insert(0, copy);
        }
        let selected = self.selected.filter(|&selected| selected < stored.shelved.set.items.len());
        self.show(stored);
        self.selected = selected;
        true
    }

    fn open_file(&mut self, text: &str) -> Result<(), SetError> {
        self.take_up(Set::read_whole::<P>(text)?);
        Ok(())
    }

    fn obey(&mut self, action: Action) {
        let (typing, count) = (self.typing.take(), self.set().items.len());
        match action {
            Action::Add(source) => self.add(source),
            Action::AddGenerated(topic, level) => {
                let question = generate(topic, level, &mut self.dice);
                self.add(Source::Ask(question));
            }
            Action::AddLesson(lesson) => {
                self.change(|set| set.items.extend(Set::of_lesson(&LESSONS[lesson]).items))
            }
            Action::Cancel => self.waiting = None,
            Action::Type(field, typed) => self.type_in(field, &typed, typing == Some(field)),
            Action::Select(selected) => self.selected = selected,
            Action::Move(from, to) if from.max(to) < count => {
                self.change(|set| {
                    let item = set.items.remove(from);
                    set.items.insert(to, item);
                });
                self.selected = self.selected.filter(|&selected| selected == from).map(|_| to);
            }
            Action::Remove(index) if index < count => {
                self.change(|set| drop(set.items.remove(index)));
                self.selected = None;
            }
            Action::Move(..) | Action::Remove(_) => {}
            Action::Discard => self.change(|set| *set = Set::default()),
            Action::DiscardDamaged(damaged) => self.discarded.push(damaged),
            Action::NewSet => self.take_up(Set::default()),
            Action::Switch(id) => {
                if let Some(other) = self.find_other(|other| other.id == id) {
                    self.switch_to(other);
                }
            }
            Action::OpenFile(text) => self.refusal = self.open_file(&text).err().map(Refusal::File),
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
    }
}

impl<P: AnyActivity> Activity for Editor<P> {
    const NAME: &'static str = "set";
    const PARAMETERS: &'static str = "mine set lesson add";
    const KEEPS: Keeps = Keeps::Work;
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let lesson = params.has("lesson").then(|| read_script(params)).transpose()?;
        let given = Set::named_in(params)?.or(lesson.map(Set::of_lesson));
        given
            .iter()
            .try_for_each(Set::try_positions::<P>)
            .map_err(|error| params.refuse("set", Problem::Set(error)))?;
        let id = params.number("mine", 0, u32::MAX)?.filter(|_| given.is_none());
        let opens = |source: &Source| {
            Set { title: String::new(), items: vec![Item::new(source.clone())] }.try_positions::<P>().is_ok()
        };
        Ok(Self {
            wanted: if given.is_some() {
                Wanted::Given
            } else {
                id.map_or(Wanted::Latest, |_| Wanted::Numbered)
            },
            history: History::new(Shelved {
                id: id.unwrap_or(dice.seed() as u32),
                set: given.unwrap_or_default(),
            }),
            base: Revision::empty(),
            others: Vec::new(),
            unsaved: Vec::new(),
            damaged: Vec::new(),
            discarded: Vec::new(),
            waiting: params.read("add", |line| Source::read(line).filter(opens).ok_or(Problem::Damaged))?,
            selected: None,
            refusal: None,
            typing: None,
            dice,
            positions: PhantomData,
        })
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .number("mine", self.history.now().id)
            .optional("add", self.waiting.as_ref().map(Source::write))
            .finish()
    }

    fn link_to_share(&self) -> String {
        self.set().link_to(Self::NAME)
    }

    fn reduce(&mut self, action: Action) {
        (self.refusal, self.wanted) = (None, Wanted::Numbered);
        self.obey(action);
        self.selected.take_if(|&mut selected| selected >= self.history.now().set.items.len());
    }

    fn memory(&self) -> String {
        let drafts: Vec<String> = [self.draft()].iter().chain(&self.unsaved).map(Draft::write).collect();
        [drafts.join("\n"), self.history.write(Shelved::write)].join(THEN_UNDO)
    }

    /// The tab's unsaved sets are taken over whichever set the link asks for.
    fn recall(&mut self, memory: &str) -> bool {
        let drafts: Vec<Draft> = drafts_in::<P>(memory).collect();
        let now = self.history.now();
        let wanted = drafts.iter().enumerate().find(|(index, draft)| match self.wanted {
            Wanted::Latest => *index == 0,
            Wanted::Numbered => draft.shelved.id == now.id,
            Wanted::Given => draft.shelved.set == now.set && draft.is_unsaved(),
        });
        self.unsaved = drafts.iter().filter(|draft| draft.is_unsaved()).cloned().collect();
        if let Some((_, draft)) = wanted {
            self.show(draft.clone());
            self.wanted = Wanted::Numbered;
            let steps = memory.split_once(THEN_UNDO).map_or("", |(_, steps)| steps);
            self.history.recall(steps, Shelved::read::<P>);
        }
        wanted.is_some() || !self.unsaved.is_empty()
    }

    /// A change from another tab ends this tab's undo steps, since they would overwrite it.
    fn catch_up(&mut self, stored: &str) -> bool {
        (self.others, self.damaged) = shelf::read::<P>(stored);
        self.merge_unsaved();
        let asked_for = match std::mem::replace(&mut self.wanted, Wanted::Numbered) {
            Wanted::Numbered => return self.merge_open(),
            Wanted::Latest => self.find_other(|_| true),
            Wanted::Given => self.find_other(|known| known.set == *self.set()),
        };
        asked_for.map(|draft| self.show(draft)).is_some()
    }

    fn fits_any_state(action: &Action) -> bool {
        use Action::{Add, AddGenerated, AddLesson, Cancel, DiscardDamaged, NewSet, OpenFile, Switch};
        matches!(
            action,
            Add(_)
                | AddGenerated(..)
                | AddLesson(_)
                | Cancel
                | DiscardDamaged(_)
                | NewSet
                | OpenFile(_)
                | Switch(_)
        )
    }

    fn saved(&self, stored: &str, _: &str) -> Saved {
        Saved::Write(self.history.now().put_on(stored, &self.damaged, &self.discarded))
    }

    fn confirm_saved(&mut self) {
        (self.base, self.wanted) = (Revision::of(self.set()), Wanted::Numbered);
        let discarded = std::mem::take(&mut self.discarded);
        self.damaged.retain(|damaged| !discarded.contains(damaged));
    }
}
