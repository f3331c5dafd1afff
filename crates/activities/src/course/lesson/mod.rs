//! A lesson: a script played over the other activities.

mod answer;
mod link;
mod memory;
mod origin;
mod pairing;
mod plan;
mod route;
mod script;

use std::rc::Rc;

use self::answer::Given;
pub(crate) use self::link::read_script;
pub use self::{
    answer::{Reply, Vocabulary},
    origin::{Origin, step_of},
    pairing::Pairing,
    plan::Plan,
    script::{LESSONS, Route, Script, Step},
};
use crate::kit::{
    Activity, AnyActivity, Keeps,
    dice::Dice,
    link::{LinkError, Params, named},
};

named! {
    pub enum Length { Full = "full", Short = "short" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action<A> {
    Forward,
    Back,
    /// Goes to the start of the step with this index.
    Jump(usize),
    /// Puts the position back as the script has it.
    Reset,
    UndoReset,
    Length(Length),
    ToggleNotes,
    /// Joins a presenter's window, or starts its clock again.
    Pair(Pairing),
    /// Takes in the other window's [`Lesson::news`].
    Follow(String),
    /// Switches between answering the question and changing the position that it is about.
    ToggleSettingUp,
    /// An answer while a question is asked, and otherwise a change to the position.
    Play(Box<A>),
}

/// A position as it was left, so that a stray press loses nothing.
#[derive(Clone, Debug)]
struct Left<P> {
    index: usize,
    beat: usize,
    position: P,
    given: Option<Given>,
}

#[derive(Clone, Debug)]
pub struct Lesson<P> {
    pub origin: Origin,
    pub steps: Rc<[Step]>,
    pub pairing: Option<Pairing>,
    /// The step's place in the script.
    pub index: usize,
    /// How many of the step's reveals have been made.
    pub beat: usize,
    pub position: P,
    pub length: Length,
    pub notes: bool,
    pub is_setting_up: bool,
    given: Option<Given>,
    left: Vec<Left<P>>,
    /// The step's positions as they were before Reset, until the lesson goes on.
    before_reset: Vec<Left<P>>,
}

impl<P: AnyActivity> Lesson<P> {
    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// Whether the position has left the script.
    pub fn is_played(&self) -> bool {
        !script::is_same(&self.step().position(self.beat), &self.position)
    }

    /// Whether playing with the position is what the step is for.
    pub fn expects_play(&self) -> bool {
        let reveals = self.step().reveals;
        reveals.iter().all(|cue| script::is_move(cue)) || !answer::is_an_example(&self.position)
    }

    pub fn can_reset(&self) -> bool {
        self.given.is_some() || self.is_played()
    }

    pub fn can_undo_reset(&self) -> bool {
        !self.before_reset.is_empty()
    }

    fn go_forward(&mut self) {
        match (self.step().reveals.get(self.beat), self.next_step()) {
            (Some(cue), _) => {
                let question = self.question();
                let given = self.given.filter(|&given| given != Given::Played);
                if self.as_left(self.index, self.beat + 1).is_some() {
                    self.go_to(self.index, self.beat + 1);
                } else {
                    self.leave();
                    script::give(cue, &mut self.position);
                    self.beat += 1;
                }
                // An answer stays for as long as its question does.
                self.given = given.filter(|_| self.question() == question).or(self.given);
            }
            (None, Some(next)) => self.go_to(next, 0),
            (None, None) => {}
        }
    }

    fn go_back(&mut self) {
        if self.beat > 0 {
            self.go_to(self.index, self.beat - 1);
        } else if let Some(previous) = self.previous_step() {
            self.go_to(previous, self.steps[previous].reveals.len());
        }
    }

    fn go_to(&mut self, index: usize, beat: usize) {
        self.leave();
        (self.position, self.given) = match self.as_left(index, beat) {
            Some(left) => (left.position.clone(), left.given),
            None => (self.steps[index].position(beat), None),
        };
        (self.index, self.beat) = (index, beat);
        self.put_tokens_back();
    }

    fn leave(&mut self) {
        self.remember();
        self.put_tokens_back();
        (self.given, self.is_setting_up) = (None, false);
    }

    /// A move that is only lined up would be previewed in the next part's table.
    fn put_tokens_back(&mut self) {
        self.position.give_cue("unpick", "");
    }

    fn as_left(&self, index: usize, beat: usize) -> Option<&Left<P>> {
        self.left.iter().rfind(|left| (left.index, left.beat) == (index, beat))
    }

    fn remember(&mut self) {
        let (index, beat, given) = (self.index, self.beat, self.given);
        self.left.retain(|left| (left.index, left.beat) != (index, beat));
        self.left.push(Left { index, beat, position: self.position.clone(), given });
    }

    /// An activity with its own buttons, such as the trick, takes the words along with it.
    fn follow_the_position(&mut self) {
        if let Some(made) = self.position.reveals_made() {
            self.beat = made.min(self.step().reveals.len());
        }
    }

    /// The words go on when the class does what the clicker would have, and back when it undoes a move.
    fn follow_the_class(&mut self) {
        let (reveals, beat) = (self.step().reveals, self.beat);
        let is_done = |cue: &&&str| script::is_done(cue, &self.position);
        let is_undone = |cue: &&&str| script::is_move(cue) && !is_done(cue);
        self.beat += reveals[beat..].iter().take_while(is_done).count();
        self.beat -= reveals[..beat].iter().rev().take_while(is_undone).count();
        self.is_setting_up &= self.asks();
    }
}

impl<P: AnyActivity> Activity for Lesson<P> {
    const NAME: &'static str = "lesson";
    const PARAMETERS: &'static str =
        "lesson set step beat route notes set-up answer played pair clock presenter";
    const KEEPS: Keeps = Keeps::Secrets;
    type Action = Action<P::Action>;

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        Self::read_link(params)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn link_to_share(&self) -> String {
        self.write_link_to_share()
    }

    fn reduce(&mut self, action: Self::Action) {
        let mut before_reset = std::mem::take(&mut self.before_reset);
        match action {
            Action::Forward => self.go_forward(),
            Action::Back => self.go_back(),
            Action::Jump(index) => self.go_to(index.min(self.steps.len() - 1), 0),
            Action::Reset if self.can_reset() => {
                self.remember();
                self.before_reset = self.left.extract_if(.., |left| left.index == self.index).collect();
                (self.position, self.given) = (self.step().position(self.beat), None);
            }
            Action::Reset => self.before_reset = before_reset,
            Action::UndoReset => {
                // Reset put the position on screen aside last.
                if let Some(last) = before_reset.pop() {
                    (self.beat, self.position, self.given) = (last.beat, last.position, last.given);
                    self.left.append(&mut before_reset);
                }
            }
            Action::Length(length) => self.length = length,
            Action::Pair(pairing) => (self.pairing, self.notes) = (Some(pairing), false),
            Action::Follow(news) => {
                if let Some(lesson) = self.following(&news) {
                    *self = lesson;
                }
            }
            Action::ToggleNotes => self.notes = !self.notes,
            Action::ToggleSettingUp => {
                (self.is_setting_up, self.given) = (!self.is_setting_up && self.asks(), None)
            }
            Action::Play(action) => {
                let before = self.position.link();
                self.play(*action);
                if self.position.link() != before {
                    self.follow_the_class();
                }
                self.follow_the_position();
                // The step's later positions followed from the one that has now changed.
                self.left.retain(|left| left.index != self.index || left.beat < self.beat);
            }
        }
        self.follow_the_position();
    }

    fn memory(&self) -> String {
        self.write_memory()
    }

    fn recall(&mut self, memory: &str) -> bool {
        self.read_memory(memory).map(|recalled| *self = recalled).is_some()
    }
}
