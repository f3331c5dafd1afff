//! A game in progress, with its undo steps and its computer.

use super::{First, Game, Opponent, Rules, Terms};
use crate::kit::{
    dice::Dice,
    history::{History, UNDO_LIMIT},
};

/// What can be done in any game, besides a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    /// Carries the ticket of the game that the computer was looking at.
    ComputerMoves(u64),
    /// Replays the game up to this many moves. 0 restarts it.
    Rewind(usize),
    /// Starts the game again, so that the person can win it.
    Rematch,
    /// The same, against the next level of the computer.
    MoveUp,
    Opponent(Opponent),
    First(First),
    Undo,
    Redo,
}

impl Command {
    /// Whether it sets the players off again, so that a review should close.
    pub fn plays_on(self) -> bool {
        matches!(self, Self::Rewind(_) | Self::Rematch | Self::MoveUp)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Play<R: Rules> {
    pub history: History<Game<R>>,
    /// Changes whenever the game does, so that a delayed move cannot land on another game.
    pub ticket: u64,
    pub dice: Dice,
}

impl<R: Rules> Play<R> {
    /// The game's moves can be undone, back to each turn of a person.
    pub fn new(game: &Game<R>, mut dice: Dice) -> Self {
        let mut history = History::new(game.as_it_stood(game.moves.len().saturating_sub(2 * UNDO_LIMIT)));
        for moves in history.now().moves.len() + 1..=game.moves.len() {
            let record = if history.now().awaits_computer() { History::amend } else { History::push };
            record(&mut history, game.as_it_stood(moves));
        }
        Self { history, ticket: dice.seed(), dice }
    }

    pub fn game(&self) -> &Game<R> {
        self.history.now()
    }

    fn change(&mut self, change: impl FnOnce(&mut History<Game<R>>)) {
        let before = self.game().clone();
        change(&mut self.history);
        if *self.game() != before {
            self.ticket = self.dice.seed();
        }
    }

    /// Moves on to `game`, as one step to undo.
    pub fn set(&mut self, game: Game<R>) {
        self.change(|history| history.push(game));
    }

    pub fn obey(&mut self, command: Command) {
        let game = self.game().clone();
        match command {
            Command::ComputerMoves(ticket) if ticket == self.ticket && game.awaits_computer() => {
                let reply = game.opponent.choose(&game.rules, &game.position(), game.rule, &mut self.dice);
                if let Some(reply) = reply {
                    // One undo takes back the reply together with the move that it answered.
                    self.change(|history| history.amend(game.with_move(reply)));
                }
            }
            Command::ComputerMoves(_) => {}
            Command::Rewind(moves) => self.set(game.rewound(moves)),
            Command::Rematch => self.set(game.rematch()),
            Command::MoveUp => {
                let opponent = game.opponent.better().unwrap_or(game.opponent);
                self.set(Game { opponent, first: First::You, ..game.rewound(0) }.rematch());
            }
            Command::Opponent(opponent) => self.set(game.under(Terms { opponent, ..game.terms() })),
            Command::First(first) => self.set(Game { first, ..game.rewound(0) }),
            Command::Undo => self.change(History::undo),
            Command::Redo => self.change(History::redo),
        }
    }
}
