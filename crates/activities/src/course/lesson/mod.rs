//! A lesson: a script played over the other activities.

mod link;
mod memory;
mod plan;
mod script;

pub use self::{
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
    /// The teacher leaves the script and plays with the position.
    Play(Box<A>),
}

/// A position as it was left, so that a stray press loses nothing.
#[derive(Clone, Debug)]
struct Left<P> {
    index: usize,
    beat: usize,
    position: P,
}

#[derive(Clone, Debug)]
pub struct Lesson<P> {
    pub script: &'static Script,
    /// The step's place in the script.
    pub index: usize,
    /// How many of the step's reveals have been made.
    pub beat: usize,
    pub position: P,
    pub length: Length,
    pub notes: bool,
    left: Vec<Left<P>>,
    /// The step's positions as they were before Reset, until the lesson goes on.
    before_reset: Vec<Left<P>>,
}

impl<P: AnyActivity> Lesson<P> {
    pub fn step(&self) -> &'static Step {
        &self.script.steps[self.index]
    }

    /// Whether the position has left the script.
    pub fn is_played(&self) -> bool {
        let scripted: P = self.step().position(self.beat);
        scripted.link() != self.position.link() || scripted.secrets() != self.position.secrets()
    }

    /// Whether playing with the position is what the step is for.
    pub fn expects_play(&self) -> bool {
        self.step().reveals.is_empty() || self.position.reveals_made().is_some()
    }

    pub fn can_undo_reset(&self) -> bool {
        !self.before_reset.is_empty()
    }

    pub fn is_on_route(&self, index: usize) -> bool {
        self.length == Length::Full || self.script.steps[index].route == Route::Short
    }

    fn next_step(&self) -> Option<usize> {
        (self.index + 1..self.script.steps.len()).find(|&index| self.is_on_route(index))
    }

    fn previous_step(&self) -> Option<usize> {
        (0..self.index).rfind(|&index| self.is_on_route(index))
    }

    pub fn can_go_forward(&self) -> bool {
        self.beat < self.step().reveals.len() || self.next_step().is_some()
    }

    pub fn can_go_back(&self) -> bool {
        self.beat > 0 || self.previous_step().is_some()
    }

    fn go_forward(&mut self) {
        match (self.step().reveals.get(self.beat), self.next_step()) {
            (Some(_), _) if self.as_left(self.index, self.beat + 1).is_some() => {
                self.go_to(self.index, self.beat + 1)
            }
            (Some(cue), _) => {
                self.remember();
                script::give(cue, &mut self.position);
                self.beat += 1;
            }
            (None, Some(next)) => self.go_to(next, 0),
            (None, None) => {}
        }
    }

    fn go_back(&mut self) {
        if self.beat > 0 {
            self.go_to(self.index, self.beat - 1);
        } else if let Some(previous) = self.previous_step() {
            self.go_to(previous, self.script.steps[previous].reveals.len());
        }
    }

    fn go_to(&mut self, index: usize, beat: usize) {
        self.remember();
        self.position =
            self.as_left(index, beat).cloned().unwrap_or_else(|| self.script.steps[index].position(beat));
        (self.index, self.beat) = (index, beat);
    }

    fn as_left(&self, index: usize, beat: usize) -> Option<&P> {
        self.left.iter().rfind(|left| (left.index, left.beat) == (index, beat)).map(|left| &left.position)
    }

    fn remember(&mut self) {
        self.left.retain(|left| (left.index, left.beat) != (self.index, self.beat));
        self.left.push(Left { index: self.index, beat: self.beat, position: self.position.clone() });
    }

    /// An activity with its own buttons, such as the trick, takes the words along with it.
    fn follow_the_position(&mut self) {
        if let Some(made) = self.position.reveals_made() {
            self.beat = made.min(self.step().reveals.len());
        }
    }
}

impl<P: AnyActivity> Activity for Lesson<P> {
    const NAME: &'static str = "lesson";
    const PARAMETERS: &'static str = "lesson step beat route notes played";
    const KEEPS: Keeps = Keeps::Secrets;
    type Action = Action<P::Action>;

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        Self::read_link(params)
    }

    fn link(&self) -> String {
        self.write_link(self.beat, self.notes, self.is_played().then(|| self.position.link()))
    }

    /// Without the notes. A position that its link cannot give is shared as the start of its step.
    fn link_to_share(&self) -> String {
        match (self.is_played(), self.position.secrets()) {
            (false, _) => self.write_link(self.beat, false, None),
            (true, None) => self.write_link(self.beat, false, Some(self.position.link_to_share())),
            (true, Some(_)) => self.write_link(0, false, None),
        }
    }

    fn reduce(&mut self, action: Self::Action) {
        let mut before_reset = std::mem::take(&mut self.before_reset);
        match action {
            Action::Forward => self.go_forward(),
            Action::Back => self.go_back(),
            Action::Jump(index) => self.go_to(index.min(self.script.steps.len() - 1), 0),
            Action::Reset if self.is_played() => {
                self.remember();
                self.before_reset = self.left.extract_if(.., |left| left.index == self.index).collect();
                self.position = self.step().position(self.beat);
            }
            Action::Reset => self.before_reset = before_reset,
            Action::UndoReset => {
                // Reset put the position on screen aside last.
                if let Some(last) = before_reset.pop() {
                    (self.beat, self.position) = (last.beat, last.position);
                    self.left.append(&mut before_reset);
                }
            }
            Action::Length(length) => self.length = length,
            Action::ToggleNotes => self.notes = !self.notes,
            Action::Play(action) => {
                self.remember();
                self.position.reduce(*action);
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
