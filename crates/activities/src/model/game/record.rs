//! One game: how it was set up, and the moves so far.

use parity_core::nim::Rule;

use super::{Opponent, Rules};
use crate::model::{Named, named};

impl Named for Rule {
    const ALL: &'static [Self] = &[Self::LastWins, Self::LastLoses];
    const NAMES: &'static [&'static str] = &["last-wins", "last-loses"];
}

named! {
    pub enum First { You = "you", Computer = "computer" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    One,
    Two,
    You,
    Computer,
}

/// What may be changed in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rule: Rule,
    pub opponent: Opponent,
}

/// A move that was made, with what the review shows about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn<R: Rules> {
    pub player: Player,
    /// The rule when it was made.
    pub rule: Rule,
    pub before: R::Position,
    pub made: R::Move,
    pub after: R::Position,
    /// The mover could force a win before this move, and the opponent can after it.
    pub missed_win: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<R: Rules> {
    pub rules: R,
    pub start: R::Position,
    /// Each is legal after those before it.
    pub moves: Vec<R::Move>,
    pub rule: Rule,
    pub opponent: Opponent,
    pub first: First,
    /// The terms of each move up to the last that was made under other terms than the present ones.
    pub earlier: Vec<Terms>,
}

impl<R: Rules> Game<R> {
    pub fn new(rules: R, start: R::Position) -> Self {
        Self {
            rules,
            start,
            moves: Vec::new(),
            rule: Rule::LastWins,
            opponent: Opponent::None,
            first: First::You,
            earlier: Vec::new(),
        }
    }

    pub fn position(&self) -> R::Position {
        self.moves.iter().fold(self.start, |position, &made| {
            self.rules.after(&position, made).expect("the moves are legal")
        })
    }

    pub fn is_over(&self) -> bool {
        self.rules.is_over(&self.position())
    }

    pub fn mover_wins(&self) -> bool {
        self.rules.mover_wins(&self.position(), self.rule)
    }

    pub fn winning_moves(&self) -> Vec<R::Move> {
        self.rules.winning_moves(&self.position(), self.rule)
    }

    pub fn terms(&self) -> Terms {
        Terms { rule: self.rule, opponent: self.opponent }
    }

    fn terms_of(&self, turn: usize) -> Terms {
        self.earlier.get(turn).copied().unwrap_or(self.terms())
    }

    /// The first `moves` moves, each under its own terms, to be played on under `terms`.
    fn continued(&self, moves: usize, terms: Terms) -> Self {
        let moves: Vec<R::Move> = self.moves.iter().take(moves).copied().collect();
        let kept = (0..moves.len()).rfind(|&turn| self.terms_of(turn) != terms).map_or(0, |turn| turn + 1);
        let earlier = (0..kept).map(|turn| self.terms_of(turn)).collect();
        Self {
            moves,
            earlier,
            rule: terms.rule,
            opponent: terms.opponent,
            rules: self.rules.clone(),
            ..*self
        }
    }

    /// Applies `terms` to the moves to come. A finished game is restarted, so that its winner does not
    /// change.
    pub fn under(&self, terms: Terms) -> Self {
        let restarts = self.is_over() && terms != self.terms();
        self.continued(if restarts { 0 } else { self.moves.len() }, terms)
    }

    fn player_of(&self, turn: usize) -> Player {
        match (self.terms_of(turn).opponent, turn.is_multiple_of(2)) {
            (Opponent::None, true) => Player::One,
            (Opponent::None, false) => Player::Two,
            (_, moved_first) if moved_first == (self.first == First::You) => Player::You,
            _ => Player::Computer,
        }
    }

    pub fn mover(&self) -> Player {
        self.player_of(self.moves.len())
    }

    pub fn waiting_player(&self) -> Player {
        self.player_of(self.moves.len() + 1)
    }

    /// Who wins from here with perfect play; or who has won, once the game is over.
    pub fn favourite(&self) -> Player {
        if self.mover_wins() { self.mover() } else { self.waiting_player() }
    }

    pub fn awaits_computer(&self) -> bool {
        self.mover() == Player::Computer && !self.is_over()
    }

    pub fn turns(&self) -> Vec<Turn<R>> {
        let mut position = self.start;
        let turn = |(index, &made): (usize, &R::Move)| {
            let before = position;
            position = self.rules.after(&before, made).expect("the moves are legal");
            let rule = self.terms_of(index).rule;
            let missed_win = self.rules.mover_wins(&before, rule) && self.rules.mover_wins(&position, rule);
            Turn { player: self.player_of(index), rule, before, made, after: position, missed_win }
        };
        self.moves.iter().enumerate().map(turn).collect()
    }

    /// The game after `moves` moves, to be played on under the present terms.
    pub fn rewound(&self, moves: usize) -> Self {
        self.continued(moves, self.terms())
    }

    /// Whether this is `earlier` with moves made or taken back, and not another game or a restart.
    pub fn continues(&self, earlier: &Self) -> bool {
        let has_restarted = self.moves.is_empty() && !earlier.moves.is_empty();
        self.start == earlier.start && self.rules == earlier.rules && !has_restarted
    }

    /// The position that the set-up form shows: the present one, or the start once the game is over.
    pub fn editable_position(&self) -> R::Position {
        if self.is_over() { self.start } else { self.position() }
    }

    /// A game from `start` between the same players. Asking for the position in play changes nothing.
    pub fn set_up(&self, rules: R, start: R::Position) -> Self {
        if rules == self.rules && start == self.position() {
            return self.clone();
        }
        Self { rules, start, ..self.rewound(0) }
    }

    /// Whether the computer has taken the place of a person since `before`.
    pub fn has_gained_computer(&self, before: &Self) -> bool {
        before.opponent == Opponent::None && self.opponent != Opponent::None
    }

    /// Whether the computer could force a win before any move was made.
    pub fn favoured_computer(&self) -> bool {
        self.rewound(0).favourite() == Player::Computer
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

    /// The game as it stood after `moves` moves, with the terms that it had then.
    pub(super) fn after_moves(&self, moves: usize) -> Self {
        self.continued(moves, self.terms_of(moves))
    }
}
