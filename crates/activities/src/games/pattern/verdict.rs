//! Checks the pupil's colours.

use parity_core::nim::{Move, Position};

use super::{MOST_PILES, Outcome, Pattern, SIDE, STRIP};
use crate::model::{game::Rules, link::Shown};

/// The check of the sheet in view. It reports the wrong cell with the smallest piles, since the others depend
/// on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Check {
    /// The game is over at this cell, and the rule says who has won.
    Ended(usize),
    /// It was called a loss, but this move wins.
    CanWin(usize, Move),
    /// It was called a win, but every move fails. One such move, and its reply if the game goes on.
    CannotWin(usize, Move, Option<Move>),
    RightSoFar {
        coloured: usize,
        blank: usize,
    },
    Finished,
}

impl Check {
    pub fn wrong_cell(self) -> Option<usize> {
        match self {
            Self::Ended(cell) | Self::CanWin(cell, _) | Self::CannotWin(cell, ..) => Some(cell),
            Self::RightSoFar { .. } | Self::Finished => None,
        }
    }
}

impl Pattern {
    pub fn outcome(&self, position: &Position) -> Outcome {
        if self.limit.mover_wins(position, self.rule) { Outcome::Win } else { Outcome::Lose }
    }

    /// The pupil's colours on one sheet, or the true ones once they are revealed.
    pub fn shown(&self, third: usize) -> Vec<Option<Outcome>> {
        match self.reveal {
            Shown::None => self.marks(third).to_vec(),
            Shown::All => self.truth(third),
        }
    }

    fn truth(&self, third: usize) -> Vec<Option<Outcome>> {
        (0..self.marks(third).len()).map(|cell| Some(self.outcome(&self.position_at(third, cell)))).collect()
    }

    pub fn is_right(&self, third: usize) -> bool {
        self.marks(third) == self.truth(third)
    }

    pub fn check(&self) -> Check {
        let (marks, truth) = (self.marks(self.third), self.truth(self.third));
        let Some(cell) = (0..marks.len()).find(|&cell| marks[cell].is_some() && marks[cell] != truth[cell])
        else {
            let coloured = marks.iter().flatten().count();
            let blank = marks.len() - coloured;
            return if blank == 0 { Check::Finished } else { Check::RightSoFar { coloured, blank } };
        };
        let position = self.position_at(self.third, cell);
        let winning = |position: &Position| self.limit.winning_moves(position, self.rule).first().copied();
        match (winning(&position), self.limit.moves(&position).first()) {
            (Some(wins), _) => Check::CanWin(cell, wins),
            (None, Some(&tried)) => {
                Check::CannotWin(cell, tried, position.after(tried).ok().as_ref().and_then(winning))
            }
            (None, None) => Check::Ended(cell),
        }
    }

    /// What the last check found, unless the sheet has changed since.
    pub fn last_check(&self) -> Option<Check> {
        self.is_checked.then(|| self.check())
    }

    /// The cell that the last check found to be wrong.
    pub fn wrong_cell(&self) -> Option<usize> {
        self.last_check()?.wrong_cell()
    }

    /// The cell whose moves are drawn while none is pointed at: a wrong one, the last coloured, or an example.
    pub fn chosen_cell(&self, check: Option<Check>) -> usize {
        let largest_take =
            self.limit.takes().and_then(|takes| takes.amounts().last()).map_or(1, |&take| take);
        let example = match self.piles {
            1 => usize::from(largest_take).min(STRIP - 1),
            _ => 3 * SIDE + 5,
        };
        check.and_then(Check::wrong_cell).or(self.claim).unwrap_or(example)
    }

    /// The cells in view that are one move from `cell`. If a winning move refutes it, only that move's.
    pub fn cells_reached(&self, cell: usize, check: Option<Check>) -> Vec<usize> {
        let position = self.position_at(self.third, cell);
        let moves = match check {
            Some(Check::CanWin(refuted, wins)) if refuted == cell => vec![wins],
            _ => self.limit.moves(&position),
        };
        moves.into_iter().filter_map(|made| self.cell_of(&position.after(made).ok()?)).collect()
    }

    /// For each two piles, the smallest third that makes a loss: once every grid is right or revealed.
    pub fn losing_thirds(&self) -> Option<Vec<Option<usize>>> {
        let is_known = self.reveal == Shown::All
            || self.piles == MOST_PILES && (0..SIDE).all(|third| self.is_right(third));
        let losing =
            |cell| (0..SIDE).find(|&third| self.outcome(&self.position_at(third, cell)) == Outcome::Lose);
        (is_known && self.piles == MOST_PILES).then(|| (0..SIDE * SIDE).map(losing).collect())
    }
}
