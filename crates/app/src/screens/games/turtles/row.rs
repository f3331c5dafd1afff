//! A row of turtles. A head is a standing turtle, and its equivalent Nim pile is above it.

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

/// How many turtles a line has at most, in a wide space and in a narrow one.
const MOST_ACROSS: u8 = 16;
const MOST_ACROSS_NARROW: u8 = 11;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub row: Bits,
    /// The game whose piles are drawn, if any are.
    pub piles: Option<Turtles>,
    /// The coins that are about to be flipped.
    pub marked: Coins,
    /// The selected coins. `None` where a press flips the coin at once.
    pub picked: Option<Coins>,
    pub just_flipped: Coins,
    pub on_press: Callback<u8>,
}

/// The stylesheet flips it onto its back.
pub fn turtle(is_standing: bool) -> Html {
    html! {
        <svg class="turtle" viewBox="0 3 104 71" data-on-back={flag(!is_standing)} aria-hidden="true">
            <path
                d="M30 52l-7 13a5 5 0 0 0 4 7h4a6 6 0 0 0 5-3l8-17zM60 52l8 17a6 6 0 0 0 5 3h4a5 5 0 0 0 4-7l-7-13z\
                   M82 45l17 10-17 2zM27 56C17 56 13 50 11 45A11 11 0 1 1 24 33z"
            />
            <path class="shell" d="M20 52C20-2 84-2 84 52a3 3 0 0 1 0 6H20a3 3 0 0 1 0-6z" />
            <path class="plates" d="M41 20h22l6 16-6 16H41l-6-16zl-3-4M63 20l3-4M35 36H23M69 36h12M20 52h64" />
            <path class="face" d="M10 29v2M4 38q4 3 8 0" />
        </svg>
    }
}

#[component]
pub fn TurtleRow(props: &Props) -> Html {
    faces::use_faces();
    let count = props.row.count() as u8;
    let tallest = props.piles.map_or(1, |rules| rules.value(count));
    let (wide, narrow) = (count.div_ceil(MOST_ACROSS), count.div_ceil(MOST_ACROSS_NARROW));
    // A row with no piles above it has the height for two lines of larger turtles.
    let has_room = count > 6 && props.piles.is_none();
    let narrow = narrow.max(if has_room { 2 } else { 1 });
    let style = format!(
        "--tallest:{tallest};--wide-lines:{wide};--wide:{};--narrow-lines:{narrow};--narrow:{}",
        count.div_ceil(wide),
        count.div_ceil(narrow)
    );
    html! {
        <div class="beach" dir="ltr" data-piles={flag(props.piles.is_some())} data-tall={flag(tallest > 16)} ~style={style}>
            <div class="turtle-frame">
                <div class="turtle-row" role="group" aria-label={t!(turtles::row)}>
                    {for (1..=count).map(|coin| coin_button(props, coin))}
                </div>
            </div>
        </div>
    }
}

fn coin_button(props: &Props, coin: u8) -> Html {
    let (is_heads, is_marked) = (Coins::heads_of(props.row).contains(coin), props.marked.contains(coin));
    let value = props.piles.map(|rules| rules.value(coin));
    let spoken = match value.filter(|_| is_heads) {
        Some(value) => t!(turtles::with_pile, turtle = coin, value),
        None => t!(turtles::spoken, turtle = coin, is_standing = is_heads),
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
            data-just-flipped={flag(props.just_flipped.contains(coin))}
            aria-label={spoken}
            aria-pressed={props.picked.map(|picked| aria_bool(picked.contains(coin)))}
            onclick={props.on_press.reform(move |_| coin)}
        >
            {value.map(pile).unwrap_or_default()}
            <span class="marked-shell">{turtle(is_heads)}</span>
            <small>{verbatim(coin)}</small>
        </button>
    }
}
