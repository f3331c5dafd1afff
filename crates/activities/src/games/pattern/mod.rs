//! Find the pattern: colour Nim's positions as wins or losses, and have the claims checked.

mod link;
mod verdict;

use std::ops::Range;

use parity_core::nim::{Position, Rule};

use self::link::param;
pub use self::verdict::Check;
use crate::{
    games::nim::{self, Game, Limit},
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        game::{First, Opponent, Rules},
        link::{Link, LinkError, Params, Shown},
        named,
    },
    teachable::{Cue, Fact, Show, Teachable},
};

/// How many sizes the strip for one pile has, and each side of a grid.
pub const STRIP: usize = 22;
pub const SIDE: usize = 8;
pub const MOST_PILES: usize = 3;

named! {
    /// What a position is for the player to move.
    pub enum Outcome { Lose = "lose", Win = "win" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Brush(Outcome),
    /// Colours a cell of the sheet in view, or clears one that has that colour.
    Paint(usize),
    /// Colours every blank cell of the sheet as a win.
    FillWins,
    Check,
    Third(usize),
    Piles(usize),
    /// Goes on to the next sheet.
    Next,
    Limit(Limit),
    Rule(Rule),
    Reveal(Shown),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    pub piles: usize,
    pub limit: Limit,
    pub rule: Rule,
    /// The game of the chart that is out of view: the strip, or the grids.
    other: (Limit, Rule),
    /// The size of the third pile, which chooses the grid.
    pub third: usize,
    /// The strip's cells, and then each grid's. Two piles are the grid whose third pile is empty.
    marks: Vec<Option<Outcome>>,
    pub brush: Outcome,
    /// The cell of the sheet that was last coloured.
    pub claim: Option<usize>,
    pub is_checked: bool,
    /// The last change asked for a game that has no exact solution.
    pub is_refused: bool,
    pub reveal: Shown,
}

impl Pattern {
    fn sheet_of(&self, third: usize) -> Range<usize> {
        match self.piles {
            1 => 0..STRIP,
            _ => STRIP + third * SIDE * SIDE..STRIP + (third + 1) * SIDE * SIDE,
        }
    }

    /// The pupil's colours on one sheet.
    pub fn marks(&self, third: usize) -> &[Option<Outcome>] {
        &self.marks[self.sheet_of(third)]
    }

    fn marks_in_view(&mut self) -> &mut [Option<Outcome>] {
        let sheet = self.sheet_of(self.third);
        &mut self.marks[sheet]
    }

    pub fn position_at(&self, third: usize, cell: usize) -> Position {
        let sizes = if self.piles == 1 { [cell, 0, 0] } else { [cell / SIDE, cell % SIDE, third] };
        Position::new(&sizes.map(|size| size as u16)[..self.piles]).expect("the piles are small")
    }

    /// Returns `None` if the position is not on the sheet in view.
    fn cell_of(&self, position: &Position) -> Option<usize> {
        (0..self.marks(self.third).len()).find(|&cell| self.position_at(self.third, cell) == *position)
    }

    /// The link to a game in which the pupil takes the side that they say wins.
    pub fn link_to_test(&self, cell: usize) -> Option<String> {
        let start = self.position_at(self.third, cell);
        let first = if self.marks(self.third)[cell]? == Outcome::Win { First::You } else { First::Computer };
        let game = Game {
            rule: self.rule,
            opponent: Opponent::Perfect,
            first,
            ..Game::new(self.limit.clone(), start)
        };
        (!game.is_over()).then(|| nim::link_to_test(&game))
    }

    fn is_solved(&self) -> bool {
        self.limit.solves(&self.position_at(0, self.marks(0).len() - 1), self.rule)
    }

    fn set_piles(&mut self, piles: usize) {
        if (piles == 1) != (self.piles == 1) {
            std::mem::swap(&mut self.limit, &mut self.other.0);
            std::mem::swap(&mut self.rule, &mut self.other.1);
        }
        (self.piles, self.third) = (piles, 0);
    }

    fn next(&mut self) {
        let after = self.third;
        self.set_piles(MOST_PILES.min(self.piles + 1));
        if self.piles == MOST_PILES {
            let mut thirds = (1..=SIDE).map(|offset| (after + offset) % SIDE);
            self.third = thirds.find(|&third| !self.is_right(third)).unwrap_or(after);
        }
        self.reveal = Shown::None;
    }

    fn change(&mut self, action: Action) {
        let brush = Some(self.brush);
        (self.claim, self.is_checked) = (None, false);
        match action {
            Action::Paint(cell) if self.reveal == Shown::None => {
                if let Some(mark) = self.marks_in_view().get_mut(cell) {
                    *mark = brush.filter(|_| *mark != brush);
                    self.claim = mark.map(|_| cell);
                }
            }
            Action::FillWins => {
                for mark in self.marks_in_view() {
                    mark.get_or_insert(Outcome::Win);
                }
                self.is_checked = true;
            }
            Action::Check => self.is_checked = true,
            Action::Third(third) if self.piles == MOST_PILES => self.third = third.min(SIDE - 1),
            Action::Piles(piles) => self.set_piles(piles.clamp(1, MOST_PILES)),
            Action::Next => self.next(),
            Action::Limit(limit) => {
                self.limit = limit;
                self.clear();
            }
            Action::Rule(rule) if rule != self.rule => {
                self.rule = rule;
                self.clear();
            }
            Action::Reveal(reveal) => self.reveal = reveal,
            Action::Brush(_) | Action::Paint(_) | Action::Third(_) | Action::Rule(_) => {}
        }
    }

    /// Clears the strip or the grids, whichever is in view.
    fn clear(&mut self) {
        let chart = if self.piles == 1 { 0..STRIP } else { STRIP..self.marks.len() };
        self.marks[chart].fill(None);
    }
}

impl Activity for Pattern {
    const NAME: &'static str = "pattern";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        link::read(params)
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| link::write(self, link))
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        self.is_refused = false;
        match action {
            Action::Brush(brush) => self.brush = brush,
            Action::Piles(piles) if piles == self.piles => {}
            Action::Third(third) if third == self.third => {}
            Action::Limit(ref limit) if *limit == self.limit => {}
            _ => {
                let before = self.clone();
                self.change(action);
                if !self.is_solved() {
                    *self = Self { is_refused: true, ..before };
                }
            }
        }
    }
}

impl Reversible for Pattern {
    fn position(&self) -> impl Eq {
        (self.piles, &self.limit, self.rule, &self.other, &self.marks)
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        *self = Self { is_refused: false, ..target.clone() };
    }
}

impl Teachable for Pattern {
    fn give_cue(&mut self, cue: Cue, _: &mut Dice) -> Option<()> {
        (cue == Cue::Show(Show::All)).then(|| self.reveal = Shown::All)
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        let loses =
            |&size: &u16| self.outcome(&Position::new(&[size]).expect("the pile is small")) == Outcome::Lose;
        vec![("losing-piles", Fact::Numbers((0..STRIP as u16).filter(loses).collect()))]
    }
}
