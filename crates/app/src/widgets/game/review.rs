use parity_activities::nim::{Action, Game, Turn};
use parity_core::nim::{Move, Position, Rule};
use yew::prelude::*;

use super::words::{made, sizes};
use crate::{
    platform::dom,
    widgets::{
        controls::{button, flag},
        prose::{block, paragraph, when},
    },
    words::{piles::letter, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: Game,
    pub send: Callback<Action>,
}

#[component]
pub fn Review(Props { game, send }: &Props) -> Html {
    let turns = game.turns();
    let earliest = turns.iter().position(|turn| turn.missed_win);
    let [card, list, marked] = [use_node_ref(), use_node_ref(), use_node_ref()];
    {
        let (card, list, marked) = (card.clone(), list.clone(), marked.clone());
        use_effect_with((), move |()| dom::bring_into_view(&card));
        use_effect_with(earliest, move |_| {
            if let (Some(list), Some(marked)) = (list.cast(), marked.cast()) {
                dom::centre_within(&list, &marked);
            }
        });
    }
    let summary = match earliest {
        _ if turns.is_empty() => t!(nim::no_moves).into(),
        Some(index) => t!(nim::first_miss_was, turn = index + 1),
        None => t!(nim::no_miss).into(),
    };
    let entry = |(index, turn): (usize, &Turn)| {
        let first = earliest == Some(index);
        html! {
            <li data-missed={flag(first)} ref={if first { marked.clone() } else { NodeRef::default() }}>
                {block("", [
                    paragraph("", made(turn)),
                    paragraph("note", standing(&turn.after)),
                    when(turn.missed_win, || paragraph("", missed_win(turn, first))),
                    when(turn.rule != game.rule, || paragraph("note", earlier_rule(turn.rule))),
                ])}
                {button(t!(nim::play_on), send, Action::Rewind(index)).class(if first { "primary" } else { "quiet" }).named(t!(nim::play_on_spoken, turn = index + 1)).html()}
            </li>
        }
    };
    html! {
        <div class="review card" ref={card}>
            {paragraph("", summary)}
            {paragraph("note", t!(nim::at_the_start, piles = &sizes(&game.start), nim_sum = game.start.nim_sum()))}
            <ol ref={list}>{for turns.iter().enumerate().map(entry)}</ol>
        </div>
    }
}

fn standing(position: &Position) -> String {
    t!(nim::standing, piles = &sizes(position), nim_sum = position.nim_sum())
}

fn missed_win(turn: &Turn, is_first: bool) -> String {
    let name = |better: Move| t!(nim::better_move, count = better.take, pile = letter(better.pile));
    let moves: &Vec<String> = &turn.before.winning_moves(turn.rule).map(name).collect();
    if is_first { t!(nim::first_miss, moves) } else { t!(nim::miss, moves) }
}

fn earlier_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => t!(nim::then_last_wins),
        Rule::LastLoses => t!(nim::then_last_loses),
    }
}
