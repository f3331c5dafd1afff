//! Every move of a game, with the missed wins marked. A long game is drawn a page at a time.

use parity_activities::model::game::{Command, Game, Turn};
use parity_core::nim::Rule;
use yew::prelude::*;

use super::{
    Narrated,
    markup::{block, paragraph},
    to_top,
};
use crate::{
    platform::dom,
    widgets::{
        controls::{Button, flag, sending},
        fields::select_by_index,
    },
    words::{sentences, t},
};

const PAGE: usize = 100;
/// A long row of coins can have a hundred winning moves.
const MOST_NAMED: usize = 16;

pub fn review<R: Narrated>(game: &Game<R>, command: &Callback<Command>) -> Html {
    let (turns, owned) = (game.turns(), game.clone());
    let (count, earliest) = (turns.len(), turns.iter().position(|turn| turn.missed_win));
    let describe = move |index: usize| {
        let turn = &turns[index];
        let mut lines =
            vec![paragraph("", &R::made(turn)), paragraph("note", &R::standing(&owned, &turn.after))];
        if turn.missed_win {
            lines.push(paragraph("", &missed_win(&owned, turn, earliest == Some(index))));
        }
        if turn.rule != owned.rule {
            lines.push(paragraph("note", earlier_rule(turn.rule)));
        }
        block("", lines)
    };
    let start = t!(games::at_the_start, standing = &R::standing(game, &game.start));
    html!(<Review {count} {earliest} {start} {describe} command={to_top(command)} />)
}

fn missed_win<R: Narrated>(game: &Game<R>, turn: &Turn<R>, is_first: bool) -> String {
    let moves = game.rules.winning_moves(&turn.before, turn.rule);
    let miss = if is_first { t!(games::first_miss) } else { t!(games::miss) };
    sentences(&[miss, &R::would_have_won(&moves[..moves.len().min(MOST_NAMED)])])
}

#[derive(Properties, PartialEq)]
struct Props {
    count: usize,
    /// The first missed win.
    earliest: Option<usize>,
    start: String,
    describe: Callback<usize, Html>,
    command: Callback<Command>,
}

#[component]
fn Review(&Props { count, earliest, ref start, ref describe, ref command }: &Props) -> Html {
    let (chosen, pages) = (use_state(|| None), count.div_ceil(PAGE));
    let page = chosen.filter(|&page| page < pages).unwrap_or(earliest.unwrap_or(0) / PAGE);
    let [card, list, marked] = [use_node_ref(), use_node_ref(), use_node_ref()];
    {
        let (card, list, marked) = (card.clone(), list.clone(), marked.clone());
        use_effect_with((), move |()| dom::bring_into_view(&card));
        use_effect_with((earliest, page), move |_| match (list.cast(), marked.cast()) {
            (Some(list), Some(marked)) => dom::centre_within(&list, &marked),
            (Some(list), None) => list.set_scroll_top(0),
            (None, _) => {}
        });
    }
    let summary = match earliest {
        _ if count == 0 => t!(games::no_moves).into(),
        Some(index) => t!(games::first_miss_was, turn = index + 1),
        None => t!(games::no_miss).into(),
    };
    let entry = |index: usize| {
        let is_first = earliest == Some(index);
        html! {
            <li
                key={index}
                value={(index + 1).to_string()}
                data-turn={(index + 1).to_string()}
                data-missed={flag(is_first)}
                ref={if is_first { marked.clone() } else { NodeRef::default() }}
            >
                {describe.emit(index)}
                <Button
                    class={if is_first { "primary" } else { "quiet" }}
                    label={t!(games::change_move)}
                    name={t!(games::change_move_spoken, turn = index + 1)}
                    onclick={sending(command, Command::Rewind(index))}
                />
            </li>
        }
    };
    let turns_on = |page: usize| page * PAGE..count.min((page + 1) * PAGE);
    let page_names: Vec<String> = (0..pages)
        .map(turns_on)
        .map(|turns| t!(games::page, first = turns.start + 1, last = turns.end))
        .collect();
    let choose = Callback::from(move |page| chosen.set(Some(page)));
    html! {
        <div class="review card" ref={card}>
            {paragraph("", &summary)}
            {paragraph("note", start)}
            if pages > 1 {
                {select_by_index(t!(games::moves), None, &page_names, page, &choose)}
            }
            <ol ref={list}>{for turns_on(page).map(entry)}</ol>
        </div>
    }
}

fn earlier_rule(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => t!(games::then_last_wins),
        Rule::LastLoses => t!(games::then_last_loses),
    }
}
