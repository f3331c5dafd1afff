//! The block of seven bits, in three circles and in a row.

use parity_activities::{
    codes::hamming::{self, Action, Hamming},
    model::link::Shown,
};
use parity_core::Group;
use yew::prelude::*;

use super::picture::{bit_row, bits};
use crate::{
    widgets::{
        colour,
        controls::{Button, flag, sending},
        prose::{say, value},
    },
    words::t,
};

const RADIUS: i32 = 196;
/// The centres of the 1s, 2s and 4s circles.
const CENTRES: [(i32, i32); 3] = [(320, 222), (210, 402), (430, 402)];
/// The centres of bits 1 to 7.
const PLACES: [(i32, i32); 7] =
    [(320, 130), (124, 452), (218, 284), (516, 452), (422, 284), (320, 478), (320, 350)];

/// Whether the block is drawn in three circles.
pub fn fit(state: &Hamming) -> bool {
    !state.is_row() && hamming::length(&state.now().received) == PLACES.len()
}

/// Each group from the lowest, and whether it is odd.
fn groups(state: &Hamming) -> impl Iterator<Item = (Group, bool)> {
    let syndrome = state.now().received.syndrome().number();
    [1, 2, 4].into_iter().filter_map(Group::new).map(move |group| (group, group.contains(syndrome)))
}

/// The keyboard and screen readers reach the bits through the [`row`].
pub fn circles(state: &Hamming, send: &Callback<Action>) -> Html {
    let place = |(x, y): (i32, i32)| format!("translate({x} {y})");
    html! {
        <div class="fit circles-space" dir="ltr">
            <div class="circles">
                <svg viewBox="0 0 640 620" aria-hidden="true" translate="no">
                    for ((group, is_odd), centre) in groups(state).zip(CENTRES) {
                        <circle
                            class={colour(group)}
                            r={RADIUS.to_string()}
                            transform={place(centre)}
                            data-odd={flag(is_odd)}
                            data-dim={flag(state.group.is_some_and(|chosen| chosen != group))}
                        />
                    }
                    for ((square, bit), centre) in bits(state).into_iter().zip(PLACES) {
                        <g
                            transform={place(centre)}
                            data-one={flag(bit.is_one == Some(true))}
                            data-check={flag(bit.is_check)}
                            data-ring={bit.ring.map(|ring| ring.names().0)}
                            onclick={sending(send, Action::Click(square))}
                        >
                            <circle class="ring" r="49" />
                            <circle r="39" />
                            <text y="16">{u8::from(bit.is_one == Some(true))}</text>
                            <text class="number" x="-48" y="-30">{square.number()}</text>
                        </g>
                    }
                </svg>
                for (group, is_odd) in groups(state) {
                    <div class={colour(group)} data-group={group.value().to_string()} data-odd={flag(is_odd)}>
                        <Button
                            label={t!(hamming::circle, group, is_odd, ones = state.now().received.board().heads_in(group))}
                            pressed={state.group == Some(group)}
                            onclick={sending(send, Action::ChooseGroup(group))}
                        />
                    </div>
                }
            </div>
        </div>
    }
}

/// The same bits over the chessboard's rails. An odd group's rail is filled.
pub fn row(state: &Hamming, send: &Callback<Action>) -> Html {
    html! {
        <div class="card seven" dir="ltr">
            {bit_row(state, send).html(None)}
            for (group, is_odd) in groups(state) {
                <div class={classes!("under-rail", colour(group))} data-odd={flag(is_odd)} aria-hidden="true">
                    {say(t!(common::group_name, value = group.value()))}
                    for square in state.now().received.squares() { <i data-in={flag(group.contains(square.number()))} /> }
                </div>
            }
            <div class="note" dir="auto">{say(t!(hamming::gold_edge))}</div>
            if state.reveal == Shown::All {
                <p>{say(t!(hamming::says))}{value("syndrome", state.now().received.syndrome().number().into())}</p>
            }
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_bit_lies_wholly_in_the_circles_of_its_binary_ones_and_outside_the_rest() {
        for (number, (x, y)) in (1..).zip(PLACES) {
            for (digit, (across, down)) in CENTRES.into_iter().enumerate() {
                let inside = f64::from(RADIUS) - f64::from(x - across).hypot(f64::from(y - down));
                assert_eq!(inside > 0.0, number >> digit & 1 == 1, "bit {number}");
                assert!(inside.abs() > 39.0, "bit {number} lies on a line");
            }
        }
    }
}
