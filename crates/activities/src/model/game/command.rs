//! What can be done in any game, besides a move.

use super::{First, Game, Opponent, Rules, Terms};
use crate::model::{Change, UNDO_LIMIT, dice::Dice};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Does nothing unless it is the computer's turn.
    ComputerMoves,
    /// Replays the game up to this many moves. 0 restarts it.
    Rewind(usize),
    /// Starts the game again, so that the person can win it.
    Rematch,
    /// The same, against the next level of the computer.
    MoveUp,
    Opponent(Opponent),
    First(First),
}

impl Command {
    /// Whether play starts again, so that a review should close.
    pub fn restarts_play(self) -> bool {
        matches!(self, Self::Rewind(_) | Self::Rematch | Self::MoveUp)
    }
}

impl<R: Rules> Game<R> {
    pub fn after_command(&self, command: Command, dice: &mut Dice) -> Self {
        match command {
            Command::ComputerMoves => {
                let mut game = self.clone();
                if self.awaits_computer() {
                    game.moves.extend(self.opponent.choose(&self.rules, &self.position(), self.rule, dice));
                }
                game
            }
            Command::Rewind(moves) => self.rewound(moves),
            Command::Rematch => self.rematch(),
            Command::MoveUp => {
                let opponent = self.opponent.better().unwrap_or(self.opponent);
                Self { opponent, first: First::You, ..self.rewound(0) }.rematch()
            }
            Command::Opponent(opponent) => self.under(Terms { opponent, ..self.terms() }),
            Command::First(first) => Self { first, ..self.rewound(0) },
        }
    }

    /// One Undo takes back the computer's reply together with the move that it answered.
    pub fn change_since(&self, before: &Self) -> Change {
        let is_reply = before.awaits_computer() && self.moves.len() == before.moves.len() + 1;
        if is_reply { Change::SameEntry } else { Change::NewEntry }
    }

    /// The game at each earlier turn of a person, so that the moves in a link can be undone.
    pub fn earlier_turns(&self) -> Vec<Self> {
        let turns = (0..self.moves.len()).rev().map(|moves| self.after_moves(moves));
        let mut games: Vec<Self> = turns.filter(|game| !game.awaits_computer()).take(UNDO_LIMIT).collect();
        games.reverse();
        games
    }
}
