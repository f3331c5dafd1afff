//! The working of a game with limited takes.

use parity_activities::{games::nim::Game, model::game::Rules};
use parity_core::nim::{Move, Position, Rule};
use yew::prelude::*;

use crate::{
    widgets::{
        game::markup::{block, paragraph},
        prose::numbered_list,
        table::{Term, sum_table},
    },
    words::{numbers, piles::letter, t},
};

/// A long list of losing piles is cut to those nearest the pile in play.
const MOST_LISTED: usize = 12;

pub fn verdict(game: &Game) -> String {
    let position = game.position();
    match (game.rule, game.rules.nim_sum(&position)) {
        (Rule::LastLoses, _) => {
            t!(takes::lone_verdict, size = lone_pile(&position), wins = game.mover_wins())
        }
        (Rule::LastWins, 0) => t!(takes::balanced).into(),
        (Rule::LastWins, nim_sum) => t!(takes::unbalanced, nim_sum),
    }
}

fn lone_pile(position: &Position) -> u16 {
    position.piles().iter().copied().max().unwrap_or(0)
}

/// The familiar table with the values in place of the sizes. The other rule has a list of losing piles.
pub fn table(game: &Game, previewed: Option<Move>, with_sum: bool) -> Html {
    let position = game.position();
    if game.rule == Rule::LastLoses {
        return paragraph("card", &losing_piles(game));
    }
    let term = |(pile, &size): (usize, &u16)| {
        let take = previewed.filter(|chosen| chosen.pile == pile).map_or(0, |chosen| chosen.take);
        let label = t!(takes::value_row, size = size - take);
        Term { label, value: game.rules.value(size - take), is_previewed: take > 0 }
    };
    let before = previewed.map(|_| game.rules.values(&position));
    sum_table(
        position.piles().iter().enumerate().map(term).collect(),
        before,
        game.rules.columns(&game.start),
        with_sum,
    )
    .html()
}

fn losing_piles(game: &Game) -> String {
    let losing = game.rules.losing_piles(lone_pile(&game.position()), game.rule);
    t!(takes::losing_piles, piles = &numbers(&losing[losing.len().saturating_sub(MOST_LISTED)..]))
}

pub fn why(game: &Game, previewed: Option<Move>) -> Html {
    let (position, winning) = (game.position(), game.winning_moves());
    let example = previewed.filter(|chosen| winning.is_empty() || winning.contains(chosen));
    let Some(chosen) = example.or(winning.first().copied()).or(game.rules.moves(&position).first().copied())
    else {
        return Html::default();
    };
    let (pile, count, size) = (letter(chosen.pile), chosen.take, position.piles()[chosen.pile]);
    let (left, wins) = (size - count, !winning.is_empty());
    let (value, next) = (game.rules.value(size), game.rules.value(left));
    let reasons = match (game.rule, wins) {
        (Rule::LastLoses, _) => vec![t!(takes::work_upwards).into(), t!(takes::lone_move, count, left, wins)],
        _ if position.piles().len() == 1 => {
            vec![t!(takes::lone_wins).into(), losing_piles(game), t!(takes::lone_move, count, left, wins)]
        }
        (Rule::LastWins, true) => vec![
            t!(takes::aim, pile, value, nim_sum = game.rules.nim_sum(&position), next),
            t!(takes::reach_it, count, left, next, rises = next > value),
        ],
        (Rule::LastWins, false) => {
            vec![t!(takes::value_must_change).into(), t!(takes::for_example, count, pile, value, next)]
        }
    };
    let has_table = game.rule == Rule::LastLoses || position.piles().len() > 1;
    let table = if has_table { table(game, Some(chosen), true) } else { Html::default() };
    block("stack compact", vec![table, numbered_list(reasons)])
}
