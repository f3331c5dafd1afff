//! The time left for pair work, and the ticking that it shares with the presenter's clock.

use gloo::timers::callback::Interval;
use parity_activities::teach::lesson::Countdown;
use yew::prelude::*;

use crate::{
    platform,
    widgets::{
        controls::{Button, flag},
        prose::{status, verbatim},
    },
    words::t,
};

/// The present moment, in seconds since 1970. The component is redrawn as it changes.
#[hook]
pub fn use_seconds_now() -> u32 {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let ticking = Interval::new(1000, move || redraw.force_update());
        move || drop(ticking)
    });
    platform::seconds_now()
}

pub fn clock(seconds: u32, name: &'static str) -> Html {
    html!(<b class="clock" role="timer" aria-label={name}>{verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))}</b>)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub countdown: Option<Countdown>,
    pub minutes: u8,
    pub set: Callback<Countdown>,
}

/// It starts by itself, since the teacher may have only a clicker.
#[component]
pub fn PairTimer(Props { countdown, minutes, set }: &Props) -> Html {
    let now = use_seconds_now();
    let shown = countdown.unwrap_or(Countdown::Running { ends: now + u32::from(*minutes) * 60 });
    let start = set.clone();
    use_effect_with(countdown.is_none(), move |&is_new| {
        if is_new {
            start.emit(shown);
        }
    });
    let changing =
        |change: fn(Countdown, u32) -> Countdown| set.reform(move |_| change(shown, platform::seconds_now()));
    let is_over = shown.left(now) == 0;
    let label =
        if matches!(shown, Countdown::Paused { .. }) { t!(lesson::resume) } else { t!(lesson::pause) };
    html! {
        <div class="countdown" data-over={flag(is_over)}>
            {clock(shown.left(now), t!(lesson::time_left))}
            {status("unseen", is_over.then_some(t!(lesson::time_is_up)))}
            <Button class="quiet" {label} enabled={!is_over} onclick={changing(Countdown::paused_or_resumed)} />
            <Button class="quiet" label={t!(lesson::one_more_minute)} onclick={changing(Countdown::with_another_minute)} />
        </div>
    }
}
