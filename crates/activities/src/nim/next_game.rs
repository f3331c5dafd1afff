//! The game to offer when one has ended.

use parity_core::nim::{Position, Rule};

use super::{First, Game, Opponent, Player};

/// Each has more tokens than the one before.
const LADDER: [&[u16]; 4] = [&[3, 5, 7], &[2, 5, 6, 7], &[4, 7, 9, 13], &[5, 9, 11, 12, 14]];

/// The one thing that makes the next game harder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harder {
    Opponent(Opponent),
    Piles(Position),
    LastLoses,
}

impl Game {
    /// Whether the computer could force a win before any move was made.
    pub fn favoured_computer(&self) -> bool {
        Self { moves: Vec::new(), earlier: Vec::new(), ..*self }.favourite() == Player::Computer
    }

    /// The same game from its start, with the first move swapped if the person could not otherwise win.
    pub fn rematch(&self) -> Self {
        let first = match (self.favoured_computer(), self.first) {
            (false, first) => first,
            (true, First::You) => First::Computer,
            (true, First::Computer) => First::You,
        };
        Self { first, ..self.rewound(0) }
    }

    /// A better opponent, then larger piles, and then the other rule.
    pub fn harder(&self) -> Option<Harder> {
        let tokens = |piles: &[u16]| piles.iter().sum::<u16>();
        let larger = LADDER.into_iter().find(|piles| tokens(piles) > tokens(self.start.piles()));
        match (self.opponent, larger.and_then(Position::new)) {
            (Opponent::Easy, _) => Some(Harder::Opponent(Opponent::Medium)),
            (Opponent::Medium, _) => Some(Harder::Opponent(Opponent::Perfect)),
            (_, Some(piles)) => Some(Harder::Piles(piles)),
            (_, None) => (self.rule == Rule::LastWins).then_some(Harder::LastLoses),
        }
    }

    /// That game, which the person can always win.
    pub(super) fn made(&self, harder: Harder) -> Self {
        let mut next = Self { first: First::You, ..self.rewound(0) };
        match harder {
            Harder::Opponent(opponent) => next.opponent = opponent,
            Harder::Piles(start) => next.start = start,
            Harder::LastLoses => next.rule = Rule::LastLoses,
        }
        next.rematch()
    }
}
