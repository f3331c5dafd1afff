//! The line, as the pupil sees it from their own place.

use parity_activities::groups::hats::Hats;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::flag,
        prose::{quote, say, verbatim},
    },
    words::t,
};

/// Someone who looks to the right. The stylesheet colours the hat.
pub fn figure() -> Html {
    wearer("xMidYMid")
}

/// The top of the same drawing.
pub fn hat() -> Html {
    wearer("xMidYMin slice")
}

fn wearer(fit: &'static str) -> Html {
    let drawing = include_str!("../../../../../../web/art/wearer.svg");
    html!(<svg class="wearer" viewBox="0 0 100 180" preserveAspectRatio={fit} aria-hidden="true" ~innerHTML={drawing} />)
}

fn shade(is_dark: Option<bool>) -> &'static str {
    is_dark.map_or("none", |is_dark| if is_dark { "dark" } else { "light" })
}

/// Every state has the same elements, so that a call changes only their attributes and text.
pub fn view(state: &Hats) -> Html {
    let (count, is_over) = (state.count(), state.is_over());
    let caption = |is_shown: bool, text| say(if is_shown { text } else { "" });
    html! {
        <div class="fit hats-space">
            <div
                class="hat-line"
                dir="ltr"
                data-over={flag(is_over)}
                data-crowded={flag(count > 6)}
                data-long={flag(count > 8)}
                ~style={format!("--people:{count}")}
            >
                <ol>{for (0..count).map(|wearer| person(state, wearer))}</ol>
                <p>
                    {caption(!is_over && state.you > 0, t!(hats::behind))}
                    {caption(is_over && state.has_plan(), t!(hats::sums))}
                    {caption(!is_over && state.you + 1 < count, t!(hats::in_front))}
                </p>
            </div>
        </div>
    }
}

fn person(state: &Hats, wearer: usize) -> Html {
    let (hat, call, is_you) = (state.hat(wearer), state.called(wearer), wearer == state.you);
    let is_counting = state.has_plan() && (state.has_hint || state.call.is_some());
    let is_counted = is_counting && !is_you && if wearer < state.you { call } else { hat } == Some(true);
    let result = hat.zip(call).map(|(hat, call)| if hat == call { "right" } else { "wrong" });
    let (mut sum, mut parity) = (String::new(), "");
    if state.is_over() && state.has_plan() {
        let (heard, seen) = state.evidence(wearer);
        sum = format!("{heard} + {seen}");
        parity = match (heard + seen) % 2 {
            _ if state.slips(wearer) => t!(hats::slipped),
            0 => t!(common::even),
            _ => t!(common::odd),
        };
    }
    let spoken = t!(hats::spoken, place = wearer + 1, is_you, hat = shade(hat), call = shade(call));
    let word = call.map_or("", |is_dark| if is_dark { t!(hats::dark) } else { t!(hats::light) });
    let name = if is_you { t!(hats::you).into() } else { (wearer + 1).to_string() };
    html! {
        <li
            data-wearer={wearer.to_string()}
            data-call={call.map(|is_dark| if is_dark { "1" } else { "0" })}
            data-hat={shade(hat)}
            data-you={flag(is_you)}
            data-counted={flag(is_counted)}
            data-result={result}
        >
            <div role="img" aria-label={spoken}>
                <p class="call">{quote(word)}</p>
                <div class="standing">{figure()}</div>
                <b>{quote(&name)}</b>
            </div>
            <small>{verbatim(sum)}{quote(parity)}</small>
        </li>
    }
}
