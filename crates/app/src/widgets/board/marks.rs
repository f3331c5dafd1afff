//! Rings and tags, in a layer above the squares: moving one restyles nothing else.

use parity_activities::model::layout;
use parity_core::{Size, Square};
use yew::prelude::*;

use crate::{
    widgets::cast::{self, Character},
    words::t,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Key,
    Flip,
    /// The coin has just been flipped.
    Turned,
    /// The guesser, who walks here from the corner.
    Guesser,
    /// The head that the XOR method has reached.
    Current,
    Guess,
    Answer,
    Right,
    Wrong,
    /// A Hamming code's check coin.
    Check,
    Error,
    Repaired,
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Self::Key => "key",
            Self::Flip => "flip",
            Self::Turned => "turned",
            Self::Guesser => "guesser",
            Self::Current => "current",
            Self::Guess => "guess",
            Self::Answer => "chosen",
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Check => "check",
            Self::Error => "error",
            Self::Repaired => "repaired",
        }
    }

    fn sign(self) -> Html {
        match self {
            Self::Key => cast::key(),
            Self::Guesser => cast::portrait(Character::Guesser),
            Self::Right => html!(<b translate="no">{"✓"}</b>),
            Self::Wrong => html!(<b translate="no">{"✕"}</b>),
            _ => html!(<><b key="tag" ~textContent={self.tag()} /></>),
        }
    }

    pub(super) fn tag(self) -> &'static str {
        match self {
            Self::Key => t!(squares::key),
            Self::Flip => t!(squares::flip),
            Self::Turned => t!(squares::turned),
            Self::Guesser => t!(squares::guesser),
            Self::Current => t!(squares::current),
            Self::Guess => t!(squares::guess),
            Self::Answer => t!(squares::answer),
            Self::Right => t!(squares::right),
            Self::Wrong => t!(squares::wrong),
            Self::Check => t!(squares::check),
            Self::Error => t!(squares::error),
            Self::Repaired => t!(squares::repaired),
        }
    }
}

pub fn draw(marks: &[(Square, Mark)], size: Size) -> Html {
    let columns = layout::columns(size);
    let ring = |&(square, mark): &(Square, Mark)| {
        let place = format!("--column: {}; --row: {}", square.number() % columns, square.number() / columns);
        html!(<div ~style={place}><div class={mark.class()}>{mark.sign()}</div></div>)
    };
    html!(<div class="marks" aria-hidden="true">{for marks.iter().map(ring)}</div>)
}
