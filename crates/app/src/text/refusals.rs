//! Why an input was refused. These quote the user, so they carry no markup.

use parity_activities::typed::{LENGTH_LIMIT, coins::CoinsError, piles::PilesError};
use parity_core::nim::Position;

use super::{counted, thousands};

/// The user's text in quotation marks, cut short if it is long.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let shown: String = text.chars().take(LONGEST).collect();
    format!("“{shown}{}”", if shown.len() < text.len() { "…" } else { "" })
}

fn too_long() -> String {
    format!("That text is too long. The limit is {} characters.", thousands(LENGTH_LIMIT as u64))
}

pub fn coins(error: &CoinsError) -> String {
    match error {
        CoinsError::Empty => "Nothing was entered. Write H for heads and T for tails.".into(),
        CoinsError::TooLong => too_long(),
        CoinsError::Unreadable { found, row, coin } => {
            format!(
                "{} in row {row}, position {coin}, is not a coin. Use H and T, or 1 and 0.",
                quoted(found)
            )
        }
        CoinsError::Mixed { found, row, coin } => format!(
            "{} in row {row}, position {coin}, is written differently from the coins before it. Use only H and T, or only 1 and 0, with no row or column numbers.",
            quoted(found)
        ),
        CoinsError::EmptyCell { row, coin } => {
            format!(
                "Row {row} has an empty cell at position {coin}. Every square needs a coin, even if it is tails."
            )
        }
        CoinsError::UnevenRow { row, has, expected } if has < expected => {
            format!("Row {row} is short: it has {}, not {expected}.", counted(*has, "coin"))
        }
        CoinsError::UnevenRow { row, has, expected } => {
            format!("Row {row} is long: it has {has} coins, not {expected}.")
        }
        CoinsError::DecimalComma(found) => {
            format!("Is {} one coin or two? Write the coins as H and T.", quoted(found))
        }
        CoinsError::WhichIsHeads(first, second) => format!("Which symbol means heads, {first} or {second}?"),
        CoinsError::Count { count, below, above } => {
            let coins = counted(*count, "coin");
            let spelled = |size: usize| thousands(size as u64);
            match (below.map(spelled), above.map(spelled)) {
                (Some(below), Some(above)) => {
                    format!("That is {coins}. The nearest sizes are {below} and {above}.")
                }
                (Some(largest), None) => format!("That is {coins}. The largest size is {largest}."),
                (None, smallest) => {
                    format!("That is {coins}. The smallest size is {}.", smallest.unwrap_or_default())
                }
            }
        }
    }
}

pub fn piles(error: &PilesError) -> String {
    match error {
        PilesError::Empty => "Nothing was entered. Write the pile sizes, such as 3, 5, 7.".into(),
        PilesError::TooLong => too_long(),
        PilesError::Unreadable(found) => {
            format!("{} is not a pile size. Use plain digits, such as 3, 5, 7.", quoted(found))
        }
        PilesError::NotWhole(found) => format!("{} is not a whole number.", quoted(found)),
        PilesError::Negative(found) => format!("A pile cannot be negative: {}.", quoted(found)),
        PilesError::Thousands(first, second) => format!(
            "Is that one pile of {}, or two piles? Write one pile with nothing between its digits, and no pile with a 0 in front.",
            quoted(&format!("{first}{second}"))
        ),
        PilesError::DecimalComma(found) => {
            format!("Is {} one pile or two? Write whole numbers with spaces between them.", quoted(found))
        }
        PilesError::EmptyCell { pile } => format!("Pile {pile} is an empty cell. Write 0 for an empty pile."),
        PilesError::TooLarge(found) => {
            format!(
                "{} is too large. The largest pile allowed is {}.",
                quoted(found),
                thousands(Position::LARGEST_PILE.into())
            )
        }
        PilesError::TooMany(count) => {
            format!("That is {count} piles. The most allowed is {}.", Position::MOST_PILES)
        }
        PilesError::NoTokens => "There are no tokens. At least one pile needs one.".into(),
    }
}
