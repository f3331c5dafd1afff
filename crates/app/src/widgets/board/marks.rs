//! Rings and tags, in a layer above the squares: moving one restyles nothing else.

use yew::prelude::*;

use crate::{text::board as text, widgets::prose::say};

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

/// The painter puts each on its square.
pub fn draw(marks: &[Mark]) -> Html {
    let ring = |&mark: &Mark| {
        let (class, word) = text::mark(mark);
        html! { <div><div {class}><b>{say(word)}</b></div></div> }
    };
    html! { <div class="marks" aria-hidden="true">{for marks.iter().map(ring)}</div> }
}
