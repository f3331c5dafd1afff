//! Rings and tags, in a layer above the squares: moving one restyles nothing else.

use parity_activities::layout;
use parity_core::{Size, Square};
use yew::prelude::*;

use crate::{
    text::board as text,
    widgets::{controls::flag, memo::memo, prose::say},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Key,
    Flip,
    /// The coin has just been turned over.
    Turned,
    /// The head that the XOR method has reached.
    Current,
    Guess,
    Answer,
    /// A Hamming code's check coin.
    Check,
    Error,
    Repaired,
}

pub fn marks(marks: &[(Square, Mark)], size: Size) -> Html {
    let ring = |&(square, mark): &(Square, Mark)| {
        let shared = marks.iter().any(|&(other, kind)| other == square && kind != mark);
        memo((square.number(), mark, layout::columns(size), shared), |&(number, mark, columns, shared)| {
            let (class, word) = text::mark(mark);
            // As a property, which a strict Content-Security-Policy allows.
            let place = format!("translate:{}em {}em", number % columns, number / columns);
            html! { <div {class} data-shared={flag(shared)} ~style={place}>{memo(word, |word| html!(<b>{say(word)}</b>))}</div> }
        })
    };
    html! { <div class="marks" aria-hidden="true">{for marks.iter().map(ring)}</div> }
}
