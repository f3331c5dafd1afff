use parity_activities::nim::{Action, Game, Turn};
use yew::prelude::*;

use crate::{
    text::nim::{made, review as text},
    widgets::{
        controls::{button, flag},
        prose::{block, paragraph, when},
    },
};

pub fn view(game: &Game, send: &Callback<Action>) -> Html {
    let turns = game.turns();
    let earliest = turns.iter().position(|turn| turn.missed_win);
    let entry = |(index, turn): (usize, &Turn)| {
        let first = earliest == Some(index);
        html! {
            <li data-missed={flag(first)}>
                {block("", [
                    paragraph("", made(turn)),
                    paragraph("note", text::standing(&turn.after)),
                    when(turn.missed_win, || paragraph("", text::missed_win(turn, first))),
                    when(turn.rule != game.rule, || paragraph("note", text::earlier_rule(turn.rule))),
                ])}
                {button("Play on from here", send, Action::Rewind(index)).named(text::play_on(index)).html()}
            </li>
        }
    };
    block(
        "review card",
        [
            paragraph("", text::summary(&turns)),
            paragraph("note", text::standing(&game.start)),
            html! { <ol>{for turns.iter().enumerate().map(entry)}</ol> },
        ],
    )
}
