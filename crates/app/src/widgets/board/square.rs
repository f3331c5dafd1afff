use parity_activities::{layout::Labels, typed::coins::letter};
use parity_core::{Size, Square};
use yew::prelude::*;

use super::Mark;
use crate::{
    text::board as text,
    widgets::{
        controls::{flag, truth},
        memo::memo,
    },
};

#[derive(PartialEq)]
pub struct Cell {
    pub square: Square,
    pub size: Size,
    pub heads: bool,
    pub marks: Vec<Mark>,
    pub labels: Labels,
    /// Whether it is in the group being counted, if one is.
    pub lit: Option<bool>,
    pub count: Option<u16>,
    pub tab_stop: bool,
    pub absent: bool,
}

impl Cell {
    /// The coin and its letter are drawn by CSS, out of a translator's reach.
    pub fn view(&self) -> Html {
        if self.absent {
            return html! { <div role="gridcell" class="absent" aria-label={text::NO_COIN} /> };
        }
        let has = |mark| flag(self.marks.contains(&mark));
        let face =
            memo((self.square, self.size, self.labels, self.count), |&(square, size, labels, count)| {
                let label = labels.of(square, size).map(|label| html!(<small translate="no">{label}</small>));
                html! { <>{label}{count.map(|count| html!(<b data-count={count.to_string()} />))}</> }
            });
        html! {
            <button
                type="button"
                role="gridcell"
                tabindex={if self.tab_stop { "0" } else { "-1" }}
                aria-label={text::square(self.square, self.size, self.labels, self.heads, &self.marks, self.count)}
                data-square={self.square.to_string()}
                data-face={letter(self.heads)}
                data-key={has(Mark::Key)}
                data-flip={has(Mark::Flip)}
                data-turned={has(Mark::Turned)}
                data-lit={self.lit.map(truth)}
            >{face}</button>
        }
    }
}
