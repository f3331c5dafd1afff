use yew::prelude::*;

use super::{
    controls::{Button, sending},
    prose::status,
};
use crate::{platform::clipboard, words::copied};

/// Copies `text`, and says whether the browser allowed it.
pub fn copy_button(class: &'static str, label: &'static str, text: String) -> Html {
    // Keyed, so that "Copied" goes when the text changes.
    html!(<><CopyButton key={text.as_str()} {class} {label} text={text.clone()} /></>)
}

#[derive(Properties, PartialEq)]
struct Props {
    class: &'static str,
    label: &'static str,
    text: String,
}

#[component]
fn CopyButton(props: &Props) -> Html {
    let allowed = use_state(|| None::<bool>);
    let copy = clipboard::copier(props.text.clone(), remember(&allowed));
    html! {
        <>
            <Button class={props.class} label={props.label} onclick={sending(&copy, ())} />
            {status("", allowed.map(copied))}
        </>
    }
}

/// Keeps the browser's answer in `allowed`.
pub fn remember(allowed: &UseStateHandle<Option<bool>>) -> Callback<bool> {
    let allowed = allowed.clone();
    Callback::from(move |answer| allowed.set(Some(answer)))
}
