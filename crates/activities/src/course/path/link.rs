//! A challenge's link holds its position and the work so far, so it does not depend on any generator.

use parity_core::{Square, nim::Rule};

use super::{Challenge, Kind, Place, Stop, route::CARDS};
use crate::{
    course::questions::Question,
    kit::{
        Activity,
        dice::Dice,
        game::Opponent,
        link::{Link, LinkError, Params, Problem, Shown},
        typed::{coins, piles},
    },
    nim::{Game, Limit, Nim, Reveal, write_move},
};

/// The piles are drawn token by token.
const LARGEST_PILE: u16 = 15;

impl Place {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let stop: Stop = params.choice("stop")?.unwrap_or(Self::START.stop);
        let task = params.number("task", 1, stop.tasks().len() as u32)?.unwrap_or(1);
        Ok(Self { stop, index: task as usize - 1 })
    }

    pub(super) fn write(self, link: &mut Link) {
        link.choice("stop", self.stop).number("task", self.index + 1);
    }

    /// The question that the link gives, if it gives one.
    fn read_question(self, params: &Params) -> Result<Option<Question>, LinkError> {
        let board = params.board("coins")?;
        if board.is_some_and(|board| Some(board.size()) != self.stop.board()) {
            return Err(params.refuse("coins", Problem::Contradiction));
        }
        Ok(match (self.task().kind, board) {
            (Kind::Guess, _) => board.map(Question::Checksum),
            (Kind::Flip | Kind::FlipAfterReading, None) => None,
            (Kind::Flip | Kind::FlipAfterReading, Some(board)) => {
                Some(Question::Flip(board, params.square("key", board.size())?.unwrap_or(Square::ZERO)))
            }
            (Kind::Cards, _) => {
                let number = params.number("number", 1, (1 << CARDS) - 1)?;
                number.map(|number| Question::Binary { number: number as u16, digits: CARDS })
            }
            (Kind::Move | Kind::Game, _) => params.read("piles", |text| {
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
        let mut challenge = Self::new(place, given.unwrap_or_else(|| place.pose(None, dice)), dice);
        challenge.is_shown = params.choice("reveal")? == Some(Shown::All);
        // Work on some other question would be marked wrongly.
        if given.is_some() {
            challenge.read_work(params, dice)?;
        }
        Ok(challenge)
    }

    fn read_work(&mut self, params: &Params, dice: &mut Dice) -> Result<(), LinkError> {
        (self.has_hint, self.was_helped) = (params.switch("hint")?, params.switch("helped")?);
        self.written = params.text("cells")?.unwrap_or_default().bytes().map(|digit| digit == b'1').collect();
        self.latest = self.first_wrong().or(self.written.len().checked_sub(1)).filter(|_| !self.has_hint);
        if self.written.len() > self.cells().len()
            || params.text("cells")?.is_some_and(|text| text != self.write_cells())
        {
            return Err(params.refuse("cells", Problem::Contradiction));
        }
        if self.game.is_some() {
            return self.read_game(params, dice);
        }
        let largest = (1 << self.question.columns()) - 1;
        let answer = params.number("answer", 0, largest)?;
        self.chosen = answer.or(params.number("chosen", 0, largest)?).map(|chosen| chosen as u16);
        self.is_checked = answer.is_some();
        Ok(())
    }

    fn read_game(&mut self, params: &Params, dice: &mut Dice) -> Result<(), LinkError> {
        let played = Nim::open(params, Dice::new(0))?.game().clone();
        let game =
            Game { moves: played.moves, opponent: Opponent::Perfect, ..Game::new(Limit::None, played.start) };
        let last =
            game.turns().iter().position(|turn| turn.missed_win || self.place.task().kind == Kind::Move);
        if last.is_some_and(|last| last + 1 < game.moves.len()) {
            return Err(params.refuse("moves", Problem::Contradiction));
        }
        self.game = Some(Nim::new(&game, Reveal::Tokens, Dice::new(dice.seed())));
        Ok(())
    }

    fn write_cells(&self) -> String {
        self.written.iter().map(|&is_one| if is_one { '1' } else { '0' }).collect()
    }

    pub(super) fn write_question(&self, link: &mut Link) {
        self.place.write(link);
        link.optional("coins", self.question.board().map(coins::write_line));
        match self.question {
            Question::Flip(_, key) => link.number("key", key),
            Question::Binary { number, .. } => link.number("number", number),
            _ => link.optional("piles", self.question.position().map(|start| piles::write(start, ","))),
        };
    }

    pub(super) fn write_work(&self, link: &mut Link) {
        let moves: Vec<String> =
            self.game.iter().flat_map(|nim| &nim.game().moves).copied().map(write_move).collect();
        link.optional("cells", (!self.written.is_empty()).then(|| self.write_cells()))
            .optional("moves", (!moves.is_empty()).then(|| moves.join(",")))
            .optional(if self.is_checked { "answer" } else { "chosen" }, self.chosen)
            .switch("hint", self.has_hint)
            .switch("helped", self.was_helped)
            .unusual("reveal", if self.is_shown { Shown::All } else { Shown::None }, Shown::None);
    }
}
