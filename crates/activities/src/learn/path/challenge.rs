//! One pupil at one of the path's questions.

use parity_core::{Group, Square, nim::Rule};

use super::{
    Help, Kind, Place,
    cells::{self, Cell},
};
use crate::{
    games::nim::{self, Game, Limit, Nim, Reveal, Turn},
    model::{
        Activity,
        dice::Dice,
        game::{Command, Opponent, Player},
    },
    questions::{Answer, Mistake, Question, mark, pack},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Writes a 1 or a 0 in the next cell.
    Fill(bool),
    RubOut,
    /// Highlights a group, or clears the highlight.
    Light(Group),
    Click(Square),
    TurnCard(Group),
    Check,
    Play(nim::Action),
    /// Once the table is filled, a second hint shows the answer.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Right,
    Wrong(Mistake),
    /// The pupil asked for the answer.
    Shown,
}

/// What the pupil is to do now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Fill(Cell),
    Answer,
    /// The computer is about to move.
    Wait,
    Done(Outcome),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub place: Place,
    /// The question as it was first asked. [`Challenge::asked`] gives the present one in a game.
    pub question: Question,
    /// What the pupil has written, cell by cell.
    pub written: Vec<bool>,
    /// The cell that was written last, which is the one to reply to.
    pub latest: Option<usize>,
    /// The square that is chosen, or what the face-up cards add up to.
    pub chosen: Option<Answer>,
    pub is_checked: bool,
    pub game: Option<Nim>,
    /// Whether the present cell or answer has had its hint.
    pub has_hint: bool,
    /// The pupil got a cell wrong or took a hint on an unaided task, so a similar question follows.
    pub was_helped: bool,
    /// How often a cell has been got wrong.
    pub slips: usize,
    pub is_shown: bool,
    pub lit: Option<Group>,
    /// The latest action was refused, because the table was unfinished or nothing was chosen.
    pub was_early: bool,
}

impl Challenge {
    pub(super) fn new(place: Place, question: Question) -> Self {
        let against_computer = |&start| Game { opponent: Opponent::Perfect, ..Game::new(Limit::None, start) };
        Self {
            place,
            question,
            written: Vec::new(),
            latest: None,
            chosen: None,
            is_checked: false,
            game: question.position().map(|start| Nim::new(against_computer(start), Reveal::Tokens)),
            has_hint: false,
            was_helped: false,
            slips: 0,
            is_shown: false,
            lit: None,
            was_early: false,
        }
    }

    pub fn help(&self) -> Help {
        match self.place.task().help {
            Help::Checked | Help::Alone if self.was_helped => Help::Guided,
            help => help,
        }
    }

    pub fn cells(&self) -> Vec<Cell> {
        cells::to_fill(self.place, &self.question)
    }

    pub(super) fn first_wrong(&self) -> Option<usize> {
        self.cells().iter().zip(&self.written).position(|(cell, &written)| cell.is_one != written)
    }

    /// The cell that the pupil has been told is wrong.
    pub fn slip(&self) -> Option<Cell> {
        self.first_wrong().filter(|_| self.help() != Help::Alone).map(|index| self.cells()[index])
    }

    /// The cell that the next digit goes in.
    pub fn cursor(&self) -> Option<Cell> {
        self.slip().or_else(|| self.cells().get(self.written.len()).copied())
    }

    /// The pupil's move that settled a Nim task: a miss, the win, or the one move that was asked for.
    pub fn deciding_turn(&self) -> Option<Turn> {
        let last = self.game.as_ref()?.game().turns().pop().filter(|turn| turn.player == Player::You)?;
        (last.missed_win || last.after.is_over() || self.place.task().kind == Kind::Move).then_some(last)
    }

    /// The present question. On the computer's turn, it is the one that was just answered.
    pub fn asked(&self) -> Question {
        match self.game.as_ref().and_then(|nim| nim.game().turns().pop()) {
            Some(turn) if turn.player == Player::You => Question::Move(turn.before, Rule::LastWins),
            Some(turn) => Question::Move(turn.after, Rule::LastWins),
            None => self.question,
        }
    }

    pub fn answer(&self) -> Option<Answer> {
        self.deciding_turn().map(|turn| pack(turn.made)).or(self.chosen.filter(|_| self.is_checked))
    }

