//! What a machine reads: a barcode, or the bits of the bytes.

use parity_activities::codes::digits::{Digits, Number};
use parity_core::check_digit::{Scheme, isbn13_of};
use yew::prelude::*;

use crate::{
    widgets::{
        barcode::{Check, bars, label},
        bit_grid::mosaic,
        prose::say,
    },
    words::t,
};

pub fn view(state: &Digits) -> Html {
    let (picture, caption) = match state.number.scheme {
        Scheme::Ean13 => {
            let check = if state.has_check() { Check::Marked } else { Check::Unknown };
            (label(&state.values().try_into().expect("it has 13 digits"), check), None)
        }
        Scheme::Isbn10 => {
            let data = state.number.data[..].try_into().expect("it has 9 digits");
            (label(&isbn13_of(data), Check::Plain), Some(t!(digits::own_barcode)))
        }
        Scheme::Sum => (bits(state), Some(t!(digits::as_bits))),
    };
    html! {
        <figure class="till-picture">
            {picture}
            if let Some(caption) = caption { <figcaption>{say(caption)}</figcaption> }
        </figure>
    }
}

/// A small barcode that needs no stylesheet.
pub fn icon() -> Html {
    let digits = Number::example(Scheme::Ean13).whole().try_into().expect("it has 13 digits");
    html! {
        <svg viewBox="44 -7 57 48" aria-hidden="true">
            <rect x="44" y="-7" width="57" height="48" rx="4" fill="#fff" />
            <rect x="84" y="-3" width="8" height="40" rx="2" fill="#f2c14e" />
            <path d={bars(&digits, |stripe| if stripe < 50 { 0 } else { 34 })} fill="#1d2433" />
        </svg>
    }
}

/// A row for each byte, or a column if there are many. The checksum's ones are marked.
fn bits(state: &Digits) -> Html {
    let (values, length) = (state.values(), state.number.data.len());
    let count = length + usize::from(state.has_check());
    let tile = |place: usize, bit: usize| match values[place] << bit & 0x80 {
        0 => '0',
        _ if place == length => 'x',
        _ => '1',
    };
    let rows: Vec<String> = if length < 8 {
        (0..count).map(|place| (0..8).map(|bit| tile(place, bit)).collect()).collect()
    } else {
        (0..8).map(|bit| (0..count).map(|place| tile(place, bit)).collect()).collect()
    };
    mosaic(&rows.join("/"))
}
