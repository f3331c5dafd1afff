//! The turtle games' moves, and their rows as text.

use parity_core::{
    Bits,
    nim::Rule,
    turtles::{Coins, LONGEST_ROW, Turtles},
};

use crate::model::{
    Named,
    game::Rules,
    link::Problem,
    typed::{
        Reading,
        coins::{self, CoinsError},
    },
};

impl Named for Turtles {
    const ALL: &'static [Self] = &[Self::Turning, Self::Mock];
    const NAMES: &'static [&'static str] = &["turning", "mock"];
}

impl Rules for Turtles {
    const UNSOLVED: Problem = Problem::LastWinsOnly;
    type Position = Bits;
    type Move = Coins;

    fn after(&self, row: &Bits, made: Coins) -> Option<Bits> {
        Self::after(*self, *row, made).ok()
    }

    fn moves(&self, row: &Bits) -> Vec<Coins> {
        Self::moves(*self, *row).collect()
    }

    fn is_over(&self, row: &Bits) -> bool {
        row.ones() == 0
    }

    fn solves(&self, _: &Bits, rule: Rule) -> bool {
        rule == Rule::LastWins
    }

    fn mover_wins(&self, row: &Bits, _: Rule) -> bool {
        self.nim_sum(Coins::heads_of(*row)) != 0
    }

    fn winning_moves(&self, row: &Bits, _: Rule) -> Vec<Coins> {
        Self::winning_moves(*self, *row).collect()
    }

    fn parts_left(&self, row: &Bits) -> usize {
        row.ones()
    }

    fn is_stalling(&self, row: &Bits, made: Coins) -> bool {
        Rules::after(self, row, made).is_some_and(|left| left.ones() >= row.ones())
    }

    fn write_move(made: Coins) -> String {
        write_coins(made, "-")
    }

    fn read_move(text: &str) -> Option<Coins> {
        text.split('-').try_fold(Coins::NONE, |coins, number| {
            let coin = number.parse().ok()?;
            Some(coins.toggled(coin)).filter(|more| more.contains(coin))
        })
    }
}

pub fn write_coins(coins: Coins, separator: &str) -> String {
    coins.iter().map(|coin| coin.to_string()).collect::<Vec<_>>().join(separator)
}

pub fn read_row(text: &str) -> Result<Reading<Bits>, CoinsError> {
    let Reading { value, rows, titles } = coins::read_faces(text)?;
    if value.len() > LONGEST_ROW.into() {
        return Err(coins::wrong_count(value.len(), &[LONGEST_ROW.into()]));
    }
    Ok(Reading { value: value.into_iter().collect(), rows, titles })
}

pub fn write_row(row: Bits, separator: &str) -> String {
    row.iter().map(coins::letter).collect::<Vec<_>>().join(separator)
}
