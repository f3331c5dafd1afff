//! The move that a person has selected and not yet made.

use parity_core::nim::{IllegalMove, Move};

use super::Nim;
use crate::model::{game::Rules, typed::plain};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    GameOver,
    ComputersTurn,
    NoCount,
    NotWhole,
    Illegal(IllegalMove),
    /// The game does not allow that amount.
    NotAllowed,
    /// The game that was asked for has no exact solution.
    Unsolved,
}

impl Nim {
    /// The selected move, since Enter makes that one. If no count is entered, it is the move under the
    /// pointer.
    pub fn previewed(&self, pointed: Option<Move>) -> Option<Move> {
        match self.picked() {
            Err(Refusal::NoCount) => {
                pointed.filter(|&pointed| self.game.rules.after(&self.game.position(), pointed).is_some())
            }
            picked => picked.ok(),
        }
    }

    /// The selected move, or why it cannot be made.
    pub fn picked(&self) -> Result<Move, Refusal> {
        let position = self.game.position();
        if self.game.is_over() {
            return Err(Refusal::GameOver);
        }
        if self.game.awaits_computer() {
            return Err(Refusal::ComputersTurn);
        }
        let count = plain(&self.count);
        let digits = count.trim().trim_start_matches('-');
        let take = match count.trim() {
            "" => return Err(Refusal::NoCount),
            _ if !digits.bytes().all(|byte| byte.is_ascii_digit()) => return Err(Refusal::NotWhole),
            count if count != digits => 0,
            count => count.parse().unwrap_or(u16::MAX),
        };
        let chosen = Move { pile: self.pile, take };
        position.after(chosen).map_err(Refusal::Illegal)?;
        if self.game.rules.allows(take) { Ok(chosen) } else { Err(Refusal::NotAllowed) }
    }
}
