//! A row for each colour: whether the lit board can reach it, and how many boards have it.

use parity_activities::groups::small::{Progress, Small};
use parity_core::strategy::{Rule, boards_per_key};
use yew::prelude::*;

use super::{
    cube::{coins, key_class, key_mark},
    words,
};
use crate::{
    widgets::{
        controls::flag,
        prose::{say, verbatim},
    },
    words::t,
};

pub fn view(state: &Small) -> Html {
    let (strategy, lit) = (state.strategy(), state.lit_board());
    let (n, count) = (strategy.squares(), strategy.corners().len());
    let (each, thirds) = boards_per_key(n).expect("it is a small board");
    let has_reach = state.progress() != Progress::Impossible;
    let has_share = state.search.is_some() && state.rule == Rule::MustFlip;
    let longest = (0..n).map(|key| state.tally(key)).fold(each as usize + 2, usize::max);
    // Of the small boards, only three squares leave a remainder.
    let share = &format!("{each}{}", ["", "⅓", "⅔"][usize::from(thirds)]);
    let row = |key: u8| {
        let reached =
            strategy.options(lit, state.rule).find(|&(_, left)| strategy.meaning(left) == Some(key));
        html! {
            <tr class={key_class(Some(key))}>
                <th scope="row">{key_mark(Some(key))}</th>
                if has_reach {
                    <td>{reached.map_or_else(|| say(t!(small::missing)), |(_, left)| coins(left, n))}</td>
                }
                <td>
                    <div class="tallied" dir="ltr" ~style={format!("--tally:{}", state.tally(key))}>
                        <i />
                        {verbatim(state.tally(key))}
                    </div>
                </td>
            </tr>
        }
    };
    html! {
        <div
            class="colour-tally card"
            data-share={flag(has_share)}
            ~style={format!("--longest:{longest};--share:calc({count}/{n})")}
        >
            <table>
                <thead>
                    <tr>
                        <th scope="col">{say(t!(small::colour))}</th>
                        if has_reach {
                            <th scope="col">{say(t!(small::reach, board = &words::coins(lit, n)))}</th>
                        }
                        <th scope="col">
                            {say(if has_share { t!(small::share, count, n, share) } else { t!(small::boards).into() })}
                        </th>
                    </tr>
                </thead>
                <tbody>{for (0..n).map(row)}</tbody>
            </table>
        </div>
    }
}
