use parity_core::{Board, Square, nim::Position};

use super::{Game, Limit, Nim, PRESETS, Panel, Reveal, Strip, strip::LONGEST_STRIP};
use crate::kit::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params, Problem},
    typed::{coins, piles},
};

impl Nim {
    pub(super) fn read_link(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        let game = read_game(params)?;
        let small_number = |name| params.number(name, 0, u32::from(LONGEST_STRIP) + 1);
        let built = small_number("built")?.unwrap_or(0) as u16;
        let slip = small_number("value")?.map(|value| value as u16);
        if slip == Some(game.rules.value(built)) {
            return Err(params.refuse("value", Problem::Contradiction));
        }
        Ok(Self {
            panel: params.choice("panel")?.unwrap_or(Panel::Table),
            strip: Strip { built, slip },
            is_testing: params.switch("testing")?,
            source: params.board("from")?,
            ..Self::new(&game, params.choice("reveal")?.unwrap_or(Reveal::Tokens), dice)
        })
    }

    pub(super) fn write_link(&self) -> String {
        link_to(self.game())
            .choice("reveal", self.reveal)
            .unusual("panel", self.panel, Panel::Table)
            .optional("built", Some(self.strip.built).filter(|&built| built > 0))
            .optional("value", self.strip.slip)
            .switch("testing", self.is_testing)
            .optional("from", self.source().as_ref().map(coins::write_line))
            .finish()
    }
}

fn read_game(params: &Params) -> Result<Game, LinkError> {
    let typed = params.read("piles", |text| piles::read(text).map_err(Problem::Piles))?;
    let start = typed.or(Position::new(PRESETS[0])).expect("the first preset is a position");
    Game::read(params, Limit::read(params, "take")?, start)
}

pub fn link_to(game: &Game) -> Link {
    let mut link = Link::to(Nim::NAME);
    link.text("piles", &piles::write(&game.start, ","));
    game.rules.write(&mut link);
    game.write(&mut link);
    link
}

/// A pile for each head, as large as its square's number.
pub fn heads_as_piles(board: &Board) -> Option<Position> {
    Position::new(&board.heads().map(Square::number).collect::<Vec<_>>())
}

pub(super) fn playable_piles(board: &Board) -> Option<Position> {
    let is_small = usize::from(board.size().count()) <= Position::MOST_PILES;
    is_small.then(|| heads_as_piles(board))?.filter(|position| !position.is_over())
}

/// The bridge from a chessboard to Nim.
pub fn link_from_board(board: &Board) -> Option<String> {
    let game = Game::new(Limit::None, playable_piles(board)?);
    Some(Nim { source: Some(*board), ..Nim::new(&game, Reveal::Sum, Dice::new(0)) }.link())
}

/// An undo step is written as the link that opens it.
pub(super) fn write_step(game: &Game) -> String {
    link_to(game).finish()
}

pub(super) fn read_step(link: &str) -> Option<Game> {
    read_game(&Params::parse(link)).ok()
}
