use yew::prelude::*;

use super::prose::plain;
use crate::platform::rate_limiter::RateLimiter;

/// In a run of quick changes only the last is spoken, so that speech never falls behind.
const PACE_MS: u16 = 300;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub text: String,
}

/// Screen readers speak its text whenever that changes.
#[component]
pub fn Announcer(props: &Props) -> Html {
    let spoken = use_state(String::new);
    // The first text is not spoken, since the page opened with it.
    let memory = use_mut_ref(|| (props.text.clone(), RateLimiter::default()));
    let (text, speak) = (props.text.clone(), spoken.setter());
    use_effect(move || {
        let (latest, limiter) = &mut *memory.borrow_mut();
        if *latest != text {
            latest.clone_from(&text);
            limiter.run(PACE_MS, Box::new(move || speak.set(plain(&text).replace(['✓', '✕'], ""))));
        }
    });
    html!(<div class="unseen"><div role="status" aria-live="polite" ~textContent={(*spoken).clone()} /></div>)
}
