//! The total on a dial with a place for each remainder, and the subtraction that gives the check.

use parity_activities::codes::digits::{Digits, Reveal};
use parity_core::check_digit::Scheme;
use yew::prelude::*;

use crate::{
    widgets::prose::{say, verbatim},
    words::t,
};

pub fn view(state: &Digits) -> Html {
    let (scheme, data) = (state.number.scheme, state.data());
    let (total, multiple, modulus) = (scheme.total(&data), scheme.multiple_for(&data), scheme.modulus());
    let is_sum = scheme == Scheme::Sum;
    let needed = state.needed();
    let subtraction = match is_sum {
        true => format!("{total} − {multiple} ="),
        false => format!("{multiple} − {total} ={}", if needed == "X" { " 10 =" } else { "" }),
    };
    let verdict = state.verdict();
    html! {
        <div class="card till-working">
            {dial(state)}
            <div class="till-steps">
                <p class="note">{say(if is_sum { t!(digits::take_away, modulus) } else { t!(digits::go_up, modulus) })}</p>
                <p class="till-answer" dir="ltr">
                    if state.reveal == Reveal::All {
                        {verbatim(subtraction)}
                        <b translate="no" data-value={is_sum.then_some("sum")}><span data-value="check-digit">{needed}</span></b>
                    }
                </p>
                <p class="till-verdict" data-verdict={verdict.map(|holds| if holds { "intact" } else { "error" })}>
                    if let Some(holds) = verdict {
                        {say(if holds { t!(digits::matches) } else { t!(digits::no_match) })}
                    }
                </p>
            </div>
            <p class="note till-parity">{say(t!(digits::like_parity, modulus))}</p>
        </div>
    }
}

/// The dark arc is the total's remainder. A check digit's arc goes on from it, and a checksum's lies beside it.
fn dial(state: &Digits) -> Html {
    let (scheme, values) = (state.number.scheme, state.values());
    let (&check, data) = values.split_last().expect("there is a check");
    let (total, modulus) = (scheme.total(data), scheme.modulus());
    let remainder = total % modulus;
    let start = if scheme == Scheme::Sum { 0 } else { remainder };
    let (is_added, is_checked) = (state.reveal != Reveal::None, state.reveal == Reveal::All);
    let arc = |class: &'static str, r: &'static str, from: u32, length: u32| html!(<circle {class} {r} pathLength={modulus.to_string()} ~style={format!("--from:{from};--length:{length}")} />);
    let step = if scheme == Scheme::Sum { 64 } else { 1 };
    html! {
        <svg class="dial" viewBox="-52 -52 104 104" aria-hidden="true" translate="no" ~style={format!("--places:{modulus}")}>
            <circle class="track" r="30" />
            for place in (0..modulus).step_by(step) {
                <g ~style={format!("--from:{place}")}>
                    <path d="M0-26v-8" />
                    <text>{place}</text>
                </g>
            }
            if is_added { {arc("remainder", "30", 0, remainder)} }
            if is_checked {
                {arc("added", "22.5", start, check.into())}
                <path class="pointer" d="M0-35l5 9v7h-10v-7z" ~style={format!("--from:{}", start + u32::from(check))} />
            }
            <text class="centre">{if is_added { total.to_string() } else { "?".into() }}</text>
        </svg>
    }
}
