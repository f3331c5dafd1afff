//! The digits or bytes, with their weights, products and total, and the buttons that tamper with them.

use parity_activities::codes::digits::{Action, Digits, Reveal, symbol};
use parity_core::check_digit::Scheme;
use yew::prelude::*;

use super::words::check_name;
use crate::{
    widgets::{
        controls::{Button, flag, sending},
        prose::{say, verbatim},
    },
    words::t,
};

pub fn view(state: &Digits, send: &Callback<Action>) -> Html {
    let (scheme, length) = (state.number.scheme, state.number.data.len());
    let (values, printed, swaps) = (state.values(), state.number.whole(), state.number.swaps());
    let (is_added, is_sum) = (state.reveal != Reveal::None, scheme == Scheme::Sum);
    let products: Vec<u32> = scheme.products(&values).collect();
    let column = |place: usize| {
        let (is_check, weight) = (place == length, scheme.weight(place));
        let value = if is_check && !state.has_check() { "?".into() } else { symbol(scheme, values[place]) };
        let name = match is_check {
            true => t!(digits::check_value, name = check_name(scheme), value = &value),
            false => t!(digits::place_value, place = place + 1, value = &value),
        };
        html! {
            <li
                ~style={format!("--at:{place}")}
                data-check={flag(is_check)}
                data-changed={flag(values[place] != printed[place])}
                data-heavy={flag(scheme == Scheme::Ean13 && weight > 1)}
            >
                <Button class="till-value" {name} enabled={state.has_check()} onclick={sending(send, Action::Change(place))}>
                    {verbatim(value)}
                </Button>
                if !is_check && !is_sum {
                    <p class="till-weight">{verbatim(format!("×{weight}"))}</p>
                    <p class="till-product">if is_added { {verbatim(products[place])} }</p>
                }
                if state.has_check() && swaps.contains(&place) {
                    {swap_button(state, place, send)}
                }
            </li>
        }
    };
    let total = scheme.total(&values[..length]).to_string();
    // The key starts the animation again for a new number.
    html! {
        <div class={classes!("card", "till-row", is_sum.then_some("of-bytes"))} dir="ltr" ~style={format!("--columns:{}", length + 1)}>
            <div key={state.number.write(",")}>
                <ol>{for (0..=length).map(column)}</ol>
                <div class="till-foot">
                    <p class="till-total">
                        {say(t!(digits::total))}
                        if is_added {
                            <b translate="no" data-value={(!is_sum).then_some("sum")}><span data-value="total">{total}</span></b>
                        } else {
                            <i>{verbatim("?")}</i>
                        }
                    </p>
                    <p class="till-check">{say(check_name(scheme))}</p>
                </div>
            </div>
        </div>
    }
}

/// Once it has been tried, it shows whether the swap was caught.
fn swap_button(state: &Digits, place: usize, send: &Callback<Action>) -> Html {
    let is_judged = state.number.holds() && state.tried.contains(&place);
    let (class, outcome) = match is_judged.then(|| state.number.misses_swap(place)) {
        None => ("till-swap", "untried"),
        Some(true) => ("till-swap missed", "missed"),
        Some(false) => ("till-swap caught", "caught"),
    };
    html! {
        <Button
            {class}
            action="swap"
            name={t!(digits::swap, first = place + 1, second = place + 2, outcome)}
            pressed={state.swapped() == Some(place)}
            onclick={sending(send, Action::Swap(place))}
        />
    }
}
