//! The line as the pupil sees it, and the table of how each call was reached.

use parity_activities::groups::hats::Hats;
use yew::prelude::*;

use crate::{
    widgets::{
        controls::flag,
        data_table::data_table,
        prose::{say, verbatim},
    },
    words::t,
};

/// Someone who looks to the right, in a hat whose colour may be unknown.
pub fn figure(hat: Option<bool>) -> Html {
    let class = hat.map_or("hat unknown", |is_dark| if is_dark { "hat dark" } else { "hat" });
    html! {
        <svg class="figure-in-hat" viewBox="0 0 40 66" aria-hidden="true">
            <path class="body" d="M6 65q0-19 14-19t14 19z" />
            <path class="face" d="M10 27v7a10 10 0 0 0 20 3l4-1-4-5v-4z" />
            <path class="eye" d="M25 32h0" />
            <path {class} d="M10 3h20l1 19h7v5H2v-5h7z" />
            if hat.is_none() { <text x="20" y="20" translate="no">{"?"}</text> }
        </svg>
    }
}

fn colour(is_dark: bool) -> &'static str {
    if is_dark { t!(hats::dark) } else { t!(hats::light) }
}

fn name(state: &Hats, wearer: usize) -> String {
    if wearer == state.you { t!(hats::you).into() } else { (wearer + 1).to_string() }
}

pub fn view(state: &Hats) -> Html {
    let person = |wearer: usize| {
        let (hat, call) = (state.hat(wearer), state.called(wearer));
        let is_right = hat.zip(call).map(|(hat, call)| hat == call);
        let choice =
            |is_dark: Option<bool>| is_dark.map_or("none", |is_dark| if is_dark { "dark" } else { "light" });
        let spoken = t!(
            hats::spoken,
            place = wearer + 1,
            is_you = wearer == state.you,
            hat = choice(hat),
            call = choice(call)
        );
        html! {
            <li
                data-wearer={wearer.to_string()}
                data-call={call.map(|call| u8::from(call).to_string())}
                data-you={flag(wearer == state.you)}
            >
                <div role="img" aria-label={spoken}>
                    <p class="call">{say(call.map_or("", colour))}</p>
                    {figure(hat)}
                    <b>
                        {say(name(state, wearer))}
                        if let Some(is_right) = is_right {
                            {verbatim(if is_right { " ✓" } else { " ✕" })}
                        }
                    </b>
                </div>
            </li>
        }
    };
    html! {
        <div class="hats-space">
            <ol class="hat-line" dir="ltr" data-long={flag(state.count() > 8)}>
                {for (0..state.count()).map(person)}
            </ol>
            <p class="note">{say(t!(hats::facing))}</p>
        </div>
    }
}

/// A row for each person, with the running count that gave their call.
pub fn debrief(state: &Hats) -> Html {
    let person = |wearer: usize| {
        let ((heard, seen), call) = (state.evidence(wearer), state.called(wearer).map_or("", colour));
        vec![
            say(name(state, wearer)),
            verbatim(heard),
            verbatim(seen),
            say(if (heard + seen) % 2 == 1 { t!(common::odd) } else { t!(common::even) }),
            if state.slips(wearer) { say(t!(hats::slipped, colour = call)) } else { say(call) },
        ]
    };
    let headings = [t!(hats::who), t!(hats::heard), t!(hats::seen), t!(hats::total), t!(hats::calls)];
    data_table("debrief", t!(hats::debrief), headings, (0..state.count()).map(person))
}
