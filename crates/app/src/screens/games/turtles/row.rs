//! A row of coins. Above each head is its equivalent Nim pile.

use parity_activities::model::typed::coins::letter;
use parity_core::{
    Bits,
    turtles::{Coins, Turtles},
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{aria_bool, flag},
        prose::verbatim,
    },
    words::{faces, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: Bits,
    /// The game whose piles are drawn, if any are.
    pub piles: Option<Turtles>,
    /// The coins that are about to be turned.
    pub marked: Coins,
    /// The selected coins. `None` where a press turns the coin at once.
    pub picked: Option<Coins>,
    pub just_turned: Coins,
    pub on_press: Callback<u8>,
}

#[component]
pub fn CoinRow(props: &Props) -> Html {
    faces::use_faces();
    let count = props.row.count() as u8;
    let tallest = props.piles.map_or(1, |rules| rules.value(count));
    html! {
        <div
            class="turtles-space"
            dir="ltr"
            data-piles={flag(props.piles.is_some())}
            data-long={flag(count > 12)}
            ~style={format!("--count:{count};--tallest:{tallest}")}
        >
            <div class="turtle-row" role="group" aria-label={t!(turtles::row)}>
                {for (1..=count).map(|coin| coin_button(props, coin))}
            </div>
        </div>
    }
}

fn coin_button(props: &Props, coin: u8) -> Html {
    let (is_heads, is_marked) = (Coins::heads_of(props.row).contains(coin), props.marked.contains(coin));
    let value = props.piles.map(|rules| rules.value(coin));
    let spoken = match value.filter(|_| is_heads) {
        Some(value) => t!(turtles::head_with_pile, coin, value),
        None => t!(turtles::coin, coin, is_heads),
    };
    let pile = |value: u16| {
        let height = if is_heads || is_marked { value } else { 0 };
        html! {
            <span class="stack-room" data-size={(height > 0).then(|| height.to_string())}>
                <i ~style={format!("--height:{height}")} />
            </span>
        }
    };
    html! {
        <button
            type="button"
            data-turtle={coin.to_string()}
            data-face={letter(is_heads)}
            data-marked={flag(is_marked)}
            data-just-turned={flag(props.just_turned.contains(coin))}
            aria-label={spoken}
            aria-pressed={props.picked.map(|picked| aria_bool(picked.contains(coin)))}
            onclick={props.on_press.reform(move |_| coin)}
        >
            {value.map(pile).unwrap_or_default()}
            <i class="disc" />
            <small>{verbatim(coin)}</small>
        </button>
    }
}
