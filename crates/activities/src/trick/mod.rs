//! Perform the trick: warden, flipper and guesser in turn, each a person or the computer.

mod link;

use parity_core::{Board, Size, Square};

use crate::{board::Tool, dice::Dice, link::named};

named! {
    pub enum Actor { Person = "person", Computer = "computer" }
}

named! {
    pub enum Role { Warden = "warden", Flipper = "flipper", Guesser = "guesser" }
}

named! {
    pub enum Stage {
        Warden = "warden",
        CoverForFlipper = "to-flipper",
        Flipper = "flipper",
        CoverForGuesser = "to-guesser",
        Guesser = "guesser",
        Debrief = "debrief",
        /// A guesser's own device, which never had the key.
        Remote = "remote",
    }
}

/// Group counts, the checksum, the groups that differ, and the square.
pub const HINTS: u8 = 4;

/// The computer's guess. It is given the coins and nothing else.
fn guess_from(coins: &Board) -> Square {
    coins.checksum()
}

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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trick {
    /// In the order of [`Role`].
    pub cast: [Actor; 3],
    pub stage: Stage,
    /// As the warden left it.
    pub start: Board,
    pub key: Square,
    pub flip: Option<Square>,
    pub guess: Option<Square>,
    pub hints: u8,
    pub tool: Tool,
    /// Whose part the debrief is showing.
    pub replay: Role,
    /// The stage was not finished, for want of a flip or a guess.
    pub refused: bool,
    /// Ties an address to the secrets that this tab keeps.
    round: u32,
    dice: Dice,
}

impl Trick {
    fn new(cast: [Actor; 3], size: Size, mut dice: Dice) -> Self {
        Self {
            cast,
            stage: Stage::Warden,
            start: dice.board(size),
            key: dice.square(size),
            flip: None,
            guess: None,
            hints: 0,
            tool: Tool::Turn,
            replay: Role::Guesser,
            refused: false,
            round: dice.seed() as u32,
            dice,
        }
    }

    pub fn is_person(&self, role: Role) -> bool {
        self.cast[role as usize] == Actor::Person
    }

    /// The coins as they lie now.
    pub fn coins(&self) -> Board {
        self.flip.map_or(self.start, |flip| self.start.turned(flip))
    }

    /// The groups, as a number, in which the flipper left the wrong parity.
    pub fn flipper_error(&self) -> u16 {
        (self.coins().checksum() ^ self.key).number()
    }

    /// The groups, as a number, that the guesser misread.
    pub fn guesser_error(&self) -> u16 {
        self.guess.map_or(0, |guess| (self.coins().checksum() ^ guess).number())
    }

    pub fn reduce(&mut self, action: Action) {
        let size = self.start.size();
        self.refused = false;
        match (self.stage, action) {
            (_, Action::Click(square)) if square.number() < size.count() => self.click(square),
            (Stage::Warden, Action::Tool(tool)) => self.tool = tool,
            (Stage::Warden, Action::Shuffle) => self.start = self.dice.board(size),
            (_, Action::Resize(size)) => self.restart(size),
            (Stage::Warden | Stage::Debrief, Action::Cast(role, actor)) => {
                self.cast[role as usize] = actor;
                // A key that was on the screen is no secret for a computer warden to keep.
                if role == Role::Warden || self.stage == Stage::Debrief {
                    self.restart(size);
                }
            }
            (Stage::Flipper, Action::Hint) => self.hints = (self.hints + 1).min(HINTS),
            (stage, Action::Finish(finished)) if stage == finished => self.finish(),
            (Stage::Debrief, Action::Replay(role)) => self.replay = role,
            _ => {}
        }
    }

    fn restart(&mut self, size: Size) {
        *self = Self::new(self.cast, size, Dice::new(self.dice.seed()));
    }

    fn click(&mut self, square: Square) {
        match self.stage {
            Stage::Warden if !self.is_person(Role::Warden) => {}
            Stage::Warden if self.tool == Tool::HideKey => self.key = square,
            Stage::Warden => self.start = self.start.turned(square),
            Stage::Flipper if self.is_person(Role::Flipper) => {
                self.flip = Some(square).filter(|_| self.flip != Some(square))
            }
            Stage::Guesser | Stage::Remote if self.is_person(Role::Guesser) => self.guess = Some(square),
            _ => {}
        }
    }

    fn finish(&mut self) {
        let [warden, flipper, guesser] = self.cast.map(|actor| actor == Actor::Person);
        if self.stage == Stage::Warden && !flipper {
            self.flip = Some(self.start.flip_for(self.key));
        }
        if self.stage == Stage::Guesser && !guesser {
            self.guess = Some(guess_from(&self.coins()));
        }
        self.refused = self.stage == Stage::Flipper && self.flip.is_none()
            || self.stage == Stage::Guesser && self.guess.is_none();
        self.stage = match self.stage {
            stage if self.refused => stage,
            Stage::Warden if warden && flipper => Stage::CoverForFlipper,
            // The only person is the guesser, who must not watch the flip.
            Stage::Warden if !warden && !flipper && guesser => Stage::Guesser,
            Stage::Warden | Stage::CoverForFlipper => Stage::Flipper,
            Stage::Flipper if guesser => Stage::CoverForGuesser,
            Stage::Flipper | Stage::CoverForGuesser => Stage::Guesser,
            Stage::Guesser => Stage::Debrief,
            Stage::Debrief | Stage::Remote => return self.restart(self.start.size()),
        };
    }
}
