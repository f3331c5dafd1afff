//! Perform the trick: warden, flipper and guesser in turn, each a person or the computer.

mod link;
mod round;
mod sight;

use parity_core::{Size, Square};

use self::link::param;
pub use self::{
    round::{Actor, HINTS, Role, Round, Stage},
    sight::Sight,
};
use crate::{
    groups::board::Tool,
    model::{
        Activity, Change, Direction, Memory, Reversible,
        dice::Dice,
        link::{LinkError, Params},
    },
    teachable::{Cue, Fact, Hide, Show, Teachable},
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
    /// Ends this stage. It carries the stage, so that a double click cannot uncover the board.
    Finish(Stage),
    Explain,
    Replay(Role),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trick {
    round: Round,
    /// The stage could not be finished, because its flip or its guess is missing.
    pub refused: bool,
    /// A lesson opens with the trick, before the class has met the table.
    pub hides_working: bool,
    /// In pair work the rails are drawn for every role.
    pub shows_rails: bool,
    /// The link named a round whose secrets this tab does not have, so this is a new one.
    pub replaces_lost_round: bool,
    /// The link gave the whole round, so the tab's memory must not replace it.
    is_given: bool,
}

impl Trick {
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Whether the round has a key or a flip that its link leaves out.
    pub fn has_secrets(&self) -> bool {
        self.round.stage < Stage::Debrief
    }

    /// Whether both show the same round, secrets included.
    pub fn is_same_round(&self, other: &Self) -> bool {
        self.round == other.round
    }
}

impl Activity for Trick {
    const NAME: &'static str = "trick";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let (mut round, size) = (self.round, self.round.start.size());
        (self.refused, self.replaces_lost_round) = (false, false);
        match (round.stage, action) {
            (_, Action::Click(square)) if square.number() < size.count() => round.click(square),
            (Stage::Warden, Action::Tool(tool)) => round.tool = tool,
            (Stage::Warden, Action::Shuffle) => round.start = dice.board(size),
            (_, Action::Resize(size)) => round = round.next(size, dice),
            (Stage::Warden | Stage::Debrief, Action::Cast(role, actor))
                if round.cast[role as usize] != actor =>
            {
                round.cast[role as usize] = actor;
                // The old key has been on the screen, so a new warden needs a new round.
                if role == Role::Warden || round.stage == Stage::Debrief {
                    round = round.next(size, dice);
                }
            }
            (Stage::Flipper, Action::Hint) => round.hints = (round.hints + 1).min(HINTS),
            (stage @ (Stage::Debrief | Stage::Remote), Action::Finish(finished)) if stage == finished => {
                round = round.next(size, dice);
            }
            (stage, Action::Finish(finished)) if stage == finished => self.refused = !round.finish(),
            (Stage::Debrief, Action::Explain) => round.is_explained = true,
            (Stage::Debrief, Action::Replay(role)) if round.is_explained => round.replay = role,
            _ => {}
        }
        // With the working hidden, the debrief has no explanation to offer.
        round.is_explained |= self.hides_working;
        self.round = round;
    }

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let round = Round::read(params, dice)?;
        let is_given = params.has(param::START) || params.has(param::COINS);
        let replaces_lost_round = params.has(param::ROUND) && !is_given;
        Ok(Self {
            round,
            refused: false,
            hides_working: false,
            shows_rails: false,
            replaces_lost_round,
            is_given,
        })
    }

    fn link(&self) -> String {
        self.round.link(true)
    }

    /// Once the coin is turned, whoever is sent a link is a guesser. The round's number means
    /// something only to this tab.
    fn link_to_share(&self) -> String {
        match self.round.stage {
            Stage::CoverForGuesser | Stage::Guesser => self.round.guesser_link(),
            _ => self.round.link(false),
        }
    }

    fn memory(&self) -> Memory {
        Memory::of(&self.round.link_with_secrets())
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let read = |link: String| Round::read(&Params::parse(&link), &mut Dice::new(0)).ok();
        let Some(kept) = memory.read().and_then(read) else { return false };
        let is_same_round = if self.is_given {
            kept == Round { id: kept.id, ..self.round }
        } else {
            kept.id == self.round.id
        };
        if is_same_round {
            (self.round, self.replaces_lost_round) = (kept, false);
        }
        is_same_round
    }
}

impl Reversible for Trick {
    fn position(&self) -> impl Eq {
        Round { tool: Tool::Turn, ..self.round }
    }

    /// Undo covers the warden's changes and whole rounds. Undoing a single stage would show the key.
    fn change_since(&self, _: &Self) -> Change {
        if self.round.stage == Stage::Warden { Change::NewEntry } else { Change::SameEntry }
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        (self.round, self.refused, self.replaces_lost_round) = (target.round, false, false);
    }

    fn allows_undo(&self) -> bool {
        self.round.stage == Stage::Warden
    }
}

impl Teachable for Trick {
    fn give_cue(&mut self, cue: Cue, dice: &mut Dice) -> Option<()> {
        match cue {
            Cue::NextRole => self.reduce(Action::Finish(self.round.stage), dice),
            Cue::Show(Show::Rails) => self.shows_rails = true,
            Cue::Hide(Hide::Working) => self.hides_working = true,
            _ => return None,
        }
        Some(())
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
