//! Making a set. Every change is saved on the device. Undo stays within this tab's changes to the open set.

mod merging;
pub mod saved;

pub use self::saved::SavedSet;
use self::saved::{Damaged, Draft, Revision};
use crate::{
    material::{
        script::{self, LESSONS, read_script},
        set::{
            self, FEWEST_ANSWERS, Item, LONGEST_ANSWER, LONGEST_FILE, LONGEST_TITLE, LONGEST_WORDS,
            MOST_STEPS, Set, Source,
            text::{on_few_lines, on_one_line},
        },
    },
    model::{
        Activity, Change, Direction, Memory, Reversible, Stored,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, SetError, parameters},
    },
    questions::{LETTERS, Level, Topic, generate},
};

parameters! {
    MINE: u32 = "mine",
    ADD: String = "add",
}

/// Something that the teacher types in. Steps count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Title,
    StepTitle(usize),
    /// A step, and how many of its reveals have been made.
    Words(usize, usize),
    Notes(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Add(Source),
    AddGenerated(Topic, Level),
    /// Adds a slide whose lettered answers are still to be written.
    AddLettered,
    /// Adds every step of the lesson at this index in [`LESSONS`].
    AddLesson(usize),
    /// Drops the position that is waiting to be added.
    Cancel,
    Type(Field, String),
    /// Replaces a step's lettered answers, and the index of the right one.
    Answers(usize, Vec<String>, Option<usize>),
    /// Opens a step's words and preview, or closes them.
    Select(Option<usize>),
    /// Moves a step from one place to another.
    Move(usize, usize),
    Remove(usize),
    /// Empties the set, which takes it off the device.
    Discard,
    /// Takes a set that cannot be opened off the device.
    DiscardDamaged(Damaged),
    /// Reopens [`Editor::deleted_elsewhere`].
    BringBack,
    NewSet,
    /// Goes on to edit the empty set, in place of copying one of our lessons.
    StartBlank,
    Switch(u32),
    OpenFile(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Full,
    /// The field takes this many characters.
    TooLong(usize),
    File(SetError),
    ChangedElsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Typing {
    In(Field),
    /// In the lettered answers of this step.
    Answers(usize),
}

/// Which set the link asks for. It matters only until the saved sets have been loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wanted {
    Latest,
    Numbered,
    /// The link holds a set, which joins the others unless it is there already.
    Given,
}

#[derive(Clone, Debug)]
pub struct Editor {
    pub open: SavedSet,
    /// The device's version of the open set.
    base: Revision,
    /// The device's other sets.
    pub others: Vec<SavedSet>,
    /// Other sets that the device had no room for. Only the tab has them.
    pub unsaved: Vec<Draft>,
    pub damaged: Vec<Damaged>,
    discarded: Vec<Damaged>,
    /// The open set as it was when it went from the device. A browser that clears its storage looks the same
    /// as a tab that deletes, so it can be brought back.
    pub deleted_elsewhere: Option<Set>,
    /// What "Add to your lesson" was pressed on.
    pub waiting: Option<Source>,
    pub selected: Option<usize>,
    pub refusal: Option<Refusal>,
    /// The field of the latest action, so that one Undo takes back a run of typing.
    typing: Option<Typing>,
    /// Whether the open set stays in the editor even while it is empty.
    is_started: bool,
    wanted: Wanted,
    /// Numbers new sets. A merge with another tab's work can make one outside any action.
    ids: Dice,
}

pub fn link_to_saved(id: u32) -> String {
    Link::to(Editor::NAME).set(param::MINE, id).finish()
}

/// The link that offers to add `source` to the teacher's set.
pub fn link_to_add(source: &Source) -> String {
    Link::to(Editor::NAME).text(param::ADD, &source.write()).finish()
}

/// The same for the position at `link`. It takes no [`Source`], which would bring the lessons into every screen's download.
pub fn link_to_add_position(link: &str) -> String {
    Link::to(Editor::NAME).text(param::ADD, &Source::write_position(link)).finish()
}

impl Editor {
    pub fn set(&self) -> &Set {
        &self.open.set
    }

    /// Whether the teacher has yet to choose what to start from.
    pub fn is_choosing(&self) -> bool {
        !self.is_started && self.waiting.is_none() && *self.set() == Set::default()
    }

    fn change(&mut self, change: impl FnOnce(&mut Set)) {
        let mut next = self.open.clone();
        change(&mut next.set);
        match next.set.items.len() {
            ..=MOST_STEPS if next.set.write().len() > LONGEST_FILE => {
                self.refusal = Some(Refusal::File(SetError::TooLarge))
            }
            ..=MOST_STEPS => self.open = next,
            _ => self.refusal = Some(Refusal::Full),
        }
    }

    /// Our words stand in for a field that is empty, but not while the teacher is replacing them.
    pub fn is_typing_in(&self, field: Field) -> bool {
        self.typing == Some(Typing::In(field))
    }

    fn add(&mut self, item: Item) {
        self.change(|set| set.items.push(item));
        if self.refusal.is_none() {
            (self.waiting, self.selected) = (None, Some(self.set().items.len() - 1));
        }
    }

    /// As much of `typed` as fits.
    fn shortened(&mut self, typed: &str, longest: usize) -> String {
        if typed.chars().count() > longest {
            self.refusal = Some(Refusal::TooLong(longest));
        }
        typed.chars().take(longest).collect()
    }

    fn type_in(&mut self, field: Field, typed: &str) {
        let typed = match field {
            Field::Title | Field::StepTitle(_) => self.shortened(&on_one_line(typed), LONGEST_TITLE),
            Field::Words(..) | Field::Notes(_) => self.shortened(&on_few_lines(typed), LONGEST_WORDS),
        };
        self.change(|set| {
            let text = match field {
                Field::Title => Some(&mut set.title),
                Field::StepTitle(index) => set.items.get_mut(index).map(|item| &mut item.title),
                Field::Words(index, beat) => {
                    set.items.get_mut(index).and_then(|item| item.words_at_mut(beat))
                }
                Field::Notes(index) => set.items.get_mut(index).map(|item| &mut item.notes),
            };
            if let Some(text) = text {
                *text = typed;
            }
        });
        (self.typing, self.is_started) = (Some(Typing::In(field)), true);
    }

    fn set_answers(&mut self, index: usize, typed: &[String], right: Option<usize>) {
        let item = &self.set().items[index];
        if item.lettered_beat().is_none() || typed.len() > LETTERS.len() {
            return;
        }
        let right = right.filter(|&right| right < typed.len());
        self.typing =
            (item.answers.len() == typed.len() && item.right == right).then_some(Typing::Answers(index));
        let answers =
            typed.iter().map(|answer| self.shortened(&on_one_line(answer), LONGEST_ANSWER)).collect();
        self.change(|set| (set.items[index].answers, set.items[index].right) = (answers, right));
    }

    fn draft(&self) -> Draft {
        Draft { saved: self.open.clone(), base: self.base }
    }

    fn new_draft(&mut self, set: Set) -> Draft {
        Draft { saved: SavedSet { id: self.ids.seed() as u32, set }, base: Revision::empty() }
    }

    /// The first of the other sets that `is_wanted`, whether it is saved or not.
    fn find_other(&self, is_wanted: impl Fn(&SavedSet) -> bool) -> Option<Draft> {
        let unsaved = self.unsaved.iter().find(|draft| is_wanted(&draft.saved)).cloned();
        unsaved.or_else(|| self.others.iter().find(|other| is_wanted(other)).cloned().map(Draft::stored))
    }

    /// Puts `draft` in place of the open set.
    fn show(&mut self, Draft { saved, base }: Draft) {
        self.others.retain(|other| other.id != saved.id);
        self.unsaved.retain(|other| other.saved.id != saved.id);
        (self.open, self.base, self.selected, self.deleted_elsewhere) = (saved, base, None, None);
        self.is_started = false;
    }

    fn switch_to(&mut self, next: Draft) {
        match self.draft() {
            left if left.is_unsaved() => self.unsaved.insert(0, left),
            left if left.saved.set != Set::default() => self.others.insert(0, left.saved),
            _ => {}
        }
        self.show(next);
    }

    /// Goes to `set` if it is known already, or makes it a new one.
    fn open_set(&mut self, set: Set) {
        if set != *self.set() {
            let next = self.find_other(|known| known.set == set).unwrap_or_else(|| self.new_draft(set));
            self.switch_to(next);
        }
    }

    fn open_file(&mut self, text: &str) -> Result<(), SetError> {
        self.open_set(Set::read_whole(text)?);
        Ok(())
    }

    fn apply(&mut self, action: Action, dice: &mut Dice) {
        let count = self.set().items.len();
        match action {
            Action::Add(source) => self.add(Item::new(source.hidden())),
            Action::AddLettered => {
                self.add(Item { answers: vec![String::new(); FEWEST_ANSWERS], ..Item::new(Source::Words) })
            }
            Action::Answers(index, answers, right) if index < count => {
                self.set_answers(index, &answers, right)
            }
            Action::AddGenerated(topic, level) => {
                self.add(Item::new(Source::Ask(generate(topic, level, dice))))
            }
            Action::AddLesson(lesson) => {
                self.change(|set| set.items.extend(Set::of_lesson(&LESSONS[lesson]).items))
            }
            Action::Cancel => self.waiting = None,
            Action::Type(field, typed) => self.type_in(field, &typed),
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
            Action::Move(..) | Action::Remove(_) | Action::Answers(..) => {}
            Action::Discard => (self.open.set, self.is_started) = (Set::default(), false),
            Action::StartBlank => self.is_started = true,
            Action::DiscardDamaged(damaged) => self.discarded.push(damaged),
            Action::NewSet => self.open_set(Set::default()),
            Action::Switch(id) => {
                if let Some(other) = self.find_other(|other| other.id == id) {
                    self.switch_to(other);
                }
            }
            Action::BringBack => {
                if let Some(set) = self.deleted_elsewhere.take() {
                    self.open_set(set);
                }
            }
            Action::OpenFile(text) => self.refusal = self.open_file(&text).err().map(Refusal::File),
        }
    }
}

impl Activity for Editor {
    const NAME: &'static str = "set";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL, set::param::ALL, script::param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let lesson = params.has(script::param::LESSON).then(|| read_script(params)).transpose()?;
        let given = Set::named_in(params)?.or(lesson.map(Set::of_lesson));
        given
            .iter()
            .try_for_each(Set::try_positions)
            .map_err(|error| params.refuse(set::param::SET, Problem::Set(error)))?;
        let id = params.number(param::MINE, 0..=u32::MAX)?.filter(|_| given.is_none());
        Ok(Self {
            wanted: if given.is_some() {
                Wanted::Given
            } else {
                id.map_or(Wanted::Latest, |_| Wanted::Numbered)
            },
            open: SavedSet { id: id.unwrap_or(dice.seed() as u32), set: given.unwrap_or_default() },
            base: Revision::empty(),
            others: Vec::new(),
            unsaved: Vec::new(),
            damaged: Vec::new(),
            discarded: Vec::new(),
            deleted_elsewhere: None,
            waiting: params
                .read(param::ADD, |line| Source::read(line).filter(Source::opens).ok_or(Problem::Damaged))?,
            selected: None,
            refusal: None,
            typing: None,
            is_started: false,
            ids: Dice::new(dice.seed()),
        })
    }

    fn link(&self) -> String {
        Link::to(Self::NAME)
            .set(param::MINE, self.open.id)
            .optional(param::ADD, self.waiting.as_ref().map(Source::write))
            .finish()
    }

    fn link_to_share(&self) -> String {
        self.set().link_to(Self::NAME)
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        (self.refusal, self.typing, self.wanted) = (None, None, Wanted::Numbered);
        self.apply(action, dice);
        self.selected.take_if(|&mut selected| selected >= self.open.set.items.len());
    }

    fn memory(&self) -> Memory {
        Draft::to_memory([self.draft()].iter().chain(&self.unsaved))
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let Some(draft) =
            Draft::all_in(memory).into_iter().next().filter(|draft| draft.saved.id == self.open.id)
        else {
            return false;
        };
        // A set that `recover_unsaved` has opened is at least as new.
        if self.open.set == Set::default() {
            self.show(draft.clone());
        }
        draft.saved == self.open
    }

    fn survives_other_tabs(action: &Action) -> bool {
        use Action::{
            Add, AddGenerated, AddLesson, AddLettered, Cancel, DiscardDamaged, NewSet, OpenFile, Switch,
        };
        matches!(
            action,
            Add(_)
                | AddGenerated(..)
                | AddLesson(_)
                | AddLettered
                | Cancel
                | DiscardDamaged(_)
                | NewSet
                | OpenFile(_)
                | Switch(_)
        )
    }
}

impl Reversible for Editor {
    fn position(&self) -> impl Eq {
        &self.open
    }

    fn change_since(&self, before: &Self) -> Change {
        if self.open.id != before.open.id {
            Change::ClearHistory
        } else if self.typing.is_some() && self.typing == before.typing {
            Change::SameEntry
        } else {
            Change::NewEntry
        }
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        (self.open, self.refusal, self.typing) = (target.open.clone(), None, None);
        self.selected.take_if(|&mut selected| selected >= self.open.set.items.len());
    }
}
