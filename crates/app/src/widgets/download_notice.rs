//! Says that a part of the app is on its way, or could not be downloaded.

use yew::prelude::*;

use super::{
    controls::{Button, sending},
    delay::Delay,
    prose::say,
};
use crate::{platform::dom, words::t};

/// A shorter wait than this shows nothing.
const SLOW_MS: u32 = 250;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// What the user is waiting for.
    pub name: &'static str,
    pub has_failed: bool,
    pub on_retry: Callback<()>,
    pub on_cancel: Option<Callback<()>>,
}

#[component]
pub fn DownloadNotice(&Props { name, has_failed, ref on_retry, ref on_cancel }: &Props) -> Html {
    let (retry, is_slow) = (use_node_ref(), use_state(|| false));
    let to_focus = retry.clone();
    use_effect_with(has_failed, move |_| dom::focus(&to_focus));

    let (is_shown, set_slow) = (has_failed || *is_slow, is_slow.setter());
    let cancel = on_cancel.clone().unwrap_or_default();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            cancel.emit(());
        }
    };
    html! {
        <div
            class={if is_shown { "download-notice card" } else { "unseen" }}
            data-download={if has_failed { "failed" } else { "waiting" }}
            {onkeydown}
        >
            <Delay milliseconds={SLOW_MS} then={move |()| set_slow.set(true)} />
            <p role="status">
                if *is_slow && !has_failed { {say(t!(shell::downloading, screen = name))} }
            </p>
            if has_failed { <p role="alert">{say(t!(shell::not_downloaded, screen = name))}</p> }
            <div class="row">
                if has_failed {
                    <Button
                        class="primary"
                        action="retry"
                        label={t!(shell::retry)}
                        node_ref={retry}
                        onclick={sending(on_retry, ())}
                    />
                }
                if let Some(cancel) = on_cancel.as_ref().filter(|_| is_shown) {
                    <Button label={t!(shell::cancel)} onclick={sending(cancel, ())} />
                }
            </div>
        </div>
    }
}
