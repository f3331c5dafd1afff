//! Making a set. Every change is saved on the device, and can be undone.

use std::marker::PhantomData;

pub use super::shelf::Shelved;
use super::{Item, LONGEST_TITLE, LONGEST_WORDS, MOST_STEPS, Set, Source, text::on_one_line};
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
    /// The tab has it, and may have got further than a full device could save.
    Recalled,
    /// The link holds a set, which joins the others unless it is there already.
    Given,
}

#[derive(Clone, Debug)]
pub struct Editor<P> {
    pub history: History<Shelved>,
    /// The device's other sets.
    pub others: Vec<Shelved>,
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

    /// Goes to `set` on the device, or makes it a new one there.
    fn take_up(&mut self, set: Set) {
        let known = self.others.iter().chain([self.history.now()]).find(|known| known.set == set).cloned();
        self.history.push(known.unwrap_or(Shelved { id: self.dice.seed() as u32, set }));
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
            Action::NewSet => self.take_up(Set::default()),
            Action::Switch(id) => {
                if let Some(other) = self.others.iter().find(|other| other.id == id) {
                    self.history.push(other.clone());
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
            others: Vec::new(),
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
        let before = self.history.now().clone();
        (self.refusal, self.wanted) = (None, Wanted::Numbered);
        self.obey(action);
        let id = self.history.now().id;
        if id != before.id {
            self.others.retain(|other| other.id != id);
            self.others.splice(0..0, Some(before).filter(|before| before.set != Set::default()));
            self.selected = None;
        }
        self.selected.take_if(|&mut selected| selected >= self.history.now().set.items.len());
    }

    fn memory(&self) -> String {
        self.history.write(Shelved::write)
    }

    fn recall(&mut self, memory: &str) -> bool {
        let is_wanted = |history: &History<Shelved>| match self.wanted {
            Wanted::Latest => true,
            Wanted::Numbered | Wanted::Recalled => history.now().id == self.history.now().id,
            Wanted::Given => false,
        };
        let Some(history) = History::read(memory, Shelved::read).filter(is_wanted) else { return false };
        (self.history, self.wanted) = (history, Wanted::Recalled);
        true
    }

    /// A change from another tab is a step to undo, so that neither version is lost.
    fn catch_up(&mut self, stored: &str) -> bool {
        self.others = stored.lines().filter_map(Shelved::read).collect();
        let (now, is_untouched) = (self.history.now(), self.history.can_step() == (false, false));
        let found = self.others.iter().position(|known| match self.wanted {
            Wanted::Latest => true,
            Wanted::Numbered | Wanted::Recalled => known.id == now.id,
            Wanted::Given => known.set == now.set,
        });
        let was_recalled = std::mem::replace(&mut self.wanted, Wanted::Numbered) == Wanted::Recalled;
        let found = found.map(|index| self.others.remove(index));
        let Some(found) = found.filter(|found| !(was_recalled && self.history.has_been(found))) else {
            return false;
        };
        let has_changed = found.set != now.set;
        if has_changed && now.set != Set::default() {
            self.refusal = Some(Refusal::ChangedElsewhere);
        }
        let record = if is_untouched && (!has_changed || now.set == Set::default()) {
            History::amend
        } else {
            History::push
        };
        record(&mut self.history, found);
        has_changed
    }

    fn fits_any_state(action: &Action) -> bool {
        use Action::{Add, AddGenerated, AddLesson, Cancel, NewSet, OpenFile, Switch};
        matches!(action, Add(_) | AddGenerated(..) | AddLesson(_) | Cancel | NewSet | OpenFile(_) | Switch(_))
    }

    fn saved(&self, stored: &str, _: &str) -> Saved {
        Saved::Write(self.history.now().put_on(stored))
    }
}
