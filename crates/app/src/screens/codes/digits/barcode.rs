//! What a machine reads: a barcode, or the bits of the bytes.

use parity_activities::codes::digits::{Digits, Number};
use parity_core::check_digit::{STRIPES, Scheme, barcode, first_stripe, isbn13_of};
use yew::prelude::*;

use crate::{
    widgets::{bit_grid::mosaic, prose::say},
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

/// The path of the dark stripes that `height` gives a height. Neighbours are one bar, so that no seam shows.
fn bars(digits: &[u8; 13], height: impl Fn(usize) -> usize) -> String {
    let (mut path, mut left) = (String::new(), 0);
    for run in barcode(digits).chunk_by(|one, next| one == next) {
        if run[0] {
            path += &format!("M{left} 0h{}v{}H{left}z", run.len(), height(left));
        }
        left += run.len();
    }
    path
}

/// How a barcode's last digit is drawn. An ISBN-10's barcode does not end in the digit that is being worked out.
#[derive(Clone, Copy, PartialEq)]
enum Check {
    Unknown,
    Marked,
    Plain,
}

/// It is black on white in every theme, with the margins that a scanner needs.
fn label(digits: &[u8; 13], shown: Check) -> Html {
    let (check, has_check) = (first_stripe(12), shown != Check::Unknown);
    let height = |stripe| match stripe {
        ..3 | 45..50 | 92..STRIPES => 49,
        _ if stripe >= check && !has_check => 0,
        _ => 43,
    };
    let middles: Vec<String> = (1..13).map(|place| format!("{}.5", first_stripe(place) + 3)).collect();
    let mut text: String = digits.iter().map(|&digit| char::from(b'0' + digit)).collect();
    if !has_check {
        text.replace_range(12.., "?");
    }
    html! {
        <svg class="barcode" viewBox="-12 -5 116 63" role="img" aria-label={t!(digits::barcode, number = &text)} translate="no">
            <rect x="-12" y="-5" width="116" height="63" rx="3" />
            if shown != Check::Plain {
                <rect class="marked" x={check.to_string()} y={if has_check { "44" } else { "0" }} width="7" height={if has_check { "11.5" } else { "55.5" }} rx="1" />
            }
            <path d={bars(digits, height)} />
            <text x={format!("-5 {}", middles.join(" "))} y="53.6">{text}</text>
        </svg>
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
