//! The plan as a grid of drops, and the strips after the test.

use parity_activities::groups::bottles::{Action, Bottles, Part};
use parity_core::{Group, bottles::strips_for};
use yew::prelude::*;

use super::words::strip_name;
use crate::{
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name, Ring},
        colour,
        controls::flag,
        prose::verbatim,
    },
    words::{group_name, t},
};

/// With more bottles than this, the plan is too wide for a phone.
const MOST_DRAWN: u16 = 10;

pub fn bottle() -> Html {
    html! {
        <svg class="bottle" viewBox="0 0 20 40" aria-hidden="true">
            <path d="M7 1h6v10q5 3 5 9v16q0 3-3 3H5q-3 0-3-3V20q0-6 5-9z" />
        </svg>
    }
}

pub fn view(state: &Bottles, send: &Callback<Action>) -> Html {
    let strip = |group: Group| {
        let is_positive = group.contains(state.poisoned);
        html! {
            <li
                class={colour(group)}
                data-strip={group.value().to_string()}
                data-positive={flag(is_positive)}
            >
                <i role="img" aria-label={t!(bottles::strip_result, group, is_positive)} translate="no">
                    {if is_positive { "☠\u{FE0E}" } else { "" }}
                </i>
                <b aria-hidden="true">{verbatim(group_name(group))}</b>
            </li>
        }
    };
    let is_read = state.part == Part::Read;
    html! {
        <div class="cellar">
            if is_read { <ol class="strips" dir="ltr">{for strips_for(state.count).map(strip)}</ol> }
            if !is_read || state.count <= MOST_DRAWN { {plan(state, send)} }
        </div>
    }
}

fn plan(state: &Bottles, send: &Callback<Action>) -> Html {
    let plan = state.plan();
    let (strips, bottles) = (plan.len(), plan[0].count());
    let mut grid = BitGrid {
        name: t!(bottles::plan),
        face: Face::Drop,
        rows: (0..strips).map(|strip| Name::new(strip_name(state, strip))).collect(),
        columns: (0..bottles)
            .map(|bottle| Name::numbered(bottle, t!(bottles::bottle_number, bottle)))
            .collect(),
        bits: plan.iter().flat_map(|strip| strip.iter()).map(Bit::new).collect(),
        on_press: Some(match state.part {
            Part::Plan => send.reform(|(strip, bottle)| Action::Drop(strip, bottle)),
            Part::Read => send.reform(|(_, bottle)| Action::Choose(bottle as u16)),
        }),
        has_pressable_names: state.part == Part::Read,
        ..BitGrid::default()
    };
    let (lit, ring) = match (state.part, state.confused().filter(|_| state.is_checked)) {
        (Part::Plan, Some((first, second))) => (vec![first, second], None),
        (Part::Plan, None) => (Vec::new(), None),
        (Part::Read, _) if state.is_found() => (vec![state.poisoned.into()], None),
        (Part::Read, _) => (state.answer.map(usize::from).into_iter().collect(), Some(Ring::Wrong)),
    };
    for (strip, group) in strips_for(bottles as u16).enumerate() {
        for &bottle in &lit {
            let differs = group.contains(bottle as u16 ^ state.poisoned);
            let bit = grid.at(strip, bottle);
            (bit.is_lit, bit.ring) = (true, ring.filter(|_| differs));
        }
    }
    grid.html()
}
