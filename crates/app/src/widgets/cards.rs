//! Place-value cards. Those that lie face up add up to a number, and spell it in binary.

use parity_core::Group;
use yew::prelude::*;

use super::{
    colour,
    controls::{aria_bool, flag},
    prose::verbatim,
};
use crate::words::t;

/// `face_up` is the number that the cards make. Without `on_turn` they are only looked at.
pub fn cards(digits: u8, face_up: u16, blamed: Option<Group>, on_turn: Option<Callback<Group>>) -> Html {
    let card = |group: Group| {
        let (value, is_up) = (group.value(), group.contains(face_up));
        html! {
            <div class={colour(group)}>
                <button
                    type="button"
                    data-card={value.to_string()}
                    data-blamed={flag(blamed == Some(group))}
                    aria-label={t!(questions::card, card = value)}
                    aria-pressed={aria_bool(is_up)}
                    aria-disabled={on_turn.is_none().then_some("true")}
                    onclick={on_turn.as_ref().map(|on_turn| on_turn.reform(move |_| group))}
                >
                    {verbatim(value)}
                    {dots(group)}
                </button>
                {verbatim(u8::from(is_up))}
            </div>
        }
    };
    html! {
        <div
            class="value-cards"
            role="group"
            aria-label={t!(questions::cards)}
            data-cards={digits.to_string()}
        >
            {for Group::lowest(digits).map(card)}
        </div>
    }
}

/// Each card has the next one's dots twice over, side by side or one above the other.
fn dots(group: Group) -> Html {
    let (across, down) = (1u16 << (group.bit() / 2), 1u16 << group.bit().div_ceil(2));
    // Few dots are drawn no larger than those of the 8 card.
    let (width, height) = (across.max(2) * 2, down.max(4) * 2);
    let dot = |index: u16| {
        let (x, y) =
            (width / 2 + 1 - across + index % across * 2, height / 2 + 1 - down + index / across * 2);
        format!("M{x} {y}h0")
    };
    let path: String = (0..group.value()).map(dot).collect();
    html!(<svg viewBox={format!("0 0 {width} {height}")} aria-hidden="true"><path d={path} /></svg>)
}
