//! The counting argument: why only powers of two work.

use parity_activities::groups::small::{Action, View, works_with_passing};
use parity_core::strategy::boards_per_key;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, flag, sending},
        fields::select_by_index,
        prose::{numbered_list, say, verbatim},
    },
    words::t,
};

/// Every size, with those that work ticked. The list in [`view`] does the same for a keyboard.
pub fn sizes(chosen: u8, send: &Callback<Action>) -> Html {
    html! {
        <div class="board-sizes" dir="ltr" aria-hidden="true">
            for n in 2..=64 {
                <div
                    data-good={flag(matches!(boards_per_key(n), Some((_, 0))))}
                    data-lit={flag(n == chosen)}
                    onclick={sending(send, Action::ArgumentSquares(n))}
                >
                    {verbatim(n)}
                </div>
            }
        </div>
    }
}

pub fn view(n: u8, send: &Callback<Action>) -> Html {
    let sizes: Vec<String> = (2..=64u16).map(|count| t!(common::board_size, count)).collect();
    let choose = send.reform(|index| Action::ArgumentSquares(index as u8 + 2));
    let with_passing = match works_with_passing(n) {
        Some(true) if n.is_power_of_two() => t!(small::passing_still_works, n),
        Some(true) => t!(small::passing_works, n),
        Some(false) => t!(small::passing_fails, n),
        None => t!(small::passing_unknown, n),
    };
    html! {
        <div class="argument card stack">

            {select_by_index(t!(small::size), None, &sizes, usize::from(n) - 2, &choose)}
            {numbered_list(reasons(n))}
            <p class="note">{say(with_passing)}</p>
            <Button label={t!(small::to_boards)} onclick={sending(send, Action::View(View::Cube))} />
        </div>
    }
}

fn reasons(n: u8) -> Vec<String> {
    const RAISED: [&str; 10] = ["⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"];
    let (count, remainder) = boards_per_key(n).expect("it is one of the list's sizes");
    let tens = if n < 10 { "" } else { RAISED[usize::from(n / 10)] };
    let power = &format!("2{tens}{}", RAISED[usize::from(n % 10)]);
    vec![
        t!(small::one_flip, power, n),
        t!(small::share_out, power, n),
        match remainder {
            0 => t!(small::divides, power, n, count),
            _ => t!(small::does_not_divide, power, n, count, remainder),
        },
    ]
}
