//! The path's opening: the pupil invents a code for two coins, and the warden tries to beat it.

use parity_core::{
    Board,
    strategy::{Rule, Strategy},
};

use super::link::param;
use crate::model::{
    link::{Link, LinkError, Params, Shown},
    meanings,
};

/// A board of two coins, as a number whose bit `s` is set when square `s` shows heads.
pub type Corner = u8;

pub fn faces(corner: Corner) -> [bool; 2] {
    [corner & 1 != 0, corner & 2 != 0]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Sends the guesser to this square on seeing this board.
    Choose(Corner, u8),
    Test,
    Tell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Some board has no square yet.
    Unfinished,
    /// From this board, neither flip sends the guesser to this key.
    Beaten { corner: Corner, key: u8 },
    /// A code that works depends on just one square's coin.
    Works { reads: u8 },
    /// The pupil asked for the path's own code.
    Told,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invention {
    pub code: Strategy,
    is_tested: bool,
    is_told: bool,
}

impl Default for Invention {
    fn default() -> Self {
        Self {
            code: Strategy::blank(2).expect("two squares have strategies"),
            is_tested: false,
            is_told: false,
        }
    }
}

impl Invention {
    /// The code that the rest of the path uses: each board means its own number.
    fn told() -> Self {
        let blank = Self::default().code;
        let code = blank.corners().fold(blank, |code, corner| {
            code.with(corner, Board::from_faces(&faces(corner)).map(|board| board.checksum().number() as u8))
        });
        Self { code, is_tested: false, is_told: true }
    }

    /// Returns `None` until the code is tested or told.
    pub fn verdict(&self) -> Option<Verdict> {
        let code = &self.code;
        Some(match code.defeats(Rule::MustFlip).next() {
            _ if self.is_told => Verdict::Told,
            _ if !self.is_tested => return None,
            _ if code.corners().any(|corner| code.meaning(corner).is_none()) => Verdict::Unfinished,
            Some((corner, key)) => Verdict::Beaten { corner, key },
            None => Verdict::Works { reads: u8::from(code.meaning(0) == code.meaning(1)) },
        })
    }

    /// Whether one flip from `corner` can signal either square. It is `None` while that depends on a blank.
    pub fn wins_from(&self, corner: Corner) -> Option<bool> {
        let wins = (0..2).all(|key| self.code.reply(corner, key, Rule::MustFlip).is_some());
        (wins || !self.code.can_still_win_from(corner, Rule::MustFlip)).then_some(wins)
    }

    pub fn is_passed(&self) -> bool {
        matches!(self.verdict(), Some(Verdict::Works { .. }))
    }

    pub fn is_done(&self) -> bool {
        self.is_told || self.is_passed()
    }

    pub(super) fn reduce(&mut self, action: Action) {
        match action {
            Action::Choose(corner, square) if self.code.meaning(corner) != Some(square) => {
                *self = Self { code: self.code.with(corner, Some(square)), ..Self::default() };
            }
            Action::Test if !self.is_told => self.is_tested = true,
            Action::Tell => *self = Self::told(),
            Action::Choose(..) | Action::Test => {}
        }
    }

    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        if params.choice(param::REVEAL)? == Some(Shown::All) {
            return Ok(Self::told());
        }
        let code =
            params.read(param::MEANINGS, |text| meanings::read(text, 2))?.unwrap_or(Self::default().code);
        Ok(Self { code, is_tested: params.switch(param::TESTED)?, is_told: false })
    }

    pub(super) fn write(&self, link: &mut Link) {
        if self.is_told {
            link.set(param::REVEAL, Shown::All);
        } else {
            link.unusual(
                param::MEANINGS,
                meanings::write(&self.code),
                meanings::write(&Self::default().code),
            )
            .switch(param::TESTED, self.is_tested);
        }
    }
}
