//! One round: who plays, what they have done, and whose turn it is.

use parity_core::{Board, Size, Square};

use crate::{
    groups::board::Tool,
    model::{dice::Dice, named},
};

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

/// The flipper's hints: the group counts, the checksum, the groups that differ, and the square.
pub const HINTS: u8 = 4;

/// The computer's guess. It is given the coins and nothing else.
fn guess_from(coins: &Board) -> Square {
    coins.checksum()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// Who plays each role, in the order of [`Role`].
    pub cast: [Actor; 3],
    pub stage: Stage,
    /// The board as the warden left it.
    pub start: Board,
    pub key: Square,
    pub flip: Option<Square>,
    pub guess: Option<Square>,
    pub hints: u8,
    pub tool: Tool,
    /// Whose part the debrief is showing.
    pub replay: Role,
    /// Whether the debrief shows its working. After a right guess it does so only when asked.
    pub is_explained: bool,
    /// Matches a link with the key and the flip that this tab keeps for it.
    pub(super) id: u32,
}

impl Round {
    pub(super) fn new(cast: [Actor; 3], size: Size, dice: &mut Dice) -> Self {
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
            is_explained: true,
            id: dice.seed() as u32,
        }
    }

    /// The next round, for the same players. It keeps the warden's tool.
    pub(super) fn next(&self, size: Size, dice: &mut Dice) -> Self {
        Self { tool: self.tool, ..Self::new(self.cast, size, dice) }
    }

    /// Whose turn it is.
    pub fn playing(&self) -> Role {
        match self.stage {
            Stage::Warden => Role::Warden,
            Stage::CoverForFlipper | Stage::Flipper | Stage::CoverForGuesser => Role::Flipper,
            Stage::Guesser | Stage::Debrief | Stage::Remote => Role::Guesser,
        }
    }

    pub fn is_person(&self, role: Role) -> bool {
        self.cast[role as usize] == Actor::Person
    }

    /// The coins as they lie now.
    pub fn coins(&self) -> Board {
        self.flip.map_or(self.start, |flip| self.start.turned(flip))
    }

    /// A bit for each group in which the flipper left the wrong parity.
    pub fn flipper_error(&self) -> u16 {
        (self.coins().checksum() ^ self.key).number()
    }

    /// A bit for each group that the guesser misread.
    pub fn guesser_error(&self) -> u16 {
        self.guess.map_or(0, |guess| (self.coins().checksum() ^ guess).number())
    }

    pub(super) fn click(&mut self, square: Square) {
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

    /// Ends the stage. Returns `false`, and stays there, if its flip or its guess is missing.
    pub(super) fn finish(&mut self) -> bool {
        let [warden, flipper, guesser] = self.cast.map(|actor| actor == Actor::Person);
        if self.stage == Stage::Warden && !flipper {
            self.flip = Some(self.start.flip_for(self.key));
        }
        if self.stage == Stage::Guesser && !guesser {
            self.guess = Some(guess_from(&self.coins()));
        }
        if self.stage == Stage::Guesser {
            self.is_explained = self.guess != Some(self.key);
        }
        self.stage = match self.stage {
            Stage::Flipper if self.flip.is_none() => return false,
            Stage::Guesser if self.guess.is_none() => return false,
            Stage::Warden if flipper => Stage::CoverForFlipper,
            // The only person is the guesser, who must not watch the flip.
            Stage::Warden if !warden && guesser => Stage::Guesser,
            Stage::Warden | Stage::CoverForFlipper => Stage::Flipper,
            Stage::Flipper if guesser => Stage::CoverForGuesser,
            Stage::Flipper | Stage::CoverForGuesser => Stage::Guesser,
            Stage::Guesser => Stage::Debrief,
            Stage::Debrief | Stage::Remote => self.stage,
        };
        true
    }
}
