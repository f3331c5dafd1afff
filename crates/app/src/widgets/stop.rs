//! The small picture of a stop on the path.

use std::fmt::Write;

use parity_activities::material::route::Stop;
use parity_core::Group;
use yew::prelude::*;

use super::{
    colour,
    prose::{say, verbatim},
};
use crate::words::questions::stop_name;

pub fn pictured_stop(stop: Stop) -> Html {
    html!(<><span class="stop-picture" aria-hidden="true">{stop_picture(stop)}</span>{say(stop_name(stop))}</>)
}

/// What the pupil plays with at `stop`.
pub fn stop_picture(stop: Stop) -> Html {
    match stop {
        Stop::Two => coins(&[2], true),
        Stop::Four => coins(&[2; 2], true),
        Stop::Eight => coins(&[4; 2], true),
        Stop::Sixteen => coins(&[4; 4], true),
        Stop::Chessboard => coins(&[8; 8], true),
        Stop::TwoPiles => coins(&[3, 4], false),
        Stop::ThreePiles => coins(&[2, 4, 5], false),
        Stop::Cards => html! {
            <span class="small-cards" dir="ltr">
                for card in Group::lowest(4) { <b class={colour(card)}>{verbatim(card.value())}</b> }
            </span>
        },
    }
}

/// Rows of these lengths: coins on a board, or else tokens.
fn coins(rows: &[usize], on_board: bool) -> Html {
    const HEADS: u64 = 0x6B2D_94E6_53A9_C5B6;
    let (mut light, mut dark, mut all, mut heads) =
        (String::new(), String::new(), String::new(), String::new());
    let width = rows[rows.len() - 1];
    for (y, &length) in rows.iter().enumerate() {
        for x in 0..length {
            let dot = format!("M{x}.5 {y}.5h0");
            all += &dot;
            if !on_board || HEADS >> (y * width + x) & 1 == 1 {
                heads += &dot;
            }
            if on_board {
                let _ = write!(if (x + y) % 2 == 0 { &mut light } else { &mut dark }, "M{x} {y}h1v1h-1z");
            }
        }
    }
    let layers = [("light", light), ("dark", dark), ("rims", all.clone()), ("tails", all), ("heads", heads)];
    html! {
        <svg class="small-coins" viewBox={format!("0 0 {width} {}", rows.len())} aria-hidden="true">
            for (class, d) in layers { <path {class} {d} /> }
        </svg>
    }
}
