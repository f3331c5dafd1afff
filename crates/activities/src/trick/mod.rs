//! Perform the trick: warden, flipper and guesser in turn, each a person or the computer.

mod link;
mod round;
mod sight;

use parity_core::{Size, Square};

use crate::{
    board::Tool,
    kit::{
        Activity, Fact, Keeps,
        dice::Dice,
        history::History,
        link::{LinkError, Params},
    },
};

pub use self::{
    round::{Actor, HINTS, Role, Round, Stage},
    sight::Sight,
};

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
    Explain,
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
    /// A lesson opens with the trick, before the class has met the table.
    pub hides_working: bool,
    /// The link named a round whose secrets this tab does not have, so this is a new one.
    pub replaces_lost_round: bool,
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
}

impl Activity for Trick {
    const NAME: &'static str = "trick";
    const PARAMETERS: &'static str =
        "warden flipper guesser squares coins guess round stage start key flip hints click replay reveal";
    const KEEPS: Keeps = Keeps::Secrets;
    type Action = Action;

    fn reduce(&mut self, action: Action) {
        let before = *self.round();
        let (mut round, size) = (before, before.start.size());
        (self.refused, self.replaces_lost_round) = (false, false);
        match (round.stage, action) {
            (_, Action::Undo) if self.can_step().0 => return self.history.undo(),
            (_, Action::Redo) => return self.history.redo(),
            (_, Action::Click(square)) if square.number() < size.count() => round.click(square),
            (Stage::Warden, Action::Tool(tool)) => return self.history.amend(Round { tool, ..round }),
            (Stage::Warden, Action::Shuffle) => round.start = self.dice.board(size),
            (_, Action::Resize(size)) => round = round.next(size, &mut self.dice),
            (Stage::Warden | Stage::Debrief, Action::Cast(role, actor))
                if round.cast[role as usize] != actor =>
            {
                round.cast[role as usize] = actor;
                // A key that was on the screen is no secret for a computer warden to keep.
                if role == Role::Warden || round.stage == Stage::Debrief {
                    round = round.next(size, &mut self.dice);
                }
            }
            (Stage::Flipper, Action::Hint) => round.hints = (round.hints + 1).min(HINTS),
            (stage @ (Stage::Debrief | Stage::Remote), Action::Finish(finished)) if stage == finished => {
                round = round.next(size, &mut self.dice);
            }
            (stage, Action::Finish(finished)) if stage == finished => self.refused = !round.finish(),
            (Stage::Debrief, Action::Explain) => round.is_explained = true,
            (Stage::Debrief, Action::Replay(role)) if round.is_explained => round.replay = role,
            _ => {}
        }
        // Where there is no working, there is none to wait for.
        round.is_explained |= self.hides_working;
        if round.stage == Stage::Warden {
            self.history.push(round);
        } else if round != before {
            self.history.amend(round);
            self.history.forget_future();
        }
    }

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let history = History::new(Round::read(params, &mut dice)?);
        let is_given = params.has("start") || params.has("coins");
        let replaces_lost_round = params.has("round") && !is_given;
        Ok(Self { history, refused: false, hides_working: false, replaces_lost_round, is_given, dice })
    }

    fn link(&self) -> String {
        self.round().link(true)
    }

    /// Once the coin is turned, whoever is sent a link is a guesser. The round's number means
    /// something only to this tab.
    fn link_to_share(&self) -> String {
        match self.round().stage {
            Stage::CoverForGuesser | Stage::Guesser => self.round().guesser_link(),
            _ => self.round().link(false),
        }
    }

    fn memory(&self) -> String {
        self.history.write(link::write_step)
    }

    fn recall(&mut self, memory: &str) -> bool {
        let Some(kept) = History::read(memory, link::read_step) else { return false };
        let is_same_round = if self.is_given {
            *kept.now() == Round { id: kept.now().id, ..*self.round() }
        } else {
            kept.now().id == self.round().id
        };
        if is_same_round {
            (self.history, self.replaces_lost_round) = (kept, false);
        }
        is_same_round
    }

    fn give_cue(&mut self, verb: &str, object: &str) -> Option<()> {
        match (verb, object) {
            ("next", "role") => self.reduce(Action::Finish(self.round().stage)),
            ("hide", "working") => self.hides_working = true,
            _ => return None,
        }
        Some(())
    }

    fn reveals_made(&self) -> Option<usize> {
        Some(match self.round().stage {
            Stage::Warden | Stage::CoverForFlipper => 0,
            Stage::Flipper | Stage::CoverForGuesser => 1,
            Stage::Guesser | Stage::Remote => 2,
            Stage::Debrief => 3,
        })
    }

    fn secrets(&self) -> Option<String> {
        (self.round().stage < Stage::Debrief).then(|| link::write_step(self.round()))
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let round = self.round();
        let mut facts = vec![
            ("squares", Fact::Number(round.start.size().count())),
            ("key", Fact::Number(round.key.number())),
            ("flip", Fact::Number(round.flip.unwrap_or(round.start.flip_for(round.key)).number())),
            ("has-begun", Fact::Flag(round.stage != Stage::Warden)),
        ];
        if let Some(guess) = round.guess {
            facts.push(("guess", Fact::Number(guess.number())));
        }
        facts
    }
}
