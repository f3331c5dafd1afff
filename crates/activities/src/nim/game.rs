//! One game of Nim: how it was set up, and the moves so far.

use parity_core::nim::{Move, Position, Rule};

use super::Opponent;
use crate::kit::link::{Named, Problem, named};

impl Named for Rule {
    const ALL: &'static [Self] = &[Self::LastWins, Self::LastLoses];
    const NAMES: &'static [&'static str] = &["last-wins", "last-loses"];
}

named! {
    pub enum First { You = "you", Computer = "computer" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    One,
    Two,
    You,
    Computer,
}

/// What may be changed in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub rule: Rule,
    pub opponent: Opponent,
}

/// A move that was made, as the review sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub player: Player,
    /// The rule when it was made.
    pub rule: Rule,
    pub before: Position,
    pub made: Move,
    pub after: Position,
    /// The mover could force a win, and handed that to the opponent.
    pub missed_win: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub start: Position,
    /// Each is legal after those before it.
    pub moves: Vec<Move>,
    pub rule: Rule,
    pub opponent: Opponent,
    pub first: First,
    /// The terms of each move up to the last that was made under other terms than the present ones.
    pub earlier: Vec<Terms>,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            rule: Rule::LastWins,
            opponent: Opponent::None,
            first: First::You,
            earlier: Vec::new(),
        }
    }

    pub fn position(&self) -> Position {
        self.moves
            .iter()
            .fold(self.start, |position, &made| position.after(made).expect("the moves are legal"))
    }

    pub fn terms(&self) -> Terms {
        Terms { rule: self.rule, opponent: self.opponent }
    }

    fn terms_of(&self, turn: usize) -> Terms {
        self.earlier.get(turn).copied().unwrap_or(self.terms())
    }

    /// The first `moves` moves, each under its own terms, to be played on under `terms`.
    fn continued(&self, moves: usize, terms: Terms) -> Self {
        let moves: Vec<Move> = self.moves.iter().take(moves).copied().collect();
        let kept = (0..moves.len()).rfind(|&turn| self.terms_of(turn) != terms).map_or(0, |turn| turn + 1);
        let earlier = (0..kept).map(|turn| self.terms_of(turn)).collect();
        Self { moves, earlier, rule: terms.rule, opponent: terms.opponent, ..*self }
    }

    /// Only the moves to come get the new terms. A finished game keeps its winner, so they get a new game.
    pub fn under(&self, terms: Terms) -> Self {
        let restarts = self.position().is_over() && terms != self.terms();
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
        if self.position().mover_wins(self.rule) { self.mover() } else { self.waiting_player() }
    }

    pub fn awaits_computer(&self) -> bool {
        self.mover() == Player::Computer && !self.position().is_over()
    }

    pub fn turns(&self) -> Vec<Turn> {
        let mut position = self.start;
        let turn = |(index, &made): (usize, &Move)| {
            let before = position;
            position = before.after(made).expect("the moves are legal");
            let rule = self.terms_of(index).rule;
            let missed_win = before.mover_wins(rule) && position.mover_wins(rule);
            Turn { player: self.player_of(index), rule, before, made, after: position, missed_win }
        };
        self.moves.iter().enumerate().map(turn).collect()
    }

    /// The game after `moves` moves, to be played on under the present terms.
    pub fn rewound(&self, moves: usize) -> Self {
        self.continued(moves, self.terms())
    }

    /// The game as it stood after `moves` moves, with the terms that it had then.
    pub(super) fn as_it_stood(&self, moves: usize) -> Self {
        self.continued(moves, self.terms_of(moves))
    }
}

pub fn pile_letter(pile: usize) -> &'static str {
    // A link can give a question's answer a pile that no position has.
    "ABCDEFGHIJKLMNOP".get(pile..=pile).unwrap_or("?")
}

/// "A1" takes one token from the first pile.
pub fn write_move(made: Move) -> String {
    format!("{}{}", pile_letter(made.pile), made.take)
}

pub fn read_move(text: &str) -> Option<Move> {
    let pile = text.bytes().next()?.to_ascii_uppercase().checked_sub(b'A')?;
    Some(Move { pile: pile.into(), take: text.get(1..)?.parse().ok()? })
}

pub(super) fn read_moves(text: &str, mut position: Position) -> Result<Vec<Move>, Problem> {
    let read = |(index, text): (usize, &str)| {
        let made = read_move(text.trim()).ok_or(Problem::BadMove(index + 1))?;
        position = position.after(made).map_err(|_| Problem::BadMove(index + 1))?;
        Ok(made)
    };
    text.split_terminator(',').enumerate().map(read).collect()
}
