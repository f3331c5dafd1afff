//! The ticks that boards earn, and the dots that show why no code works for three coins.

use parity_activities::groups::small::{Progress, Small};
use yew::prelude::*;

use super::cube::COUNTED_KEY;
use crate::{
    widgets::{controls::flag, prose::say},
    words::t,
};

/// In the counting proof, a board has a dot for each flip that leads to the counted key.
pub fn badge(state: &Small, corner: u8) -> String {
    if state.progress() == Progress::Impossible {
        return "●".repeat(state.ways_to(corner, COUNTED_KEY));
    }
    state.verdict(corner).map_or("", |wins| if wins { "✓" } else { "✕" }).into()
}

/// A place for each board, and then any marks that are left over.
fn row(mark: &'static str, marks: usize, boards: usize) -> Html {
    html! {
        <div class="tick-row" dir="ltr" aria-hidden="true">
            for place in 0..boards.max(marks) {
                <b data-badge={if place < marks { mark } else { "" }} data-spare={flag(place >= boards)} />
            }
        </div>
    }
}

pub fn view(state: &Small) -> Html {
    let strategy = state.strategy();
    let (n, count) = (usize::from(strategy.squares()), strategy.corners().len());
    if state.progress() == Progress::Impossible {
        return html! {
            <div class="tick-count ladder card">
                <h2>{say(t!(small::dots_needed, count))}</h2>
                for blue in 1..=count.div_ceil(n) {
                    <div data-lit={flag(blue == state.tally(COUNTED_KEY))}>
                        {say(t!(small::blue_dots, blue, dots = blue * n))}
                        {row("●", blue * n, count)}
                    </div>
                }
                <p>{say(t!(small::in_threes, n, count))}</p>
            </div>
        };
    }
    let ticks = strategy.corners().filter(|&corner| state.verdict(corner) == Some(true)).count();
    html! {
        <div class="tick-count card">
            <h2>{say(t!(small::goal, count))}</h2>
            {row("✓", ticks, count)}
            {say(super::words::need(state))}
        </div>
    }
}
