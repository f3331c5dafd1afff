//! Nim's moves, with or without a limit on what one may take.

use std::rc::Rc;

use parity_core::{
    grundy::{self, Takes},
    nim::{Move, Position, Rule},
};

use crate::model::{
    game::Rules,
    link::{Link, LinkError, Param, Params, Problem},
    piles::{read_move, write_move},
    typed::takes::{self, TakesError},
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    #[default]
    None,
    /// Shared, since it holds every pile's value.
    Only(Rc<Takes>),
}

impl Limit {
    /// Returns no limit if `amounts` is not a valid list of takes.
    pub fn to(amounts: &[u16]) -> Self {
        Takes::new(amounts).map_or(Self::None, |takes| Self::Only(takes.into()))
    }

    /// An empty field means no limit.
    pub fn typed(text: &str) -> Result<Self, TakesError> {
        match takes::read(text) {
            Ok(takes) => Ok(Self::Only(takes.into())),
            Err(TakesError::Empty) => Ok(Self::None),
            Err(error) => Err(error),
        }
    }

    pub fn takes(&self) -> Option<&Takes> {
        match self {
            Self::None => None,
            Self::Only(takes) => Some(takes),
        }
    }

    pub fn allows(&self, take: u16) -> bool {
        self.takes().is_none_or(|takes| takes.amounts().contains(&take))
    }

    /// What a move may take from a pile of `size`, rising.
    pub fn amounts(&self, size: u16) -> impl DoubleEndedIterator<Item = u16> + Clone {
        (1..=size).filter(|&take| self.allows(take))
    }

    /// A pile's Grundy value. With no limit that is its size.
    pub fn value(&self, size: u16) -> u16 {
        self.takes().map_or(size, |takes| takes.value(size))
    }

    pub fn values(&self, position: &Position) -> Vec<u16> {
        position.piles().iter().map(|&size| self.value(size)).collect()
    }

    pub fn nim_sum(&self, position: &Position) -> u16 {
        grundy::nim_sum(self.values(position))
    }

    /// How many binary columns any game from `start` needs.
    pub fn columns(&self, start: &Position) -> u8 {
        let largest = start.piles().iter().copied().max().unwrap_or(0);
        (0..=largest).map(|size| self.value(size)).fold(1, u16::max).ilog2() as u8 + 1
    }

    /// The sizes below `size` at which the mover loses a game of one pile.
    pub fn losing_piles(&self, size: u16, rule: Rule) -> Vec<u16> {
        let loses = |&size: &u16| Position::new(&[size]).is_some_and(|pile| !self.mover_wins(&pile, rule));
        (0..size).filter(loses).collect()
    }

    pub(crate) fn read(params: &Params, param: Param<String>) -> Result<Self, LinkError> {
        let takes = params.read(param, |text| takes::read(text).map_err(Problem::Takes))?;
        Ok(takes.map_or(Self::None, |takes| Self::Only(takes.into())))
    }

    pub(crate) fn write(&self, link: &mut Link, param: Param<String>) {
        link.optional(param, self.takes().map(|takes| takes::write(takes, ",")));
    }
}

impl Rules for Limit {
    const UNSOLVED: Problem = Problem::Unsolved;
    type Position = Position;
    type Move = Move;

    fn after(&self, position: &Position, made: Move) -> Option<Position> {
        position.after(made).ok().filter(|_| self.allows(made.take))
    }

    fn moves(&self, position: &Position) -> Vec<Move> {
        match self {
            Self::None => position.moves().collect(),
            Self::Only(takes) => takes.moves(position).collect(),
        }
    }

    fn is_over(&self, position: &Position) -> bool {
        self.takes().map_or(position.is_over(), |takes| takes.moves(position).next().is_none())
    }

    fn solves(&self, start: &Position, rule: Rule) -> bool {
        self.takes().is_none_or(|takes| takes.mover_wins(start, rule).is_some())
    }

    fn mover_wins(&self, position: &Position, rule: Rule) -> bool {
        match self {
            Self::None => position.mover_wins(rule),
            Self::Only(takes) => takes.mover_wins(position, rule).expect("only a solved game is played"),
        }
    }

    fn winning_moves(&self, position: &Position, rule: Rule) -> Vec<Move> {
        let wins = |&made: &Move| position.after(made).is_ok_and(|left| !self.mover_wins(&left, rule));
        match self {
            Self::None => position.winning_moves(rule).collect(),
            Self::Only(takes) => takes.moves(position).filter(wins).collect(),
        }
    }

    fn parts_left(&self, position: &Position) -> usize {
        position.piles().iter().filter(|&&size| size > 0).count()
    }

    fn is_stalling(&self, position: &Position, made: Move) -> bool {
        made.take <= 2 && made.take < position.piles()[made.pile]
    }

    fn write_move(made: Move) -> String {
        write_move(made)
    }

    fn read_move(text: &str) -> Option<Move> {
        read_move(text)
    }
}
