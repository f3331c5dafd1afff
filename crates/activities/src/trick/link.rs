//! Until the debrief, the address never holds the key, the flip or the coins before the flip.
//! Those are kept with the tab, so Back finds the round as it is now, not as it was.

use parity_core::{Size, Square};

use super::{Actor, HINTS, Role, Round, Stage, Trick};
use crate::{
    board::Tool,
    kit::{
        Activity,
        dice::Dice,
        link::{Link, LinkError, Named, Params, Problem, Shown},
        typed::coins::write_line,
    },
};

/// The magic trick: the class sets the board, and the computer does the rest.
const USUAL_CAST: [Actor; 3] = [Actor::Person, Actor::Computer, Actor::Computer];
const SIZES: [&str; 6] = ["2", "4", "8", "16", "32", "64"];

impl Round {
    pub(super) fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut cast = USUAL_CAST;
        for &role in Role::ALL {
            cast[role as usize] = params.choice(role.name())?.unwrap_or(cast[role as usize]);
        }
        let (start, coins) = (params.board("start")?, params.board("coins")?);
        let asked_size = params.one_of("squares", &SIZES)?.and_then(|index| Size::all().nth(index));
        let size = start.or(coins).map(|board| board.size()).or(asked_size).unwrap_or(Size::CHESSBOARD);
        if size > Size::CHESSBOARD {
            return Err(
                params.refuse(if start.is_some() { "start" } else { "coins" }, Problem::Contradiction)
            );
        }
        let mut round = Self::new(cast, size, dice);
        round.id = params.number("round", 0, u32::MAX)?.unwrap_or(round.id);
        round.tool = params.choice("click")?.unwrap_or(Tool::Turn);
        let guess = params.square("guess", size)?;
        match (start, coins) {
            (Some(start), _) => {
                round = Self {
                    start,
                    guess,
                    stage: params.choice("stage")?.unwrap_or(Stage::Warden),
                    key: params.square("key", size)?.unwrap_or(Square::ZERO),
                    flip: params.square("flip", size)?,
                    hints: params.number("hints", 0, HINTS.into())?.unwrap_or(0) as u8,
                    is_explained: params.choice("reveal")? != Some(Shown::None),
                    replay: params.choice("replay")?.unwrap_or(Role::Guesser),
                    ..round
                };
                if !round.is_consistent() {
                    return Err(params.refuse("stage", Problem::Contradiction));
                }
            }
            (None, Some(start)) => {
                round = Self { start, guess, stage: Stage::Remote, cast: [Actor::Person; 3], ..round }
            }
            (None, None) => {}
        }
        Ok(round)
    }

    fn is_consistent(&self) -> bool {
        match (self.stage, self.flip.is_some(), self.guess.is_some()) {
            (Stage::Warden | Stage::CoverForFlipper, flipped, guessed) => !flipped && !guessed,
            (Stage::Flipper, flipped, guessed) => (flipped || self.is_person(Role::Flipper)) && !guessed,
            (Stage::CoverForGuesser | Stage::Guesser, flipped, _) => flipped,
            (Stage::Debrief, flipped, guessed) => flipped && guessed,
            (Stage::Remote, ..) => false,
        }
    }

    fn write_cast(&self, link: &mut Link, with_id: bool) {
        for &role in Role::ALL {
            link.unusual(role.name(), self.cast[role as usize], USUAL_CAST[role as usize]);
        }
        link.optional("round", with_id.then_some(self.id));
    }

    fn write_whole(&self, link: &mut Link, with_id: bool) {
        self.write_cast(link, with_id);
        link.choice("stage", self.stage)
            .text("start", &write_line(&self.start))
            .number("key", self.key)
            .optional("flip", self.flip)
            .optional("guess", self.guess)
            .optional("hints", Some(self.hints).filter(|&hints| hints > 0))
            .unusual("click", self.tool, Tool::Turn)
            .unusual("replay", self.replay, Role::Guesser)
            .optional("reveal", (!self.is_explained).then_some(Shown::None.name()));
    }

    pub(super) fn link(&self, with_id: bool) -> String {
        Link::written(Trick::NAME, |link| match self.stage {
            Stage::Debrief => self.write_whole(link, with_id),
            Stage::Remote => {
                link.text("coins", &write_line(&self.start)).optional("guess", self.guess);
            }
            _ => {
                self.write_cast(link, with_id);
                link.number("squares", self.start.size().count());
            }
        })
    }

    /// For the guesser's own device: the coins and nothing else.
    pub fn guesser_link(&self) -> String {
        Link::to(Trick::NAME).text("coins", &write_line(&self.coins())).finish()
    }
}

/// An undo step is written with its secrets.
pub(super) fn write_step(round: &Round) -> String {
    match round.stage {
        Stage::Remote => format!("{}&round={}", round.link(true), round.id),
        _ => Link::written(Trick::NAME, |link| round.write_whole(link, true)),
    }
}

pub(super) fn read_step(link: &str) -> Option<Round> {
    Round::read(&Params::parse(link), &mut Dice::new(0)).ok()
}
