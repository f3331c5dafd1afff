//! Strategies that people think of first.

use parity_core::strategy::Strategy;

use super::blank;
use crate::model::named;

named! {
    pub enum Preset { Xor = "xor", SameOrDifferent = "same", OddOneOut = "odd-one-out", Modulo = "modulo" }
}

impl Preset {
    /// `SameOrDifferent` and `OddOneOut` each have a fixed size, and ignore `squares`.
    pub fn strategy(self, squares: u8) -> Strategy {
        let squares = match self {
            Self::SameOrDifferent => 2,
            Self::OddOneOut => 3,
            _ => squares,
        };
        let meaning = |corner: u8| {
            let heads = (0..squares).filter(|square| corner >> square & 1 == 1);
            match (self, corner) {
                // Three squares are numbered from 1, and passing stands for 0.
                (Self::Xor, _) if squares == 3 => {
                    heads.fold(0, |total, head| total ^ (head + 1)).saturating_sub(1)
                }
                (Self::Xor, _) => heads.fold(0, |total, head| total ^ head),
                (Self::Modulo, _) => heads.sum::<u8>() % squares,
                (Self::SameOrDifferent, _) => u8::from(heads.count() == 1),
                (Self::OddOneOut, 0b000 | 0b111) => 0,
                (Self::OddOneOut, 0b010 | 0b101) => 1,
                (Self::OddOneOut, _) => 2,
            }
        };
        blank(squares)
            .corners()
            .fold(blank(squares), |strategy, corner| strategy.with(corner, Some(meaning(corner))))
    }
}
