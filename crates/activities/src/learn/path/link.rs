//! A challenge's link holds its position and the work so far, so it does not depend on any generator.

use parity_core::{Board, Square, nim::Rule};

use super::{Challenge, Kind, Place, Stop, View};
use crate::{
    games::nim::{Game, Limit, Nim, Reveal, link::read_game},
    material::route::CARDS,
    model::{
        dice::Dice,
        game::Opponent,
        link::{Link, LinkError, Params, Problem, Shown, parameters},
        piles::write_move,
        typed::piles,
    },
    questions::Question,
};

parameters! {
    VIEW: View = "view",
    STOP: Stop = "stop",
    TASK: usize = "task",
    COINS: Board = "coins",
    KEY: Square = "key",
    NUMBER: u16 = "number",
    PILES: String = "piles",
    MOVES: String = "moves",
    CELLS: String = "cells",
    CHOSEN: u16 = "chosen",
    ANSWER: u16 = "answer",
    HINT: bool = "hint",
    HELPED: bool = "helped",
    REVEAL: Shown = "reveal",
    MEANINGS: String = "meanings",
    TESTED: bool = "tested",
}

/// The piles are drawn token by token.
const LARGEST_PILE: u16 = 15;

impl Place {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let stop: Stop = params.choice(param::STOP)?.unwrap_or(Self::START.stop);
        let task = params.number(param::TASK, 1..=stop.tasks().len())?.unwrap_or(1);
        Ok(Self { stop, index: task - 1 })
    }

    pub(super) fn write(self, link: &mut Link) {
        link.set(param::STOP, self.stop).set(param::TASK, self.index + 1);
    }

    /// The question that the link gives, if it gives one.
    fn read_question(self, params: &Params) -> Result<Option<Question>, LinkError> {
        let board = params.board(param::COINS)?;
        if board.is_some_and(|board| Some(board.size()) != self.stop.board()) {
            return Err(params.refuse(param::COINS, Problem::Contradiction));
        }
        Ok(match (self.task().kind, board) {
            (Kind::Guess, _) => board.map(Question::Checksum),
            (Kind::Flip | Kind::FlipAfterReading, None) => None,
            (Kind::Flip | Kind::FlipAfterReading, Some(board)) => {
                Some(Question::Flip(board, params.square(param::KEY, board.size())?.unwrap_or(Square::ZERO)))
            }
            (Kind::Cards, _) => {
                let number = params.number(param::NUMBER, 1..=(1 << CARDS) - 1)?;
                number.map(|number| Question::Binary { number, digits: CARDS })
            }
            (Kind::Move | Kind::Game, _) => params.read(param::PILES, |text| {
                let position = piles::read(text).map_err(Problem::Piles)?;
                let (sizes, count) = (position.piles(), if self.stop == Stop::TwoPiles { 2 } else { 3 });
                let fits = sizes.len() == count && sizes.iter().all(|&size| size <= LARGEST_PILE);
                let can_be_won = fits && position.mover_wins(Rule::LastWins);
                can_be_won.then_some(Question::Move(position, Rule::LastWins)).ok_or(Problem::Contradiction)
            })?,
        })
    }
}

impl Challenge {
    pub(super) fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let place = Place::read(params)?;
        let given = place.read_question(params)?;
        let mut challenge = Self::new(place, given.unwrap_or_else(|| place.ask(None, dice)));
        challenge.is_shown = params.choice(param::REVEAL)? == Some(Shown::All);
        // Work on some other question would be marked wrongly.
        if given.is_some() {
            challenge.read_work(params)?;
        }
        Ok(challenge)
    }

    fn read_work(&mut self, params: &Params) -> Result<(), LinkError> {
        (self.has_hint, self.was_helped) = (params.switch(param::HINT)?, params.switch(param::HELPED)?);
        self.written =
            params.text(param::CELLS)?.unwrap_or_default().bytes().map(|digit| digit == b'1').collect();
        self.latest = self.first_wrong().or(self.written.len().checked_sub(1)).filter(|_| !self.has_hint);
        if self.written.len() > self.cells().len()
            || params.text(param::CELLS)?.is_some_and(|text| text != self.write_cells())
        {
            return Err(params.refuse(param::CELLS, Problem::Contradiction));
        }
        if self.game.is_some() {
            return self.read_moves(params);
        }
        let largest = (1 << self.question.columns()) - 1;
        let answer = params.number(param::ANSWER, 0..=largest)?;
        self.chosen = answer.or(params.number(param::CHOSEN, 0..=largest)?);
        self.is_checked = answer.is_some();
        Ok(())
    }

    fn read_moves(&mut self, params: &Params) -> Result<(), LinkError> {
        let played = read_game(params)?;
        let game =
            Game { moves: played.moves, opponent: Opponent::Perfect, ..Game::new(Limit::None, played.start) };
        let last =
            game.turns().iter().position(|turn| turn.missed_win || self.place.task().kind == Kind::Move);
        if last.is_some_and(|last| last + 1 < game.moves.len()) {
            return Err(params.refuse(param::MOVES, Problem::Contradiction));
        }
        self.game = Some(Nim::new(game, Reveal::Tokens));
        Ok(())
    }

    fn write_cells(&self) -> String {
        self.written.iter().map(|&is_one| if is_one { '1' } else { '0' }).collect()
    }

    pub(super) fn write_question(&self, link: &mut Link) {
        self.place.write(link);
        link.optional(param::COINS, self.question.board().copied());
        match self.question {
            Question::Flip(_, key) => link.set(param::KEY, key),
            Question::Binary { number, .. } => link.set(param::NUMBER, number),
            _ => link.optional(param::PILES, self.question.position().map(|start| piles::write(start, ","))),
        };
    }

    pub(super) fn write_work(&self, link: &mut Link) {
        let moves: Vec<String> =
            self.game.iter().flat_map(|nim| &nim.game().moves).copied().map(write_move).collect();
        link.optional(param::CELLS, (!self.written.is_empty()).then(|| self.write_cells()))
            .optional(param::MOVES, (!moves.is_empty()).then(|| moves.join(",")))
            .optional(if self.is_checked { param::ANSWER } else { param::CHOSEN }, self.chosen)
            .switch(param::HINT, self.has_hint)
            .switch(param::HELPED, self.was_helped)
            .unusual(param::REVEAL, if self.is_shown { Shown::All } else { Shown::None }, Shown::None);
    }
}
