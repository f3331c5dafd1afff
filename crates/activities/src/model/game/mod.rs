//! What every two-player game shares: its record, the computer and the link.

mod command;
pub(crate) mod link;
mod opponent;
mod record;

use std::fmt::Debug;

use parity_core::nim::Rule;

pub use self::{
    command::Command,
    opponent::Opponent,
    record::{First, Game, Player, Terms, Turn},
};
use super::link::Problem;

/// The moves of one game, and what the core says of them.
pub trait Rules: Clone + Debug + Eq + 'static {
    /// Why a link is refused if [`Rules::solves`] returns `false`.
    const UNSOLVED: Problem;

    type Position: Copy + Debug + Eq;
    type Move: Copy + Debug + Eq;

    /// Returns `None` if the move is illegal.
    fn after(&self, position: &Self::Position, made: Self::Move) -> Option<Self::Position>;

    fn moves(&self, position: &Self::Position) -> Vec<Self::Move>;

    fn is_over(&self, position: &Self::Position) -> bool;

    /// Whether the next two methods can answer for every game from `start`. If not, it is never played.
    fn solves(&self, start: &Self::Position, rule: Rule) -> bool;

    fn mover_wins(&self, position: &Self::Position, rule: Rule) -> bool;

    fn winning_moves(&self, position: &Self::Position, rule: Rule) -> Vec<Self::Move>;

    /// How many piles or heads are still in play.
    fn parts_left(&self, position: &Self::Position) -> usize;

    /// Whether a move keeps the game long. The computer prefers these when it cannot win.
    fn is_stalling(&self, position: &Self::Position, made: Self::Move) -> bool;

    /// A move as a link has it, with no comma.
    fn write_move(made: Self::Move) -> String;

    fn read_move(text: &str) -> Option<Self::Move>;
}
