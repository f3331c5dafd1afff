//! Bottles that drip onto test strips: every drop for a few bottles, and a rack for many.

use parity_activities::{
    groups::bottles::{Action, Bottles, PLANNED, Part},
    model::{link::Shown, piles::pile_letter},
};
use parity_core::{Bits, Group, bottles::strips_for};
use yew::prelude::*;

use crate::{
    widgets::{
        colour,
        controls::{aria_bool, flag, sending},
        prose::verbatim,
    },
    words::{group_name, t},
};

/// With more bottles than this, a column for each is too narrow on a phone.
pub const MOST_DRAWN: u16 = 16;
/// It is 50 units wide and 100 high.
const DRAWING: &str = include_str!("../../../../../../web/art/bottle.svg");

pub fn bottle() -> Html {
    html!(<svg class="bottle" viewBox="0 0 50 100" aria-hidden="true" ~innerHTML={DRAWING} />)
}

pub fn view(state: &Bottles, send: &Callback<Action>) -> Html {
    let is_many = state.part == Part::Read && state.count > MOST_DRAWN;
    let columns = if state.part == Part::Read { state.count } else { PLANNED as u16 };
    // The key starts the drops falling again for each new test.
    let test = if state.part == Part::Read { state.poisoned + 1 } else { 0 };
    html! {
        <div class="fit cellar" dir="ltr" ~style={format!("--bottles:{columns}")}>
            <div key={test} class={if is_many { "many-bottles" } else { "few-bottles" }}>
                {if is_many { many(state) } else { few(state, send) }}
            </div>
        </div>
    }
}

fn wrong_answer(state: &Bottles) -> Option<u16> {
    state.answer.filter(|_| state.part == Part::Read && !state.is_found())
}

fn few(state: &Bottles, send: &Callback<Action>) -> Html {
    let (plan, suspects, wrong) = (state.plan(), state.suspects(), wrong_answer(state));
    let count = plan[0].count() as u16;
    let poisoned = if state.part == Part::Read { Some(state.poisoned) } else { suspects.first().copied() };
    let has_letters = state.part == Part::Plan && state.reveal == Shown::None;
    let row = |(index, (drops, group)): (usize, (&Bits, Group))| {
        let name = if has_letters { pile_letter(index).to_string() } else { group_name(group) };
        let is_positive = poisoned.is_some_and(|bottle| drops.is_one(bottle.into()));
        let spot = |bottle: u16| {
            let has_drop = drops.is_one(bottle.into());
            let class = classes!(
                "spot",
                has_drop.then_some("wet"),
                suspects.contains(&bottle).then_some("poisoned"),
                (wrong == Some(bottle) && has_drop != is_positive).then_some("unlike")
            );
            html! {
                if state.part == Part::Plan {
                    <button
                        type="button"
                        {class}
                        data-cell={format!("{index},{bottle}")}
                        aria-label={t!(bottles::drop, bottle, name = &name)}
                        aria-pressed={aria_bool(has_drop)}
                        aria-disabled={(!has_letters).then_some("true")}
                        onclick={sending(send, Action::Drop(index, bottle.into()))}
                    />
                } else {
                    <i {class} />
                }
            }
        };
        strip(state, group, &name, is_positive, (0..count).map(spot).collect())
    };
    html! {
        <>
            <div class="bottle-row">
                for number in 0..count {
                    <button
                        type="button"
                        class={classes!(
                            suspects.contains(&number).then_some("poisoned"),
                            (wrong == Some(number)).then_some("unlike")
                        )}
                        aria-label={t!(bottles::bottle_number, bottle = number)}
                        onclick={sending(send, Action::Choose(number))}
                    >
                        {labelled(number.to_string())}
                    </button>
                }
            </div>
            {for plan.iter().zip(strips_for(count)).enumerate().map(row)}
        </>
    }
}

fn labelled(label: String) -> Html {
    html!(<span class="labelled">{bottle()}{verbatim(label)}</span>)
}

/// Only the real test has `data-strip` and `data-positive`. A plan that is being tried does not.
fn strip(state: &Bottles, group: Group, name: &str, is_positive: bool, spots: Html) -> Html {
    let is_real = state.part == Part::Read;
    html! {
        <div
            class={classes!("test-strip", colour(group), is_positive.then_some("changed"))}
            data-strip={is_real.then(|| group.value().to_string())}
            data-positive={flag(is_real && is_positive)}
        >
            <b role="img" aria-label={t!(bottles::strip_result, name, is_positive)}>{verbatim(name)}</b>
            <div>{spots}</div>
        </div>
    }
}

fn many(state: &Bottles) -> Html {
    let wrong = wrong_answer(state);
    let chosen = if state.is_found() { Some(state.poisoned) } else { wrong };
    let upright = |group: Group| {
        let is_positive = group.contains(state.poisoned);
        let is_unlike = wrong.is_some_and(|bottle| group.contains(bottle) != is_positive);
        let drop = html!(<i class={classes!("spot", "wet", is_unlike.then_some("unlike"))} />);
        strip(state, group, &group_name(group), is_positive, drop)
    };
    html! {
        <>
            <div class={if wrong.is_some() { "rack unlike" } else { "rack" }} aria-hidden="true">
                {rack(state.count, chosen)}
                {labelled(chosen.map_or("?".into(), |bottle| bottle.to_string()))}
            </div>
            <div class="upright">{for strips_for(state.count).map(upright)}</div>
        </>
    }
}

/// Every bottle, as one shape that is filled with a pattern.
fn rack(count: u16, ringed: Option<u16>) -> Html {
    let rows = (count.isqrt() / 3).max(1);
    let columns = count.div_ceil(rows);
    let corner = |bottle: u16| (bottle % columns * 50, bottle / columns * 100);
    let (width, (x, y)) = (columns * 50, corner(count));
    let ring = ringed.map(corner).map(|(x, y)| format!("M{x} {y}h50v100h-50z"));
    html! {
        <svg viewBox={format!("0 0 {width} {}", rows * 100)}>
            <pattern id="bottles" width="50" height="100" patternUnits="userSpaceOnUse" ~innerHTML={DRAWING} />
            <path fill="url(#bottles)" d={format!("M0 0H{width}V{y}H{x}v100H0z")} />
            <path class="ringed" d={ring} />
        </svg>
    }
}
