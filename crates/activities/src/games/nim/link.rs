//! Nim's link.

use parity_core::{Board, nim::Position};

use super::{Game, Limit, Nim, PRESETS, Panel, Reveal, Strip, strip::LONGEST_STRIP};
use crate::model::{
    Activity,
    link::{Link, LinkError, Params, Problem, parameters},
    piles::heads_as_piles,
    typed::piles,
};

parameters! {
    PILES: String = "piles",
    TAKE: String = "take",
    REVEAL: Reveal = "reveal",
    PANEL: Panel = "panel",
    BUILT: u16 = "built",
    VALUE: u16 = "value",
    TESTING: bool = "testing",
    FROM: Board = "from",
}

impl Nim {
    pub(super) fn read_link(params: &Params) -> Result<Self, LinkError> {
        let game = read_game(params)?;
        let small_number = |param| params.number(param, 0..=LONGEST_STRIP + 1);
        let built = small_number(param::BUILT)?.unwrap_or(0);
        let slip = small_number(param::VALUE)?;
        if slip == Some(game.rules.value(built)) {
            return Err(params.refuse(param::VALUE, Problem::Contradiction));
        }
        Ok(Self {
            panel: params.choice(param::PANEL)?.unwrap_or(Panel::Table),
            strip: Strip { built, slip },
            is_testing: params.switch(param::TESTING)?,
            source: params.board(param::FROM)?,
            ..Self::new(game, params.choice(param::REVEAL)?.unwrap_or(Reveal::Tokens))
        })
    }

    pub(super) fn write_link(&self) -> String {
        link_to(self.game())
            .set(param::REVEAL, self.reveal)
            .unusual(param::PANEL, self.panel, Panel::Table)
            .optional(param::BUILT, Some(self.strip.built).filter(|&built| built > 0))
            .optional(param::VALUE, self.strip.slip)
            .switch(param::TESTING, self.is_testing)
            .optional(param::FROM, self.source())
            .finish()
    }
}

pub(crate) fn read_game(params: &Params) -> Result<Game, LinkError> {
    let typed = params.read(param::PILES, |text| piles::read(text).map_err(Problem::Piles))?;
    let start = typed.or(Position::new(PRESETS[0])).expect("the first preset is a position");
    Game::read(params, Limit::read(params, param::TAKE)?, start)
}

/// The link to a game that tests a claim from the pupil's chart.
pub fn link_to_test(game: &Game) -> String {
    link_to(game).switch(param::TESTING, true).finish()
}

fn link_to(game: &Game) -> Link {
    let mut link = Link::to(Nim::NAME);
    link.text(param::PILES, &piles::write(&game.start, ","));
    game.rules.write(&mut link, param::TAKE);
    game.write(&mut link);
    link
}

pub(super) fn playable_piles(board: &Board) -> Option<Position> {
    let is_small = usize::from(board.size().count()) <= Position::MOST_PILES;
    is_small.then(|| heads_as_piles(board))?.filter(|position| !position.is_over())
}

/// The link to Nim with a pile for each head. Returns `None` if the board is too large or gives no tokens.
pub fn link_from_board(board: &Board) -> Option<String> {
    let game = Game::new(Limit::None, playable_piles(board)?);
    Some(Nim { source: Some(*board), ..Nim::new(game, Reveal::Sum) }.link())
}
