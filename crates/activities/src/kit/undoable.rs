//! Undo for an activity whose whole state fits in its link.

use std::fmt::Debug;

use super::{
    Activity, Fact,
    dice::Dice,
    history::History,
    link::{Link, LinkError, Params},
};

/// Like an [`Activity`], but [`Undoable`] keeps its dice and its history.
pub trait Puzzle: Clone + Debug + 'static {
    const NAME: &'static str;
    const PARAMETERS: &'static str;

    type Action: Clone + Debug + 'static;

    fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError>;

    fn write(&self, link: &mut Link);

    fn reduce(&mut self, action: Self::Action, dice: &mut Dice);

    /// Whether `action` changes only the view, and so is no step to undo.
    fn is_view(action: &Self::Action) -> bool;

    /// After an undo or a redo, takes from `shown` whatever that should leave alone.
    fn keep_from(&mut self, _shown: &Self) {}

    /// Does what a lesson's cue "show all" asks.
    fn show_all(&mut self);

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        Vec::new()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<A> {
    Do(A),
    Undo,
    Redo,
}

#[derive(Clone, Debug)]
pub struct Undoable<P> {
    pub now: P,
    /// Each step is the link that opens it.
    pub history: History<String>,
    dice: Dice,
}

fn link_to<P: Puzzle>(puzzle: &P) -> String {
    Link::written(P::NAME, |link| puzzle.write(link))
}

impl<P: Puzzle> Activity for Undoable<P> {
    const NAME: &'static str = P::NAME;
    const PARAMETERS: &'static str = P::PARAMETERS;
    type Action = Action<P::Action>;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let now = P::read(params, &mut dice)?;
        Ok(Self { history: History::new(link_to(&now)), now, dice })
    }

    fn link(&self) -> String {
        self.history.now().clone()
    }

    fn reduce(&mut self, action: Self::Action) {
        match action {
            Action::Do(action) => {
                let record = if P::is_view(&action) { History::amend } else { History::push };
                self.now.reduce(action, &mut self.dice);
                return record(&mut self.history, link_to(&self.now));
            }
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
        match P::read(&Params::parse(self.history.now()), &mut self.dice) {
            Ok(mut step) => {
                step.keep_from(&self.now);
                self.history.amend(link_to(&step));
                self.now = step;
            }
            // The tab's memory may have been damaged.
            Err(_) => self.history = History::new(link_to(&self.now)),
        }
    }

    fn memory(&self) -> String {
        self.history.write(String::clone)
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.history.recall(memory, |link| Some(link.to_owned()))
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        ((verb, object) == ("show", "all")).then(|| {
            self.now.show_all();
            self.history.amend(link_to(&self.now));
        })
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        self.now.facts()
    }
}
