//! Perform the trick: warden, flipper and guesser in turn, each a person or the computer.

mod link;
mod round;

use parity_core::{Size, Square};

pub use self::round::{Actor, HINTS, Role, Round, Stage};
use crate::{board::Tool, dice::Dice, history::History};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Click(Square),
    Tool(Tool),
    Shuffle,
    /// Starts a new round.
    Resize(Size),
    Cast(Role, Actor),
    Hint,
    /// Ends this stage. It is named so that a repeated press cannot skip a cover.
    Finish(Stage),
    Replay(Role),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trick {
    /// Its steps are the warden's changes and whole rounds. A stage is no step, or Undo would show the key.
    history: History<Round>,
    /// The stage was not finished, for want of a flip or a guess.
    pub refused: bool,
    /// The link gave the whole round, so nothing that the tab keeps may stand in for it.
    is_given: bool,
    dice: Dice,
}

impl Trick {
    pub fn round(&self) -> &Round {
        self.history.now()
    }

    /// Whether there is a step to undo, and one to redo.
    pub fn can_step(&self) -> (bool, bool) {
        let (has_past, has_future) = self.history.can_step();
        (has_past && self.round().stage == Stage::Warden, has_future)
    }

    pub fn reduce(&mut self, action: Action) {
        let before = *self.round();
        let (mut round, size) = (before, before.start.size());
        self.refused = false;
        match (round.stage, action) {
            (_, Action::Undo) if self.can_step().0 => return self.history.undo(),
            (_, Action::Redo) => return self.history.redo(),
            (_, Action::Click(square)) if square.number() < size.count() => round.click(square),
            (Stage::Warden, Action::Tool(tool)) => return self.history.amend(Round { tool, ..round }),
            (Stage::Warden, Action::Shuffle) => round.start = self.dice.board(size),
            (_, Action::Resize(size)) => round = Round::new(round.cast, size, &mut self.dice),
            (Stage::Warden | Stage::Debrief, Action::Cast(role, actor))
                if round.cast[role as usize] != actor =>
            {
                round.cast[role as usize] = actor;
                // A key that was on the screen is no secret for a computer warden to keep.
                if role == Role::Warden || round.stage == Stage::Debrief {
                    round = Round::new(round.cast, size, &mut self.dice);
                }
            }
            (Stage::Flipper, Action::Hint) => round.hints = (round.hints + 1).min(HINTS),
            (stage @ (Stage::Debrief | Stage::Remote), Action::Finish(finished)) if stage == finished => {
                round = Round::new(round.cast, size, &mut self.dice);
            }
            (stage, Action::Finish(finished)) if stage == finished => self.refused = !round.finish(),
            (Stage::Debrief, Action::Replay(role)) => round.replay = role,
            _ => {}
        }
        if round.stage == Stage::Warden {
            self.history.push(round);
        } else if round != before {
            self.history.amend(round);
            self.history.forget_future();
        }
    }
}
