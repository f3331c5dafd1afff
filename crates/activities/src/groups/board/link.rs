//! The chessboard's link.

use parity_core::{Board, Group, Size, Square};

use super::{Chessboard, Method, Position, Reveal, Tool, View};
use crate::model::{
    Activity,
    dice::Dice,
    layout::Labels,
    link::{Link, LinkError, Params, Problem, parameters},
};

parameters! {
    COINS: Board = "coins",
    KEY: Square = "key",
    REVEAL: Reveal = "reveal",
    LABELS: Labels = "labels",
    GROUP: Group = "group",
    METHOD: Method = "method",
    XORED: u16 = "xored",
    CLICK: Tool = "click",
    FLIPPED: Square = "flipped",
}

impl Chessboard {
    pub(super) fn read_link(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut position = match params.board(param::COINS)? {
            Some(board) => Position::new(board, Square::ZERO),
            None => Position::random(Size::CHESSBOARD, dice),
        };
        let size = position.board.size();
        position.key = params.square(param::KEY, size)?.unwrap_or(position.key);
        position.flipped = params.square(param::FLIPPED, size)?;
        if position.flipped.is_some() && position.board.checksum() != position.key {
            return Err(params.refuse(param::FLIPPED, Problem::Contradiction));
        }
        let usual = View::default();
        let view = View {
            reveal: params.choice(param::REVEAL)?.unwrap_or(usual.reveal),
            labels: params.choice(param::LABELS)?.unwrap_or(usual.labels),
            method: params.choice(param::METHOD)?.unwrap_or(usual.method),
            tool: params.choice(param::CLICK)?.unwrap_or(usual.tool),
            group: params.group(param::GROUP, size)?,
            xored: params.number(param::XORED, 0..=position.board.heads().count() as u16)?,
        };
        Ok(Self::new(position, view))
    }

    pub(super) fn write_link(&self) -> String {
        let (position, view, usual) = (self.position, self.view, View::default());
        Link::to(Self::NAME)
            .set(param::COINS, position.board)
            .set(param::KEY, position.key)
            .set(param::REVEAL, view.reveal)
            .optional(param::FLIPPED, position.flipped)
            .unusual(param::LABELS, view.labels, usual.labels)
            .unusual(param::METHOD, view.method, usual.method)
            .unusual(param::CLICK, view.tool, usual.tool)
            .optional(param::GROUP, view.group)
            .optional(param::XORED, view.xored)
            .finish()
    }
}
