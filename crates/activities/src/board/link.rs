use parity_core::{Group, Size, Square};

use super::{Chessboard, Puzzle, View};
use crate::kit::{
    Activity,
    dice::Dice,
    link::{Link, LinkError, Params, Problem},
    typed::coins,
};

impl Chessboard {
    pub(super) fn read_link(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let mut puzzle = match params.board("coins")? {
            Some(board) => Puzzle::new(board, Square::ZERO),
            None => Puzzle::random(Size::CHESSBOARD, &mut dice),
        };
        let size = puzzle.board.size();
        puzzle.key = params.square("key", size)?.unwrap_or(puzzle.key);
        puzzle.flipped = params.square("flipped", size)?;
        if puzzle.flipped.is_some() && puzzle.board.checksum() != puzzle.key {
            return Err(params.refuse("flipped", Problem::Contradiction));
        }
        let usual = View::default();
        let view = View {
            reveal: params.choice("reveal")?.unwrap_or(usual.reveal),
            labels: params.choice("labels")?.unwrap_or(usual.labels),
            method: params.choice("method")?.unwrap_or(usual.method),
            tool: params.choice("click")?.unwrap_or(usual.tool),
            group: params.group("group", size)?,
            xored: params.number("xored", 0, puzzle.board.heads().count() as u32)?.map(|done| done as u16),
        };
        Ok(Self::new(puzzle, view, dice))
    }

    pub(super) fn write_link(&self) -> String {
        let (puzzle, view, usual) = (self.puzzle(), self.view, View::default());
        Link::to(Self::NAME)
            .text("coins", &coins::write_line(&puzzle.board))
            .number("key", puzzle.key)
            .choice("reveal", view.reveal)
            .optional("flipped", puzzle.flipped)
            .unusual("labels", view.labels, usual.labels)
            .unusual("method", view.method, usual.method)
            .unusual("click", view.tool, usual.tool)
            .optional("group", view.group.map(Group::value))
            .optional("xored", view.xored)
            .finish()
    }
}

/// An undo step is written as the link that opens it.
pub(super) fn write_step(puzzle: &Puzzle) -> String {
    Chessboard::new(*puzzle, View::default(), Dice::new(0)).link()
}

pub(super) fn read_step(link: &str) -> Option<Puzzle> {
    Some(*Chessboard::open(&Params::parse(link), Dice::new(0)).ok()?.puzzle())
}
