//! A lesson: a sequence of steps, each of which shows an exhibit.

mod answer;
mod countdown;
pub mod joining;
mod letters;
mod link;
mod memory;
mod navigation;
mod origin;
mod pairing;
mod plan;
mod unfinished;

use std::rc::Rc;

use self::{answer::Given, link::param};
pub use self::{
    answer::{Reply, Vocabulary},
    countdown::Countdown,
    letters::{Advice, Choice, Counts, Letters, MOST_HANDS, worded_choices},
    origin::{Origin, step_of},
    pairing::Pairing,
    plan::Plan,
    unfinished::{Taught, Unfinished},
};
use crate::{
    exhibit::{self, Exhibit},
    groups::trick::Stage,
    material::{
        script::{self, Route, Script, Step},
        set,
    },
    model::{
        Activity, Memory, Reversible, Snapshot, Stored,
        dice::Dice,
        link::{LinkError, Params},
        named,
    },
    teach::editor::{
        self, Editor,
        saved::{Draft, SavedSet},
    },
    teachable::Cue,
};

named! {
    pub enum Length { Full = "full", Short = "short" }
}

impl Length {
    /// The taster is offered at its short length.
    pub fn offered_for(script: &Script) -> Self {
        if script.id == Script::usual().id { Self::Short } else { Self::Full }
    }

    pub fn route(self) -> Route {
        if self == Self::Short { Route::Short } else { Route::Full }
    }
}

#[derive(Clone, Debug)]
pub enum Action {
    Forward,
    Back,
    /// Goes to the start of the step with this index.
    Jump(usize),
    /// Puts the position back as the script has it.
    Reset,
    UndoReset,
    Length(Length),
    ToggleNotes,
    /// Turns the lettered answers on or off.
    Letters(bool),
    /// Sets how many hands are up for the letter with this index.
    Count(usize, u16),
    Another,
    Countdown(Countdown),
    /// Joins a presenter's window, or starts its clock again.
    Pair(Pairing),
    /// Copies the other window's [`Lesson::shared_state`].
    Follow(Snapshot),
    /// Switches between answering the question and changing the position that it is about.
    ToggleSettingUp,
    /// An answer while a question is asked, and otherwise a change to the position.
    Play(exhibit::Action),
}

/// A position as it was left, so that an accidental Forward or Back loses nothing.
#[derive(Clone, Debug)]
struct LeftPosition {
    index: usize,
    beat: usize,
    position: Exhibit,
    given: Option<Given>,
    counts: Counts,
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub origin: Origin,
    pub steps: Rc<[Step]>,
    pub pairing: Option<Pairing>,
    /// The step's index in the script.
    pub index: usize,
    /// How many of the step's reveals have been made.
    pub beat: usize,
    pub position: Exhibit,
    pub length: Length,
    pub notes: bool,
    pub is_setting_up: bool,
    /// Whether marking opened it, so that it leads back there.
    pub is_from_marks: bool,
    pub letters: Letters,
    pub counts: Counts,
    /// The latest countdown, and the index of its step.
    countdown: Option<(usize, Countdown)>,
    /// Whether it presents a teacher's set whose notes have still to be found on the device.
    needs_notes: bool,
    /// The number of that set on this device, once it has been found there.
    saved_as: Option<u32>,
    given: Option<Given>,
    left: Vec<LeftPosition>,
    /// The step's positions as they were before Reset, until the lesson goes on.
    before_reset: Vec<LeftPosition>,
}

impl Lesson {
    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// Whether the position differs from the script's.
    pub fn is_played(&self) -> bool {
        !self.step().position(self.beat).looks_like(&self.position)
    }

    /// Whether playing with the position is what the step is for.
    pub fn expects_play(&self) -> bool {
        self.step().reveals.iter().all(|cue| matches!(cue, Cue::Move(_)))
            || !answer::is_an_example(&self.position)
    }

    pub fn can_reset(&self) -> bool {
        self.given.is_some() || self.is_played()
    }

    pub fn can_undo_reset(&self) -> bool {
        !self.before_reset.is_empty()
    }

    /// The link to edit a teacher's own lesson, if this device has it. It holds only the lesson's number.
    pub fn link_to_edit(&self) -> Option<String> {
        self.saved_as.map(editor::link_to_saved)
    }

    /// Takes the number and the notes of the first of `sets` that is the one presented.
    fn find_among(&mut self, mut sets: impl Iterator<Item = SavedSet>) -> bool {
        let Origin::Own(own) = &self.origin else { return false };
        let shown = own.for_pupils();
        let Some(found) = sets.find(|saved| saved.set.for_pupils() == shown) else { return false };
        self.saved_as = self.saved_as.or(Some(found.id));
        if self.needs_notes {
            self.origin.use_notes_from(found.set);
        }
        true
    }

