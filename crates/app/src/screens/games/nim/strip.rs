//! The strip of Grundy values, with the question about the next pile.

use parity_activities::games::nim::{Action, Nim, Reveal};
use parity_core::nim::Rule;
use yew::prelude::*;

use crate::{
    widgets::{
        cast::Character,
        controls::{flag, link, sending},
        game::markup::{block, button, paragraph},
        prose::verbatim,
        puzzle::Reply,
    },
    words::{numbers, sentences, t},
};

/// A longer repeat would leave its cells too narrow to have a row to itself.
const WIDEST_ROW: u16 = 12;

pub fn view(state: &Nim, send: &Callback<Action>, chart: Option<&str>) -> Html {
    let reveal = |class, label, reveal| button(class, label, sending(send, Action::Reveal(reveal)));
    let buttons = match state.strip_question() {
        Some(size) => {
            let most = (state.game().rules.amounts(size).count() as u16).max(2);
            let answer =
                |value: u16| button("primary", &value.to_string(), sending(send, Action::GiveValue(value)));
            vec![
                html!(<div class="row values" data-question="grundy">{for (0..=most).map(answer)}</div>),
                reveal("quiet", t!(takes::fill_in), Reveal::Bundles),
            ]
        }
        None => vec![
            reveal("primary", t!(takes::to_table), Reveal::Sum),
            chart.map(|chart| link("bridge", t!(takes::find_the_pattern), chart)).unwrap_or_default(),
        ],
    };
    let mut parts = vec![cells(state), block("row", buttons), reply(state).html(Character::Flipper)];
    if state.game().rule == Rule::LastLoses {
        parts.push(paragraph("note", t!(takes::values_are_for_last_wins)));
    }
    block("stack grundy", parts)
}

fn reached(state: &Nim, size: u16) -> Vec<u16> {
    state.game().rules.amounts(size).map(|take| size - take).collect()
}

fn cells(state: &Nim) -> Html {
    let (limit, asked, cycle) = (&state.game().rules, state.strip_question(), state.seen_cycle());
    let reached = asked.map(|size| reached(state, size)).unwrap_or_default();
    let cell = |size: u16| {
        let value = asked.is_none_or(|asked| size < asked).then(|| limit.value(size));
        let is_banded = cycle.is_some_and(|cycle| {
            size >= cycle.start && ((size - cycle.start) / cycle.length).is_multiple_of(2)
        });
        let spoken =
            value.map_or_else(|| t!(takes::no_value_yet, size), |value| t!(takes::has_value, size, value));
        html! {
            <li
                data-asked={flag(asked == Some(size))}
                data-reached={flag(reached.contains(&size))}
                data-banded={flag(is_banded && value.is_some())}
                data-zero={flag(value == Some(0))}
            >
                <div role="img" aria-label={spoken}>
                    <small>{verbatim(size)}</small>
                    <b
                        translate="no"
                        data-grundy={(value.is_some() && size <= state.largest_pile()).then(|| size.to_string())}
                    >
                        {value.map_or(if asked == Some(size) { "?" } else { "" }.into(), |value| value.to_string())}
                    </b>
                </div>
            </li>
        }
    };
    // Whole repeats to a row put equal values under each other.
    let across = cycle
        .map(|cycle| cycle.length)
        .filter(|&length| length <= WIDEST_ROW)
        .map_or(11, |length| WIDEST_ROW / length * length);
    // A long strip grows as it is filled in.
    let end = asked.map_or(state.strip_end(), |asked| state.strip_end().min(asked.max(10) + 11));
    html! {
        <div class="value-strip card" role="region" aria-label={t!(takes::values)} tabindex="0">
            {paragraph("note", t!(takes::strip_key))}
            <ol dir="ltr" ~style={format!("--across:{across}")}>{for (0..=end).map(cell)}</ol>
        </div>
    }
}

pub fn reply(state: &Nim) -> Reply {
    let limit = &state.game().rules;
    let repeat = state
        .seen_cycle()
        .map(|cycle| t!(takes::repeats, size = cycle.start, length = cycle.length))
        .unwrap_or_default();
    let Some(size) = state.strip_question() else {
        let pattern = if limit.takes().is_none() { t!(takes::own_value) } else { &repeat };
        return Reply::remark(sentences(&[pattern, t!(takes::zero_loses)]));
    };
    let piles = reached(state, size);
    let values: Vec<u16> = piles.iter().map(|&left| limit.value(left)).collect();
    let question = t!(takes::which_value, size, piles = &numbers(&piles), values = &numbers(&values));
    match state.strip.slip {
        Some(value) => {
            let why = match piles.iter().find(|&&left| limit.value(left) == value) {
                Some(&left) => t!(takes::not_missing, left, value),
                None => t!(takes::not_smallest, value),
            };
            Reply::to_answer(false, sentences(&[t!(path::wrong), &why, &question]))
        }
        None if size == 0 => Reply::remark(sentences(&[t!(takes::definition), &question])),
        None => Reply::to_answer(true, sentences(&[t!(path::right), &repeat, &question])),
    }
}
