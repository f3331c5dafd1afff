//! The pupil looks for the rows of turtles that the mover loses. They are the Hamming code's blocks.

use parity_core::{
    Bits, Board, Size,
    hamming::{Block, Verdict},
    turtles::{Coins, Turtles},
};

use super::{read_row, write_row};
use crate::{
    model::{
        Activity, Named, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, Shown, parameters},
    },
    teachable::{Cue, Fact, Show, Teachable},
};

parameters! {
    GAME: Turtles = "game",
    COINS: String = "coins",
    CHECKED: bool = "checked",
    FOUND: String = "found",
    REVEAL: Shown = "reveal",
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Turn(u8),
    /// Says that the mover loses this row.
    Claim,
    /// Makes the winning move that refuted the claim.
    Refute,
    Lay(Bits),
    Rules(Turtles),
    Reveal(Shown),
}

/// What the pupil is told of their claim.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Finding {
    Loses,
    WinsBy(Coins),
}

/// The losing rows that have one number of turtles standing.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    pub standing: usize,
    /// Those that are on show.
    pub rows: Vec<Bits>,
    pub total: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunt {
    pub rules: Turtles,
    pub row: Bits,
    pub is_claimed: bool,
    /// In the order that they were found, in either game.
    found: Vec<Bits>,
    pub reveal: Shown,
}

/// As many coins as a Hamming block has: the plain one, or the extended one.
fn length(rules: Turtles) -> usize {
    match rules {
        Turtles::Turning => 7,
        Turtles::Mock => 8,
    }
}

fn game_of(count: usize) -> Option<Turtles> {
    Turtles::ALL.iter().copied().find(|&rules| length(rules) == count)
}

impl Hunt {
    fn new(rules: Turtles) -> Self {
        Self {
            rules,
            row: Bits::of_number(0, length(rules)),
            is_claimed: false,
            found: Vec::new(),
            reveal: Shown::None,
        }
    }

    fn judge(&self, row: Bits) -> Finding {
        game_of(row.count())
            .unwrap_or(self.rules)
            .winning_moves(row)
            .next()
            .map_or(Finding::Loses, Finding::WinsBy)
    }

    pub fn finding(&self) -> Option<Finding> {
        self.is_claimed.then(|| self.judge(self.row))
    }

    pub fn losing_rows(&self) -> Vec<Bits> {
        let rows = (0..1 << self.row.count()).map(|number| Bits::of_number(number, self.row.count()));
        rows.filter(|&row| self.judge(row) == Finding::Loses).collect()
    }

    pub fn found(&self) -> Vec<Bits> {
        self.found.iter().copied().filter(|row| row.count() == self.row.count()).collect()
    }

    /// A losing row with turtles standing.
    pub fn example(&self) -> Bits {
        self.losing_rows().into_iter().find(|row| row.ones() > 0).expect("each game has sixteen losing rows")
    }

    /// The pupil's finds, and then the rest if they are revealed.
    pub fn shown_rows(&self) -> Vec<Bits> {
        let rest = self
            .losing_rows()
            .into_iter()
            .filter(|row| self.reveal == Shown::All && !self.found.contains(row));
        self.found().into_iter().chain(rest).collect()
    }

    /// The losing rows, grouped by how many turtles stand in them, fewest first.
    pub fn shelves(&self) -> Vec<Shelf> {
        let (losing, shown) = (self.losing_rows(), self.shown_rows());
        let shelf = |standing| Shelf {
            standing,
            rows: shown.iter().copied().filter(|row| row.ones() == standing).collect(),
            total: losing.iter().filter(|row| row.ones() == standing).count(),
        };
        (0..=self.row.count()).map(shelf).filter(|shelf| shelf.total > 0).collect()
    }

