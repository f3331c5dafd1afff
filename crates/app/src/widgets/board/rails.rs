//! Bars along the board's edges that show which rows or columns each group covers.

use parity_activities::layout;
use parity_core::{Group, Size};
use yew::prelude::*;

use crate::{text, widgets::colour};

/// The rails come in the order of `size.groups()`.
pub fn draw(size: Size) -> Html {
    let columns = layout::columns(size);
    let rail = |group: Group| {
        // A rail alternates gaps and bars, each as long as the group's run of rows or columns.
        let count = if group.value() < columns { columns } else { size.count() } / group.value() / 2;
        let bars: Html = (0..count).map(|_| html!(<i data-name={text::group(group)} />)).collect();
        // Drawn twice, so that filling it restyles one element and not every bar.
        html! { <div class={classes!("rail", colour(group))}><div>{bars.clone()}</div><div class="solid">{bars}</div></div> }
    };
    html! {
        <>
            <div class="rails left" aria-hidden="true">{for size.groups().filter(|group| group.value() >= columns).map(rail)}</div>
            <div class="rails top" aria-hidden="true">{for size.groups().filter(|group| group.value() < columns).map(rail)}</div>
        </>
    }
}
