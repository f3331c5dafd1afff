//! The squares: drawn empty, and then painted.

use parity_activities::{
    layout::{self, Labels},
    typed::coins::letter,
};
use parity_core::{Size, Square};
use yew::prelude::*;

use super::{Counting, Mark, Props};
use crate::{
    platform::live::Live,
    text::board as text,
    widgets::controls::{flag, truth},
};

/// The coin and its letter are drawn by CSS, out of a translator's reach.
pub fn draw(size: Size, labels: Labels, without_zero: bool) -> Html {
    let cell = |square: Square| {
        if without_zero && square == Square::ZERO {
            return html! { <div role="gridcell" class="absent" aria-label={text::NO_COIN} /> };
        }
        let label = labels.of(square, size).map(|label| html!(<small translate="no">{label}</small>));
        html! { <div role="gridcell" data-square={square.to_string()}>{label}</div> }
    };
    let squares: Vec<Square> = size.squares().collect();
    let rows = squares
        .chunks(layout::columns(size).into())
        .map(|row| html!(<div role="row">{for row.iter().copied().map(cell)}</div>));
    // Keyed, so that no painted element is reused for another square.
    html! { <><key={format!("{} {without_zero}", size.digits())}>{for rows}</></> }
}

/// All that can change about one square.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    heads: bool,
    marks: [Option<Mark>; 3],
    /// Whether it is in the group being counted, if one is.
    lit: Option<bool>,
    count: Option<u16>,
    tab_stop: bool,
}

pub fn looks(props: &Props, tab_stop: u16) -> Vec<Look> {
    let mut counted = 0;
    let look = |square: Square| {
        let heads = props.board.is_heads(square);
        let (lit, counts) = match props.counting {
            Counting::None => (None, false),
            Counting::Group(group) => {
                (Some(group.contains(square.number())), heads && group.contains(square.number()))
            }
            Counting::Heads(limit) => (None, heads && counted < limit),
        };
        counted += u16::from(counts);
        Look {
            heads,
            marks: [None; 3],
            lit,
            count: counts.then_some(counted),
            tab_stop: square.number() == tab_stop,
        }
    };
    let mut looks: Vec<Look> = props.board.size().squares().map(look).collect();
    for &(square, mark) in &props.marks {
        if let Some(free) = looks[usize::from(square.number())].marks.iter_mut().find(|slot| slot.is_none()) {
            *free = Some(mark);
        }
    }
    looks
}

impl Look {
    /// With no `old`, every attribute is written.
    pub fn paint(&self, old: Option<&Self>, element: &Live, square: Square, props: &Props) {
        let update = |attribute, value: &dyn Fn(&Self) -> Option<&'static str>| {
            element.update(attribute, old.map(value), value(self))
        };
        update("data-face", &|look| Some(letter(look.heads)));
        update("data-lit", &|look| look.lit.map(truth));
        update("tabindex", &|look| Some(if look.tab_stop { "0" } else { "-1" }));
        for (attribute, mark) in
            [("data-key", Mark::Key), ("data-flip", Mark::Flip), ("data-turned", Mark::Turned)]
        {
            update(attribute, &|look| flag(look.marks.contains(&Some(mark))));
        }
        if old.map(|old| old.count) != Some(self.count) {
            element.set("data-count", self.count.map(|count| count.to_string()).as_deref());
        }
        let spoken =
            text::square(square, props.board.size(), props.labels, self.heads, &self.marks, self.count);
        element.set("aria-label", Some(&spoken));
    }
}
