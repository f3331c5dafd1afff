//! Until the debrief (the last stage), the address never holds the key, the flip or the coins before the
//! flip. Those are kept with the tab, so Back finds the round as it is now, not as it was.

use parity_core::{Board, Size, Square};

use super::{Actor, HINTS, Role, Round, Stage, Trick};
use crate::{
    groups::board::Tool,
    model::{
        Activity, Named,
        dice::Dice,
        link::{Link, LinkError, Param, Params, Problem, Shown, parameters},
    },
};

parameters! {
    WARDEN: Actor = "warden",
    FLIPPER: Actor = "flipper",
    GUESSER: Actor = "guesser",
    SQUARES: u16 = "squares",
    COINS: Board = "coins",
    GUESS: Square = "guess",
    ROUND: u32 = "round",
    STAGE: Stage = "stage",
    START: Board = "start",
    KEY: Square = "key",
    FLIP: Square = "flip",
    HINTS: u8 = "hints",
    CLICK: Tool = "click",
    REPLAY: Role = "replay",
    REVEAL: Shown = "reveal",
}

/// The magic trick: the class sets the board, and the computer does the rest.
const USUAL_CAST: [Actor; 3] = [Actor::Person, Actor::Computer, Actor::Computer];
/// In the order of [`Role`].
const ROLES: [Param<Actor>; 3] = [param::WARDEN, param::FLIPPER, param::GUESSER];
const SIZES: [&str; 6] = ["2", "4", "8", "16", "32", "64"];

impl Round {
    pub(super) fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut cast = USUAL_CAST;
        for &role in Role::ALL {
            cast[role as usize] = params.choice(ROLES[role as usize])?.unwrap_or(cast[role as usize]);
        }
        let (start, coins) = (params.board(param::START)?, params.board(param::COINS)?);
        let asked_size = params.one_of(param::SQUARES, &SIZES)?.and_then(|index| Size::all().nth(index));
        let size = start.or(coins).map(|board| board.size()).or(asked_size).unwrap_or(Size::CHESSBOARD);
        if size > Size::CHESSBOARD {
            return Err(params
                .refuse(if start.is_some() { param::START } else { param::COINS }, Problem::Contradiction));
        }
        let mut round = Self::new(cast, size, dice);
        round.id = params.number(param::ROUND, 0..=u32::MAX)?.unwrap_or(round.id);
        round.tool = params.choice(param::CLICK)?.unwrap_or(Tool::Turn);
        let guess = params.square(param::GUESS, size)?;
        match (start, coins) {
            (Some(start), _) => {
                round = Self {
                    start,
                    guess,
                    stage: params.choice(param::STAGE)?.unwrap_or(Stage::Warden),
                    key: params.square(param::KEY, size)?.unwrap_or(Square::ZERO),
                    flip: params.square(param::FLIP, size)?,
                    hints: params.number(param::HINTS, 0..=HINTS)?.unwrap_or(0),
                    is_explained: params.choice(param::REVEAL)? != Some(Shown::None),
                    replay: params.choice(param::REPLAY)?.unwrap_or(Role::Guesser),
                    ..round
                };
                if !round.is_consistent() {
                    return Err(params.refuse(param::STAGE, Problem::Contradiction));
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
            link.unusual(ROLES[role as usize], self.cast[role as usize], USUAL_CAST[role as usize]);
        }
        link.optional(param::ROUND, with_id.then_some(self.id));
    }

    fn write_whole(&self, link: &mut Link, with_id: bool) {
        self.write_cast(link, with_id);
        link.set(param::STAGE, self.stage)
            .set(param::START, self.start)
            .set(param::KEY, self.key)
            .optional(param::FLIP, self.flip)
            .optional(param::GUESS, self.guess)
            .optional(param::HINTS, Some(self.hints).filter(|&hints| hints > 0))
            .unusual(param::CLICK, self.tool, Tool::Turn)
            .unusual(param::REPLAY, self.replay, Role::Guesser)
            .optional(param::REVEAL, (!self.is_explained).then_some(Shown::None));
    }

    pub(super) fn link(&self, with_id: bool) -> String {
        Link::written(Trick::NAME, |link| match self.stage {
            Stage::Debrief => self.write_whole(link, with_id),
            Stage::Remote => {
                link.set(param::COINS, self.start).optional(param::GUESS, self.guess);
            }
            _ => {
                self.write_cast(link, with_id);
                link.set(param::SQUARES, self.start.size().count());
            }
        })
    }

    /// For the guesser's own device: the coins and nothing else.
    pub fn guesser_link(&self) -> String {
        Link::to(Trick::NAME).set(param::COINS, self.coins()).finish()
    }

    /// For the tab's memory.
    pub(super) fn link_with_secrets(&self) -> String {
        Link::written(Trick::NAME, |link| match self.stage {
            Stage::Remote => {
                link.set(param::COINS, self.start)
                    .optional(param::GUESS, self.guess)
                    .set(param::ROUND, self.id);
            }
            _ => self.write_whole(link, true),
        })
    }
}
