//! Bars along the board's edges that show which rows or columns each group covers.

use parity_activities::layout;
use parity_core::{Group, Size, Square};
use yew::prelude::*;

use crate::{
    text,
    widgets::{colour, controls::flag, memo::memo},
};

pub fn rails(size: Size, filled: u16, pointed_at: Option<Square>) -> Html {
    let columns = layout::columns(size);
    let rail = |group: Group| {
        // A rail alternates gaps and bars, each as long as the group's run of rows or columns.
        let bars = if group.value() < columns { columns } else { size.count() } / group.value() / 2;
        let pointed = pointed_at.is_some_and(|square| group.contains(square.number()));
        memo((group, bars, group.contains(filled), pointed), |&(group, bars, filled, pointed)| {
            html! {
                <div class={classes!("rail", colour(group))} data-pointed={flag(pointed)}>
                    <div class="outlined">{draw_bars(group, bars)}</div>
                    <div class="solid" data-filled={flag(filled)}>{draw_bars(group, bars)}</div>
                </div>
            }
        })
    };
    html! {
        <>
            <div class="rails top" aria-hidden="true">{for size.groups().filter(|group| group.value() < columns).map(rail)}</div>
            <div class="rails left" aria-hidden="true">{for size.groups().filter(|group| group.value() >= columns).map(rail)}</div>
        </>
    }
}

/// Each rail is drawn twice, so that filling it restyles one element and not every bar.
fn draw_bars(group: Group, bars: u16) -> Html {
    memo((group, bars), |&(group, bars)| {
        (0..bars).map(|_| html!(<i data-name={text::group(group)} />)).collect()
    })
}
