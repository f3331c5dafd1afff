use parity_activities::{
    nim::{Turn, pile_letter},
    typed::piles,
};
use parity_core::nim::{Position, Rule};

use crate::text::list;

pub fn summary(turns: &[Turn]) -> String {
    match turns.iter().position(|turn| turn.missed_win) {
        _ if turns.is_empty() => "No moves have been made yet.".into(),
        Some(index) => format!("The first missed win was *move {}*.", index + 1),
        None => "Nobody has missed a win.".into(),
    }
}

pub fn missed_win(turn: &Turn, first: bool) -> String {
    let better = turn
        .before
        .winning_moves(turn.rule)
        .map(|better| format!("{} from {}", better.take, pile_letter(better.pile)));
    let better = list(better.collect(), "or");
    if first {
        format!("*First missed win.* Taking {better} would have won.")
    } else {
        format!("*Missed win.* Taking {better} would have won.")
    }
}

pub fn earlier_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => "The rule then was that the last token wins.",
        Rule::LastLoses => "The rule then was that the last token loses.",
    }
}

pub fn standing(position: &Position) -> String {
    format!("{} · nim-sum *{}*", piles::write(position, ", "), position.nim_sum())
}

pub fn play_on(index: usize) -> String {
    format!("Play on from here, before move {}", index + 1)
}
