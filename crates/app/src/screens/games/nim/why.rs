//! "Why this move?", worked on the live position.

use parity_activities::{
    games::nim::Game,
    model::{insight::Insight, piles::columns},
};
use parity_core::{
    Group,
    nim::{Move, Position, Rule},
};
use yew::prelude::*;

use crate::{
    widgets::{
        game::markup::block,
        prose::numbered_list,
        table::{Row, Table, piles_table},
    },
    words::{
        piles::{self, letter},
        t,
    },
};

pub fn view(game: &Game, previewed: Option<Move>) -> Html {
    let (position, columns) = (game.position(), columns(&game.start));
    let winning = || position.winning_moves(game.rule);
    let chosen = winning().find(|&winning| Some(winning) == previewed).or(winning().next());
    match (Insight::of(&position, game.rule), chosen, previewed.or(position.moves().next())) {
        (Insight::Unbalanced(highest), Some(chosen), _) => construction(&position, highest, chosen, columns),
        (Insight::Balanced | Insight::Mirror, _, Some(example)) => {
            let table = piles_table(&position, Some(example), columns, true);
            block(
                "stack compact",
                vec![table.html(), numbered_list(no_move_wins(&position, example, game.rule))],
            )
        }
        _ => numbered_list(endgame(&position, chosen)),
    }
}

fn after(position: &Position, chosen: Move) -> Position {
    position.after(chosen).expect("only a legal move is explained")
}

/// How to make a winning move, from the highest odd column.
fn construction(position: &Position, group: Group, chosen: Move, columns: u8) -> Html {
    let (pile, size, nim_sum) =
        (letter(chosen.pile), position.piles()[chosen.pile], position.nim_sum().number());
    let left = size - chosen.take;
    let rows = vec![
        Row::digits(piles::name(chosen.pile), size),
        Row::digits(t!(table::nim_sum), nim_sum).value("nim-sum"),
        Row::digits(t!(nim::leave), left).note(t!(table::if_they_differ)).result(),
    ];
    let reasons = vec![
        t!(nim::highest_column, group),
        t!(nim::pile_with_one, pile),
        t!(nim::flip_digits, pile, size, nim_sum, left),
        t!(nim::it_shrinks, group, value = group.value(), count = chosen.take),
    ];
    block(
        "stack",
        vec![Table { marked: nim_sum, ..Table::new(columns, rows) }.html(), numbered_list(reasons)],
    )
}

fn no_move_wins(position: &Position, example: Move, rule: Rule) -> Vec<String> {
    let (after, size) = (after(position, example), position.piles()[example.pile]);
    let is_endgame = matches!(Insight::of(&after, rule), Insight::LastBigPile { .. });
    let mut reasons = vec![
        t!(nim::any_move_upsets).into(),
        t!(
            nim::for_example,
            pile = letter(example.pile),
            size,
            left = size - example.take,
            groups = after.nim_sum().number()
        ),
        if is_endgame { t!(nim::reply_with_singles) } else { t!(nim::reply_by_balancing) }.into(),
    ];
    if Insight::of(position, rule) == Insight::Mirror {
        reasons.push(
            if rule == Rule::LastWins { t!(nim::reply_mirrors) } else { t!(nim::reply_mirrors_until) }.into(),
        );
    }
    reasons
}

fn endgame(position: &Position, chosen: Option<Move>) -> Vec<String> {
    let singles = |position: &Position| position.piles().iter().filter(|&&size| size == 1).count();
    let outcome = match chosen {
        Some(chosen) => t!(
            nim::leave_singles,
            count = chosen.take,
            pile = letter(chosen.pile),
            left = singles(&after(position, chosen))
        ),
        None => t!(nim::no_escape, count = singles(position)),
    };
    vec![t!(nim::singles_go_singly).into(), t!(nim::odd_singles_lose).into(), outcome]
}
