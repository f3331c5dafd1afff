//! "Why this move?", worked on the live position.

use parity_activities::nim::{Insight, Nim, columns};
use yew::prelude::*;

use crate::{
    text::nim::{pile, why as text},
    widgets::{
        nim::{self, Senders},
        prose::{block, steps},
        table::{Row, Table},
    },
};

pub fn view(state: &Nim, senders: &Senders) -> Html {
    let (game, previewed) = (state.game(), senders.previewed(state));
    let (position, columns) = (game.position(), columns(&game.start));
    let winning = || position.winning_moves(game.rule);
    let chosen = winning().find(|&winning| Some(winning) == previewed).or(winning().next());
    let after = |chosen| position.after(chosen).unwrap_or(position);
    let insight = Insight::of(&position, game.rule);
    match (insight, chosen, previewed.or(position.moves().next())) {
        (Insight::Unbalanced(highest), Some(chosen), _) => {
            let (sum, left) = (position.nim_sum().number(), after(chosen).piles()[chosen.pile]);
            let rows = vec![
                Row::digits(pile(chosen.pile), position.piles()[chosen.pile]),
                Row::digits("Nim-sum", sum).value("nim-sum"),
                Row::digits("Leave", left).note("1 if they differ").result(),
            ];
            let table = Table { marked: sum, ..Table::new(columns, rows) };
            block("stack", [table.html(), steps(text::construction(&position, highest, chosen, left))])
        }
        (Insight::Balanced | Insight::Mirror, _, Some(example)) => {
            let mut reasons = text::no_move_wins(example, &position, &after(example), game.rule);
            reasons.extend((insight == Insight::Mirror).then(|| text::mirroring(game.rule).into()));
            block(
                "stack compact",
                [nim::table(&position, Some(example), columns, true).html(), steps(reasons)],
            )
        }
        _ => steps(text::endgame(chosen, &position)),
    }
}