    pub fn phase(&self) -> Phase {
        if let Some(answer) = self.answer() {
            return Phase::Done(mark(&self.asked(), answer).map_or_else(Outcome::Wrong, |()| Outcome::Right));
        }
        match self.cursor() {
            _ if self.is_shown => Phase::Done(Outcome::Shown),
            _ if self.game.as_ref().is_some_and(|nim| nim.game().awaits_computer()) => Phase::Wait,
            Some(cell) if self.help() != Help::Alone => Phase::Fill(cell),
            _ => Phase::Answer,
        }
    }

    /// Whether the pupil has done nothing here that gets a reply.
    pub fn is_untouched(&self) -> bool {
        let has_moved = self.game.as_ref().is_some_and(|nim| !nim.game().moves.is_empty());
        let has_written = !self.written.is_empty() && self.help() != Help::Alone;
        !(has_moved || has_written || self.is_checked || self.has_hint || self.is_shown || self.was_early)
    }

    pub fn is_passed(&self) -> bool {
        self.phase() == Phase::Done(Outcome::Right) && !self.was_helped
    }

    /// Without help a pupil may touch coins to count them, so a square is chosen first and then checked.
    pub fn needs_check(&self) -> bool {
        self.help() == Help::Alone && self.game.is_none() || self.place.task().kind == Kind::Cards
    }

    pub(super) fn reduce(&mut self, action: Action, dice: &mut Dice) {
        self.was_early = false;
        match (self.phase(), action) {
            (Phase::Done(_), _) => {}
            (_, Action::Fill(is_one)) => self.fill(is_one),
            (_, Action::RubOut) if self.help() == Help::Alone => drop(self.written.pop()),
            (_, Action::Light(group)) => self.lit = Some(group).filter(|_| self.lit != Some(group)),
            (Phase::Fill(_), Action::Click(_) | Action::Play(_)) => self.was_early = true,
            (Phase::Answer, Action::Click(square)) if self.has_square(square) => {
                (self.chosen, self.is_checked) = (Some(square.number()), !self.needs_check());
            }
            (Phase::Answer, Action::TurnCard(card)) if self.place.task().kind == Kind::Cards => {
                self.chosen = Some(self.chosen.unwrap_or(0) ^ card.value()).filter(|&total| total != 0);
            }
            (Phase::Answer, Action::Check) => {
                (self.is_checked, self.was_early) = (self.chosen.is_some(), self.chosen.is_none());
            }
            (_, Action::Play(action)) => self.play(action, dice),
            (Phase::Answer, Action::Hint) if self.has_hint => self.is_shown = true,
            (Phase::Fill(_) | Phase::Answer, Action::Hint) => self.hint(),
            (_, Action::RubOut | Action::Click(_) | Action::TurnCard(_) | Action::Check | Action::Hint) => {}
        }
    }

    fn has_square(&self, square: Square) -> bool {
        self.question.board().is_some_and(|board| square.number() < board.size().count())
    }

    fn fill(&mut self, is_one: bool) {
        let Some(cursor) = self.cursor() else { return };
        self.latest = self.cells().iter().position(|&cell| cell == cursor);
        match self.latest.and_then(|index| self.written.get_mut(index)) {
            Some(cell) => *cell = is_one,
            None => self.written.push(is_one),
        }
        if self.slip() == Some(cursor) {
            (self.was_helped, self.slips) = (true, self.slips + 1);
        }
        (self.has_hint, self.lit) = (false, None);
    }

    /// On an unaided task, a hint starts checking the table, so the pupil must correct any wrong cell.
    fn hint(&mut self) {
        if self.help() == Help::Alone {
            (self.was_helped, self.chosen) = (true, None);
        }
        (self.has_hint, self.lit, self.latest) = (true, None, None);
    }

    fn play(&mut self, action: nim::Action, dice: &mut Dice) {
        let is_a_move = matches!(
            action,
            nim::Action::Pick(_) | nim::Action::Take | nim::Action::Game(Command::ComputerMoves)
        );
        if let Some(nim) = self.game.as_mut().filter(|_| is_a_move) {
            nim.reduce(action, dice);
            self.has_hint &= !nim.game().awaits_computer();
        }
    }
}