    /// The fewest coins in which two of the rows on show differ.
    pub fn closest(&self) -> Option<u32> {
        let rows = self.shown_rows();
        let pairs = (0..rows.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        pairs.map(|(first, second)| (rows[first].number() ^ rows[second].number()).count_ones()).min()
    }

    /// How many of the shown rows pass the Hamming code's checks.
    pub fn intact_blocks(&self) -> usize {
        let is_intact = |row: &&Bits| {
            let squares = Bits::of_number(row.number(), 8);
            let board = Board::from_fn(Size::new(8).expect("8 is a size"), |square| {
                squares.is_one(square.number().into())
            });
            Block::new(board, row.count() == 8).verdict() == Verdict::Intact
        };
        self.shown_rows().iter().filter(is_intact).count()
    }

    fn claim(&mut self) {
        self.is_claimed = true;
        if self.finding() == Some(Finding::Loses) && !self.found.contains(&self.row) {
            self.found.push(self.row);
        }
    }

    fn read_row(&self, text: &str) -> Result<Bits, Problem> {
        let row = read_row(text).map_err(Problem::Coins)?.value;
        if row.count() == self.row.count() { Ok(row) } else { Err(Problem::NotSoManyCoins(self.row.count())) }
    }

    fn read_found(&self, text: &str) -> Result<Vec<Bits>, Problem> {
        let mut found = Vec::new();
        for row in text.split(',') {
            let row = read_row(row).map_err(Problem::Coins)?.value;
            if game_of(row.count()).is_none() || found.contains(&row) || self.judge(row) != Finding::Loses {
                return Err(Problem::Contradiction);
            }
            found.push(row);
        }
        Ok(found)
    }
}

impl Activity for Hunt {
    const NAME: &'static str = "losing-rows";
    const PARAMETERS: &'static [&'static [&'static str]] = &[param::ALL];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        let empty = Self::new(params.choice(param::GAME)?.unwrap_or(Turtles::Turning));
        Ok(Self {
            row: params.read(param::COINS, |text| empty.read_row(text))?.unwrap_or(empty.row),
            is_claimed: params.switch(param::CHECKED)?,
            found: params.read(param::FOUND, |text| empty.read_found(text))?.unwrap_or_default(),
            reveal: params.choice(param::REVEAL)?.unwrap_or(Shown::None),
            ..empty
        })
    }

    fn link(&self) -> String {
        let found: Vec<String> = self.found.iter().map(|&row| write_row(row, "")).collect();
        Link::to(Self::NAME)
            .set(param::GAME, self.rules)
            .text(param::COINS, &write_row(self.row, ""))
            .switch(param::CHECKED, self.is_claimed)
            .optional(param::FOUND, (!found.is_empty()).then(|| found.join(",")))
            .set(param::REVEAL, self.reveal)
            .finish()
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        match action {
            Action::Turn(coin) => {
                (self.row, self.is_claimed) = (self.row.turned(usize::from(coin).wrapping_sub(1)), false)
            }
            Action::Lay(row) => {
                (self.row, self.is_claimed) = (Bits::of_number(row.number(), self.row.count()), false)
            }
            Action::Claim => self.claim(),
            Action::Refute => {
                if let Some(Finding::WinsBy(coins)) = self.finding() {
                    self.row = self.rules.after(self.row, coins).expect("a winning move is legal");
                    self.claim();
                }
            }
            Action::Rules(rules) if rules == self.rules => {}
            Action::Rules(rules) => {
                *self = Self { found: std::mem::take(&mut self.found), ..Self::new(rules) }
            }
            Action::Reveal(reveal) => self.reveal = reveal,
        }
    }
}

impl Reversible for Hunt {
    fn position(&self) -> impl Eq {
        (self.rules, self.row, self.is_claimed, &self.found)
    }
}

impl Teachable for Hunt {
    fn give_cue(&mut self, cue: Cue, _: &mut Dice) -> Option<()> {
        (cue == Cue::Show(Show::All)).then(|| self.reveal = Shown::All)
    }

    fn facts(&self) -> Vec<(&'static str, Fact)> {
        vec![("losing-rows", Fact::Number(self.losing_rows().len() as u16))]
    }
}
