use parity_core::{
    Board, Square,
    nim::{Position, Rule},
};

use super::{First, Game, Nim, Opponent, PRESETS, Panel, Reveal, game::read_moves, write_move};
use crate::{
    dice::Dice,
    link::{Link, LinkError, Params, Problem},
    page::Screen,
    typed::{coins, piles},
};

impl Nim {
    pub fn open(params: &Params, dice: Dice) -> Result<Self, LinkError> {
        let typed = params.read("piles", |text| piles::read(text).map_err(Problem::Piles))?;
        let start = typed.or(Position::new(PRESETS[0])).expect("the first preset is a position");
        let game = Game {
            start,
            moves: params.read("moves", |text| read_moves(text, start))?.unwrap_or_default(),
            rule: params.choice("rule")?.unwrap_or(Rule::LastWins),
            opponent: params.choice("opponent")?.unwrap_or(Opponent::None),
            first: params.choice("first")?.unwrap_or(First::You),
        };
        Ok(Self {
            panel: params.choice("panel")?.unwrap_or(Panel::Table),
            source: params.board("from")?,
            ..Self::new(&game, params.choice("reveal")?.unwrap_or(Reveal::Tokens), dice)
        })
    }

    pub fn link(&self) -> String {
        let game = self.game();
        let moves: Vec<String> = game.moves.iter().copied().map(write_move).collect();
        Link::to(Screen::Nim)
            .text("piles", &piles::write(&game.start, ","))
            .optional("moves", (!moves.is_empty()).then(|| moves.join(",")))
            .choice("rule", game.rule)
            .unusual("opponent", game.opponent, Opponent::None)
            .unusual("first", game.first, First::You)
            .choice("reveal", self.reveal)
            .unusual("panel", self.panel, Panel::Table)
            .optional("from", self.source().as_ref().map(coins::write_line))
            .finish()
    }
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
    let game = Game::new(playable_piles(board)?);
    Some(Nim { source: Some(*board), ..Nim::new(&game, Reveal::Sum, Dice::new(0)) }.link())
}
