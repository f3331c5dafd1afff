//! Why a link was refused. It quotes the link, so it carries no markup.

use parity_activities::link::{LinkError, Problem};

use super::{
    list,
    refusals::{coins, piles, quoted},
};

/// A screen that is `withheld` has nothing below to warn about.
pub fn refusal(error: &LinkError, withheld: bool) -> String {
    if withheld { cause(error) } else { format!("{} What you see below is not from the link.", cause(error)) }
}

fn cause(error: &LinkError) -> String {
    let cause = match &error.problem {
        Problem::Damaged => return "This link was not opened: it has been cut short or changed.".into(),
        Problem::NotOneOf(names) => {
            format!("It must be {}.", list(names.iter().map(|&name| name.into()).collect(), "or"))
        }
        Problem::NotBetween(lowest, highest) => {
            format!("It must be a whole number from {lowest} to {highest}.")
        }
        Problem::NotAGroup => "It must be a power of two, less than the number of squares.".into(),
        Problem::Meanings => "It must give a square, or x, for each board.".into(),
        Problem::UnknownVersion => "It was made by a newer Parity Lab. Reload this page while online.".into(),
        Problem::Repeated => "The link gives it twice, with different values.".into(),
        Problem::Contradiction => "It does not fit the rest of the link.".into(),
        Problem::Coins(error) => coins(error),
        Problem::Piles(error) => piles(error),
        Problem::BadMove(number) => {
            format!("Move {number} is not a legal move. A1 means one token from the first pile.")
        }
    };
    format!("This link was not opened: {} cannot be {}. {cause}", error.name, quoted(&error.value))
}