    /// The trick has its own buttons, so the words follow its stage.
    fn sync_beat_with_trick(&mut self) {
        let Exhibit::Trick(trick) = &self.position else { return };
        let roles_done = match trick.round().stage {
            Stage::Warden | Stage::CoverForFlipper => 0,
            Stage::Flipper | Stage::CoverForGuesser => 1,
            Stage::Guesser | Stage::Remote => 2,
            Stage::Debrief => 3,
        };
        self.beat = self.step().reveals.len().min(roles_done);
    }

    /// Advances the beat when the class does what the next cue would do, and moves it back when a move is
    /// undone.
    fn sync_beat_with_position(&mut self) {
        let (given, to_come) = self.step().reveals.split_at(self.beat);
        let is_done = |cue: &&Cue| {
            matches!(cue, Cue::Move(_) | Cue::MakeFlip | Cue::Repair)
                && script::changes_nothing(**cue, &self.position)
        };
        let is_undone = |cue: &&Cue| matches!(cue, Cue::Move(_)) && !is_done(cue);
        self.beat = self.beat + to_come.iter().take_while(is_done).count()
            - given.iter().rev().take_while(is_undone).count();
        self.is_setting_up &= self.asks();
    }
}

impl Activity for Lesson {
    const NAME: &'static str = "lesson";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL, script::param::ALL, set::param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Self::read_link(params)
    }

    fn link(&self) -> String {
        self.write_link()
    }

    fn link_to_share(&self) -> String {
        self.write_link_to_share()
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let mut before_reset = std::mem::take(&mut self.before_reset);
        match action {
            Action::Forward => self.go_forward(),
            Action::Back => self.go_back(),
            Action::Jump(index) => self.go_to(index.min(self.steps.len() - 1), 0),
            Action::Reset if self.can_reset() => {
                self.remember();
                self.before_reset = self.left.extract_if(.., |left| left.index == self.index).collect();
                (self.position, self.given, self.counts) =
                    (self.step().position(self.beat), None, Counts::default());
                self.unmark();
            }
            Action::Reset => self.before_reset = before_reset,
            Action::UndoReset => {
                // The last entry is the position that was on screen at the reset.
                if let Some(last) = before_reset.pop() {
                    (self.beat, self.position, self.given, self.counts) =
                        (last.beat, last.position, last.given, last.counts);
                    self.unmark();
                    self.left.append(&mut before_reset);
                }
            }
            Action::Length(length) => self.length = length,
            Action::Pair(pairing) => (self.pairing, self.notes) = (Some(pairing), false),
            Action::Follow(shared) => {
                if let Some(lesson) = self.copied_from_other_window(&shared) {
                    *self = lesson;
                }
            }
            Action::ToggleNotes => self.notes = !self.notes,
            Action::Letters(false) => {
                self.letters = Letters::Off;
                self.is_setting_up &= self.asks();
            }
            Action::Letters(true) if self.letters == Letters::Off => self.letters = Letters::On,
            Action::Count(letter, hands) if letter < self.shown_choices().len() => {
                self.counts[letter] = hands.min(MOST_HANDS)
            }
            Action::Letters(true) | Action::Count(..) => {}
            Action::Another => drop(self.ask_another(dice)),
            Action::Countdown(countdown) => self.countdown = Some((self.index, countdown)),
            Action::ToggleSettingUp => {
                (self.is_setting_up, self.given) = (!self.is_setting_up && self.asks(), None);
                self.unmark();
            }
            Action::Play(action) => {
                let (before, choices) = (self.position.activity().link(), self.choices());
                self.play(&action);
                if self.position.activity().link() != before {
                    self.sync_beat_with_position();
                }
                self.sync_beat_with_trick();
                if self.choices() != choices {
                    self.counts = Counts::default();
                    self.unmark();
                }
                // The step's later positions followed from the one that has now changed.
                self.left.retain(|left| left.index != self.index || left.beat < self.beat);
            }
        }
        self.sync_beat_with_trick();
    }

    fn memory(&self) -> Memory {
        self.write_memory()
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        self.read_memory(memory).map(|recalled| *self = recalled).is_some()
    }
}

impl Reversible for Lesson {}

/// The link of a teacher's own lesson has no notes, so they come from the sets on the device.
impl Stored for Lesson {
    fn owner(&self) -> &'static str {
        Editor::NAME
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.find_among(records.iter().copied().filter_map(SavedSet::read));
        false
    }

    fn recover_unsaved(&mut self, owners_memory: &Memory) {
        if self.find_among(Draft::all_in(owners_memory).into_iter().map(|draft| draft.saved)) {
            self.needs_notes = false;
        }
    }
}
