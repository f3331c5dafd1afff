//! Undo and redo, for every activity.

use std::{ops::Deref, rc::Rc};

use super::{
    Activity, DynActivity, Snapshot, Stored, Timeline,
    dice::Dice,
    link::{LinkError, Params},
};

/// How many changes can be undone.
pub const UNDO_LIMIT: usize = 200;
/// The most bytes that the tab keeps for each of undo and redo. The largest board's whole history fits.
const MOST_KEPT_BYTES: usize = 240_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

/// What a change of position does to the undo history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    NewEntry,
    /// One Undo takes it back together with the change before it.
    SameEntry,
    /// Nothing before it can be undone.
    ClearHistory,
}

/// What Undo needs to know of an activity. With every default, the activity has no undo.
pub trait Reversible: Clone {
    /// The part of the state whose changes can be undone. Anything else is the view.
    fn position(&self) -> impl Eq {}

    fn change_since(&self, _before: &Self) -> Change {
        Change::NewEntry
    }

    /// Goes back or forward to `target`. Override it to keep the present view.
    fn restore(&mut self, target: &Self, _direction: Direction) {
        self.clone_from(target);
    }

    fn allows_undo(&self) -> bool {
        true
    }

    /// The states that led to a newly opened one, oldest first, if its link implies any.
    fn earlier_states(&self) -> Vec<Self> {
        Vec::new()
    }
}

/// A state that Undo or Redo leads to. After a reload it stays a snapshot until it is needed.
#[derive(Clone, Debug)]
enum Entry<A> {
    State(Rc<A>),
    Snapshot(Snapshot),
}

/// An open activity, with its undo history and its dice. It derefs to the present state.
#[derive(Clone, Debug)]
pub struct Undoable<A> {
    now: Rc<A>,
    past: Vec<Entry<A>>,
    future: Vec<Entry<A>>,
    dice: Dice,
}

impl<A> Deref for Undoable<A> {
    type Target = A;

    fn deref(&self) -> &A {
        &self.now
    }
}

impl<A: Activity> Undoable<A> {
    pub fn new(state: A, dice: Dice) -> Self {
        let past = state.earlier_states().into_iter().map(|state| Entry::State(state.into())).collect();
        Self { now: state.into(), past, future: Vec::new(), dice }
    }

    pub fn open(params: &Params, seed: u64) -> Result<Self, LinkError> {
        let mut dice = Dice::new(seed);
        Ok(Self::new(A::open(params, &mut dice)?, dice))
    }

    /// The present state. It never changes behind this pointer, so a view can compare pointers.
    pub fn state(&self) -> &Rc<A> {
        &self.now
    }

    pub fn reduce(&mut self, action: A::Action) {
        self.update(|state, dice| state.reduce(action, dice));
    }

    /// Changes the state, and adds to the undo history if its position changed.
    pub fn update<T>(&mut self, change: impl FnOnce(&mut A, &mut Dice) -> T) -> T {
        let before = self.now.clone();
        let outcome = change(Rc::make_mut(&mut self.now), &mut self.dice);
        if self.now.position() != before.position() {
            self.future.clear();
            match self.now.change_since(&before) {
                Change::NewEntry => self.past.push(Entry::State(before)),
                Change::SameEntry => {}
                Change::ClearHistory => self.past.clear(),
            }
            self.past.drain(..self.past.len().saturating_sub(UNDO_LIMIT));
        }
        outcome
    }
}

fn snapshot_of(state: &impl Activity) -> Snapshot {
    Snapshot { link: state.link(), memory: state.memory() }
}

/// Returns `None` if the snapshot is corrupt.
fn reopen<A: Activity>(snapshot: &Snapshot) -> Option<A> {
    let mut state = A::open(&Params::parse(&snapshot.link), &mut Dice::new(0)).ok()?;
    state.recall(&snapshot.memory).then_some(state)
}

fn snapshots<A: Activity>(entries: &[Entry<A>]) -> Vec<Snapshot> {
    let mut bytes = 0;
    let snapshot = |entry: &Entry<A>| match entry {
        Entry::State(state) => snapshot_of(&**state),
        Entry::Snapshot(snapshot) => snapshot.clone(),
    };
    let has_room = |snapshot: &Snapshot| {
        let is_under_limit = bytes < MOST_KEPT_BYTES;
        bytes += snapshot.link.len() + snapshot.memory.byte_count();
        is_under_limit
    };
    entries.iter().rev().map(snapshot).take_while(has_room).collect()
}

impl<A: Activity> DynActivity for Undoable<A> {
    fn link(&self) -> String {
        self.now.link()
    }

    fn link_to_share(&self) -> String {
        self.now.link_to_share()
    }

    fn snapshot(&self) -> Snapshot {
        snapshot_of(&*self.now)
    }

    fn timeline(&self) -> Timeline {
        Timeline { now: self.snapshot(), past: snapshots(&self.past), future: snapshots(&self.future) }
    }

    fn resume(&mut self, timeline: &Timeline) -> bool {
        let mut now = A::clone(&self.now);
        let is_same_page = now.recall(&timeline.now.memory)
            && (now.link() == timeline.now.link
                || reopen::<A>(&timeline.now).is_some_and(|kept| kept.position() == now.position()));
        if is_same_page {
            let entries =
                |snapshots: &[Snapshot]| snapshots.iter().rev().cloned().map(Entry::Snapshot).collect();
            (self.now, self.past, self.future) =
                (now.into(), entries(&timeline.past), entries(&timeline.future));
        }
        is_same_page
    }

    fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty() && self.now.allows_undo(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    fn undo_or_redo(&mut self, direction: Direction) {
        if !self.can(direction) {
            return;
        }
        let (from, to) = match direction {
            Direction::Undo => (&mut self.past, &mut self.future),
            Direction::Redo => (&mut self.future, &mut self.past),
        };
        let target = from.pop().and_then(|entry| match entry {
            Entry::State(state) => Some(state),
            Entry::Snapshot(snapshot) => reopen(&snapshot).map(Rc::new),
        });
        let Some(target) = target else { return from.clear() };
        to.push(Entry::State(self.now.clone()));
        Rc::make_mut(&mut self.now).restore(&target, direction);
    }

    fn clear_history(&mut self) {
        self.past.clear();
        self.future.clear();
    }

    fn stored(&mut self) -> Option<&mut dyn Stored> {
        Rc::make_mut(&mut self.now).as_stored()
    }
}
