//! A small-board strategy as a coloured cube, or as the table that says the same.

use parity_activities::{
    groups::small::{Action, Progress, Small},
    model::typed::coins::letter,
};
use parity_core::strategy::Rule;
use yew::prelude::*;

use super::words;
use crate::{
    widgets::{
        cast::{self, Character},
        controls::{Button, flag},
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
        2 => ((22, 22), &[(56, 0), (0, 56)]),
        3 => ((13, 36), &[(50, 0), (0, 52), (24, -24)]),
        _ => ((32, 7), &[(36, 0), (0, 36), (25, 25), (-25, 25)]),
    };
    let steps = (0..).zip(directions).filter(|(square, _)| corner >> square & 1 == 1);
    steps.fold(origin, |(x, y), (_, (across, down))| (x + across, y + down))
}

/// The class that gives a key its colour and its shape.
pub fn key_class(key: Option<u8>) -> &'static str {
    key.map_or("no-key", |key| ["key-0", "key-1", "key-2", "key-3"][usize::from(key)])
}

/// A drawn key, and the number of its square.
pub fn key_mark(key: Option<u8>) -> Html {
    html!(<div class="means">{cast::key()}{verbatim(key.map_or("?".into(), |key| key.to_string()))}</div>)
}

pub fn coins(corner: u8, squares: u8) -> Html {
    let coin = |square: u8| html!(<i data-coin={letter(corner >> square & 1 == 1).to_string()} />);
    html! {
        <div class="coins" dir="ltr" role="img" aria-label={words::coins(corner, squares)} translate="no">
            {for (0..squares).map(coin)}
        </div>
    }
}

fn meaning_button(state: &Small, corner: u8, board: Html, send: &Callback<Action>) -> Html {
    let strategy = state.strategy();
    html! {
        <Button
            class="meaning"
            name={words::meaning(strategy, corner)}
            onclick={send.reform(move |_| Action::Cycle(corner))}
        >
            {board}
            {key_mark(strategy.meaning(corner))}
        </Button>
    }
}

/// It lights the flips from one board or, in the counting proof, every flip that leads to one key.
pub fn cube(state: &Small, send: &Callback<Action>) -> Html {
    let (strategy, progress) = (state.strategy(), state.progress());
    let squares = strategy.squares();
    let lit = (progress != Progress::Impossible).then(|| state.lit_board());
    let is_lit = |from: u8, to: u8| lit.map_or(strategy.meaning(to) == Some(COUNTED_KEY), |lit| lit == from);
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
    let lit_edges = |key| edges(key_class(key), &|from, to| is_lit(from, to) && strategy.meaning(to) == key);
    let corner = |corner: u8| {
        let (x, y) = place(corner, squares);
        let ways = state.ways_to(corner, COUNTED_KEY);
        let (badge, is_good) = match lit {
            None => (ways.to_string(), ways == 1),
            _ if (0..squares).all(|key| state.ways_to(corner, key) > 0) => ("✓".into(), true),
            _ if strategy.can_still_win_from(corner, state.rule) => (String::new(), false),
            _ => ("✕".into(), false),
        };
        html! {
            <div
                class={key_class(strategy.meaning(corner))}
                data-corner={corner.to_string()}
                data-lit={flag(lit == Some(corner))}
                data-near={flag(lit.is_some_and(|lit| (lit ^ corner).is_power_of_two()))}
                ~style={format!("left:{x}%;top:{y}%")}
            >
                {meaning_button(state, corner, coins(corner, squares), send)}
                <b data-badge={badge} data-good={flag(is_good)} aria-hidden="true" />
                if lit == Some(corner) { {cast::portrait(Character::Warden)} }
            </div>
        }
    };
    html! {
        <div class="cube-space" dir="ltr" data-squares={squares.to_string()}>
            <div class="cube" data-counting={flag(lit.is_none())}>
                <svg viewBox="0 0 100 100" aria-hidden="true">
                    {edges("edges", &|from, to| from < to)}
                    {for (0..squares).map(Some).chain([None]).map(lit_edges)}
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
        let button = meaning_button(state, corner, Html::default(), send);
        let meaning = html!(<div class={key_class(strategy.meaning(corner))}>{button}</div>);
        [coins(corner, strategy.squares()), meaning].into_iter().chain(replies).collect()
    };
    let headings = [t!(small::board).into(), t!(small::meaning).into()]
        .into_iter()
        .chain(keys.clone().map(|key| t!(small::key, key)));
    data_table("flips", t!(small::replies), headings, strategy.corners().map(line))
}
