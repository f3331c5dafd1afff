//! Until the debrief, the address never holds the key, the flip or the coins before the flip.
//! Those are kept with the tab, so Back finds the round as it is now, not as it was.

use parity_core::{Size, Square};

use super::{Actor, HINTS, Role, Stage, Trick};
use crate::{
    board::Tool,
    dice::Dice,
    link::{Link, LinkError, Named, Params, Problem},
    page::Screen,
    typed::coins::write_line,
};

/// The magic trick: the class sets the board, and the computer does the rest.
const USUAL_CAST: [Actor; 3] = [Actor::Person, Actor::Computer, Actor::Computer];
const SIZES: [&str; 6] = ["2", "4", "8", "16", "32", "64"];

impl Trick {
    pub fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        let round = params.number("round", 0, u32::MAX)?;
        let saved = Params::parse(params.saved());
        if round.is_some()
            && saved.number("round", 0, u32::MAX) == Ok(round)
            && let Ok(resumed) = Self::read(&saved, dice.clone())
        {
            return Ok(resumed);
        }
        Self::read(params, dice)
    }

    fn read(params: &Params, dice: Dice) -> Result<Self, LinkError> {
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
        let mut trick = Self::new(cast, size, dice);
        trick.round = params.number("round", 0, u32::MAX)?.unwrap_or(trick.round);
        let guess = params.square("guess", size)?;
        match (start, coins) {
            (Some(start), _) => {
                trick = Self {
                    start,
                    guess,
                    stage: params.choice("stage")?.unwrap_or(Stage::Warden),
                    key: params.square("key", size)?.unwrap_or(Square::ZERO),
                    flip: params.square("flip", size)?,
                    hints: params.number("hints", 0, HINTS.into())?.unwrap_or(0) as u8,
                    tool: params.choice("click")?.unwrap_or(Tool::Turn),
                    replay: params.choice("replay")?.unwrap_or(Role::Guesser),
                    ..trick
                };
                if !trick.is_consistent() {
                    return Err(params.refuse("stage", Problem::Contradiction));
                }
            }
            (None, Some(start)) => {
                trick = Self { start, guess, stage: Stage::Remote, cast: [Actor::Person; 3], ..trick }
            }
            (None, None) => {}
        }
        Ok(trick)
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

    fn write_cast(&self, link: &mut Link) {
        for &role in Role::ALL {
            link.unusual(role.name(), self.cast[role as usize], USUAL_CAST[role as usize]);
        }
        link.number("round", self.round);
    }

    fn write_whole(&self, link: &mut Link) {
        self.write_cast(link);
        link.choice("stage", self.stage)
            .text("start", &write_line(&self.start))
            .number("key", self.key)
            .optional("flip", self.flip)
            .optional("guess", self.guess)
            .optional("hints", Some(self.hints).filter(|&hints| hints > 0))
            .unusual("click", self.tool, Tool::Turn)
            .unusual("replay", self.replay, Role::Guesser);
    }

    pub fn link(&self) -> String {
        Link::written(Screen::Trick, |link| match self.stage {
            Stage::Debrief => self.write_whole(link),
            Stage::Remote => drop(link.text("coins", &write_line(&self.start)).optional("guess", self.guess)),
            _ => {
                self.write_cast(link);
                link.number("squares", self.start.size().count());
            }
        })
    }

    /// For the guesser's own device: the coins and nothing else.
    pub fn guesser_link(&self) -> String {
        Link::to(Screen::Trick).text("coins", &write_line(&self.coins())).finish()
    }

    /// Once the coin is turned, whoever is sent a link is a guesser.
    pub fn link_to_share(&self) -> String {
        if matches!(self.stage, Stage::CoverForGuesser | Stage::Guesser) {
            self.guesser_link()
        } else {
            self.link()
        }
    }

    pub fn saved(&self) -> Option<String> {
        (self.stage != Stage::Remote).then(|| Link::written(Screen::Trick, |link| self.write_whole(link)))
    }
}
