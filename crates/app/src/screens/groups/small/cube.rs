//! A small-board strategy as a drawn cube, or as the table that says the same.

use parity_activities::{
    groups::small::{Action, Small},
    model::typed::coins::letter,
};
use parity_core::strategy::{Rule, Strategy};
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast,
        controls::{Button, flag},
        data_table::data_table,
        prose::{say, verbatim},
    },
    words::t,
};

/// Where a corner is drawn, in hundredths of the picture. Each square is one direction.
fn place(corner: u8, squares: u8) -> (i32, i32) {
    let (origin, directions): (_, &[(i32, i32)]) = match squares {
        2 => ((22, 22), &[(56, 0), (0, 56)]),
        3 => ((13, 36), &[(50, 0), (0, 52), (24, -24)]),
        _ => ((32, 7), &[(36, 0), (0, 36), (25, 25), (-25, 25)]),
    };
    let steps = (0..).zip(directions).filter(|(square, _)| corner >> square & 1 == 1);
    steps.fold(origin, |(x, y), (_, (across, down))| (x + across, y + down))
}

/// A board's coins. `key` is the square under which the warden has hidden the key.
fn coins(corner: u8, squares: u8, key: Option<u8>) -> Html {
    let coin = |square: u8| {
        let face = letter(corner >> square & 1 == 1).to_string();
        html! {
            <i data-coin={face} data-place={square.to_string()}>
                if key == Some(square) { {cast::key()} }
            </i>
        }
    };
    html! {
        <div class="coins" dir="ltr" role="img" aria-label={words::coins(corner, squares)} translate="no">
            {for (0..squares).map(coin)}
        </div>
    }
}

fn meaning_button(
    strategy: &Strategy,
    corner: u8,
    board: Html,
    is_roomy: bool,
    send: &Callback<Action>,
) -> Html {
    let meaning = strategy.meaning(corner);
    let number = verbatim(meaning.map_or("?".into(), |key| key.to_string()));
    let classes = ["meaning set g5", "meaning set g4", "meaning set g3", "meaning set g2"];
    html! {
        <Button
            class={meaning.map_or("meaning", |key| classes[usize::from(key)])}
            onclick={send.reform(move |_| Action::Cycle(corner))}
        >
            {board}
            <div class="means">
                <p class={if is_roomy { "" } else { "unseen" }}>{say(t!(small::means))}</p>
                {number}
            </div>
        </Button>
    }
}

pub fn cube(state: &Small, send: &Callback<Action>) -> Html {
    // The warden waits until there is a strategy to test.
    let challenge = state.challenge().filter(|_| !state.is_blank());
    let (strategy, attacked) = (state.strategy(), challenge.map(|(corner, _)| corner));
    let squares = strategy.squares();
    let edges = |from: u8| -> String {
        let line = |(_, to)| {
            let ((x1, y1), (x2, y2)) = (place(from, squares), place(to, squares));
            format!("M{x1} {y1}L{x2} {y2}")
        };
        strategy.options(from, Rule::MustFlip).map(line).collect()
    };
    let corner = |corner: u8| {
        let (x, y) = place(corner, squares);
        let key = challenge.filter(|&(board, _)| board == corner).map(|(_, key)| key);
        html! {
            <div
                data-corner={corner.to_string()}
                data-attacked={flag(attacked == Some(corner))}
                ~style={format!("left:{x}%;top:{y}%")}
            >
                {meaning_button(strategy, corner, coins(corner, squares, key), squares < 4, send)}
            </div>
        }
    };
    html! {
        <div class="cube-space" dir="ltr" data-squares={squares.to_string()}>
            <div class="cube">
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    <path d={strategy.corners().map(edges).collect::<String>()} />
                    <path class="attacked" d={attacked.map(edges)} />
                </svg>
                {for strategy.corners().map(corner)}
            </div>
        </div>
    }
}

/// For each board and key, what the flipper does.
pub fn flip_table(state: &Small, send: &Callback<Action>) -> Html {
    let strategy = state.strategy();
    let keys = 0..strategy.squares();
    let line = |corner: u8| {
        let replies = keys.clone().map(|key| say(words::reply(strategy.reply(corner, key, state.rule))));
        let spoken = html!(<div class="unseen">{verbatim(words::coins(corner, strategy.squares()))}</div>);
        let board = coins(corner, strategy.squares(), None);
        [board, meaning_button(strategy, corner, spoken, false, send)].into_iter().chain(replies).collect()
    };
    let headings = [t!(small::board).into(), t!(small::meaning).into()]
        .into_iter()
        .chain(keys.clone().map(|key| t!(small::key, key)));
    data_table("flips", t!(small::replies), headings, strategy.corners().map(line))
}
