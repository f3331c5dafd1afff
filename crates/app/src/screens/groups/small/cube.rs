//! A small-board strategy as a coloured cube, or as the table that says the same.

use parity_activities::{
    groups::small::{Action, Progress, Small},
    model::typed::coins::letter,
};
use parity_core::strategy::Rule;
use yew::prelude::*;

use super::{ticks, words};
use crate::{
    widgets::{
        cast,
        controls::{Button, flag, sending},
        data_table::data_table,
        prose::{say, verbatim},
    },
    words::t,
};

/// The key whose boards the counting proof follows.
pub const COUNTED_KEY: u8 = 0;

/// Where a corner is drawn, in hundredths of the picture. Each square is one direction.
fn place(corner: u8, squares: u8) -> (i32, i32) {
    let (origin, directions): (_, &[(i32, i32)]) = match squares {
        2 => ((22, 26), &[(56, 0), (0, 48)]),
        3 => ((13, 38), &[(49, 0), (0, 47), (25, -23)]),
        _ => ((32, 7), &[(36, 0), (0, 36), (25, 25), (-25, 25)]),
    };
    let steps = (0..).zip(directions).filter(|(square, _)| corner >> square & 1 == 1);
    steps.fold(origin, |(x, y), (_, (across, down))| (x + across, y + down))
}

/// The class that gives a key its colour and its place.
fn key_class(key: Option<u8>) -> &'static str {
    key.map_or("no-key", |key| ["key-0", "key-1", "key-2", "key-3"][usize::from(key)])
}

/// With `send`, a click on a coin or on the place under it puts the key there.
fn coins(corner: u8, squares: u8, send: Option<&Callback<Action>>) -> Html {
    let coin = |square: u8| {
        let onclick = send.map(|send| {
            send.reform(move |event: MouseEvent| {
                event.stop_propagation();
                Action::Toggle(corner, square)
            })
        });
        html!(<i data-coin={letter(corner >> square & 1 == 1).to_string()} {onclick} />)
    };
    html! {
        <div class="coins" dir="ltr" role="img" aria-label={words::coins(corner, squares)} translate="no">
            {for (0..squares).map(coin)}
        </div>
    }
}

fn meaning_button(state: &Small, corner: u8, board: Html, onclick: Callback<MouseEvent>) -> Html {
    let key = state.strategy().meaning(corner);
    html! {
        <Button class="meaning" name={words::meaning(state, corner)} {onclick}>
            {board}
            {cast::key()}
            {verbatim(key.map_or("?".into(), |key| key.to_string()))}
        </Button>
    }
}

/// It lights the flips from a board that fails or, in the counting proof, every flip that leads to one key.
pub fn cube(state: &Small, send: &Callback<Action>) -> Html {
    let (strategy, is_proof) = (state.strategy(), state.progress() == Progress::Impossible);
    let squares = strategy.squares();
    let lit = state.certain_defeat().map(|(corner, _)| corner).filter(|_| !is_proof);
    let shown = |corner: u8| strategy.meaning(corner).filter(|&key| !is_proof || key == COUNTED_KEY);
    let edges = |class: &'static str, is_drawn: &dyn Fn(u8, u8) -> bool| {
        let mut path = String::new();
        for from in strategy.corners() {
            for (_, to) in strategy.options(from, Rule::MustFlip).filter(|&(_, to)| is_drawn(from, to)) {
                let ((x1, y1), (x2, y2)) = (place(from, squares), place(to, squares));
                path += &format!("M{x1} {y1}L{x2} {y2}");
            }
        }
        html!(<path {class} d={path} />)
    };
    let corner = |corner: u8| {
        let (x, y) = place(corner, squares);
        let action = if is_proof { Action::Toggle(corner, COUNTED_KEY) } else { Action::Cycle(corner) };
        // On the 4-cube a coin is too small to aim at.
        let board = coins(corner, squares, (!is_proof && squares < 4).then_some(send));
        html! {
            <div
                class={key_class(shown(corner))}
                data-corner={corner.to_string()}
                data-lit={flag(lit == Some(corner))}
                ~style={format!("left:{x}%;top:{y}%")}
            >
                {meaning_button(state, corner, board, sending(send, action))}
                <b data-badge={ticks::badge(state, corner)} aria-hidden="true" />
            </div>
        }
    };
    html! {
        <div class="cube-space" dir="ltr" data-squares={squares.to_string()}>
            <div class="cube" data-counting={flag(is_proof)}>
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    {edges("edges", &|from, to| from < to)}
                    {edges("lit", &|from, _| lit == Some(from) || is_proof && shown(from).is_some())}
                </svg>
                {for strategy.corners().map(corner)}
            </div>
        </div>
    }
}

pub fn icon() -> Html {
    html! {
        <svg class="cube-icon" viewBox="0 0 100 100" aria-hidden="true">
            <path d="M13 36h50v52H13zM37 12h50v52H37zM13 36l24-24M63 36l24-24M63 88l24-24M13 88l24-24" />
            <path class="key-0" d="M13 36h0M87 64h0" />
            <path class="key-1" d="M13 88h0M87 12h0" />
            <path class="key-2" d="M63 36h0M63 88h0M37 12h0M37 64h0" />
        </svg>
    }
}

/// For each board and key, what the flipper does.
pub fn flip_table(state: &Small, send: &Callback<Action>) -> Html {
    let strategy = state.strategy();
    let keys = 0..strategy.squares();
    let line = |corner: u8| {
        let replies = keys.clone().map(|key| say(words::reply(strategy.reply(corner, key, state.rule))));
        let button = meaning_button(state, corner, Html::default(), sending(send, Action::Cycle(corner)));
        let meaning = html!(<div class={key_class(strategy.meaning(corner))}>{button}</div>);
        [coins(corner, strategy.squares(), None), meaning].into_iter().chain(replies).collect()
    };
    let headings = [t!(small::board).into(), t!(small::meaning).into()]
        .into_iter()
        .chain(keys.clone().map(|key| t!(small::key, key)));
    data_table("flips", t!(small::replies), headings, strategy.corners().map(line))
}
