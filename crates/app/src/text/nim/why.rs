//! The steps of "Why this move?".

use parity_activities::nim::{Insight, pile_letter};
use parity_core::{
    Group,
    nim::{Move, Position, Rule},
};

use super::short_move;
use crate::text::{counted, group, groups};

/// The construction of a winning move that leaves `left`, from the highest odd column.
pub fn construction(position: &Position, highest: Group, chosen: Move, left: u16) -> Vec<String> {
    let (size, sum, name) = (position.piles()[chosen.pile], position.nim_sum(), pile_letter(chosen.pile));
    let column = group(highest);
    vec![
        format!("The highest odd column is the *{column}*."),
        format!("An odd column holds at least one 1. *Pile {name}* has one there."),
        format!(
            "Switch pile {name}’s digit in each odd column: {size} XOR {sum} = *{left}*. Now every column is even."
        ),
        format!(
            "Its 1 in the {column} became 0, and lower columns add up to less than {}. So it shrinks: *take {}*.",
            highest.value(),
            chosen.take
        ),
    ]
}

pub fn no_move_wins(example: Move, before: &Position, after: &Position, rule: Rule) -> Vec<String> {
    let (name, was, now) =
        (pile_letter(example.pile), before.piles()[example.pile], after.piles()[example.pile]);
    vec![
        "Every column is even. A move changes just one pile, so at least one of its digits changes, and that column turns odd.".into(),
        format!("For example, pile {name} from {was} to {now} upsets the {}. Point at any token to try another.", groups(after.nim_sum().number())),
        match Insight::of(after, rule) {
            Insight::LastBigPile { .. } => "Just one pile is then larger than 1, so the other player leaves an odd number of single tokens.".into(),
            _ => "The other player can then make every column even again.".into(),
        },
    ]
}

pub fn mirroring(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => {
            "With two equal piles that reply is *mirroring*: take the same number from the other pile."
        }
        Rule::LastLoses => {
            "With two equal piles that reply is *mirroring*. Once a pile drops below 2, they leave one token instead."
        }
    }
}

pub fn endgame(chosen: Option<Move>, position: &Position) -> Vec<String> {
    let singles = |position: &Position| position.piles().iter().filter(|&&size| size == 1).count();
    let outcome = match chosen.and_then(|chosen| Some((chosen, position.after(chosen).ok()?))) {
        Some((chosen, after)) => {
            format!("*{}* to leave {}.", short_move(chosen), counted(singles(&after), "single token"))
        }
        None => format!(
            "The player to move faces {}, and cannot escape.",
            counted(singles(position), "single token")
        ),
    };
    vec![
        "When only single tokens are left, every move takes exactly one.".into(),
        "So whoever faces an *odd* number of them takes the last token, and loses.".into(),
        outcome,
    ]
}
