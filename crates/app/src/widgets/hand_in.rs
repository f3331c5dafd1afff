//! How a pupil's finished code reaches the teacher.

use parity_activities::learn::handout::{Form, Handout};
use yew::prelude::*;

use super::{
    controls::{Button, sending},
    copy_button::copy_button,
    prose::{quote, say, status},
};
use crate::{platform::share_sheet, words::t};

/// What to do with the code.
pub fn advice(handout: &Handout) -> &'static str {
    match (&handout.form, handout.has_lost_form) {
        (Some(_), _) => t!(hand_in::advice),
        (None, true) => t!(hand_in::lost_form),
        (None, false) => t!(homework::hand_in),
    }
}

/// One dark button: the teacher's form, or else the device's share sheet, or else Copy. Copy is always there.
pub fn ways(handout: &Handout, code: &str) -> Html {
    let best = match &handout.form {
        Some(form) => Some(html!(<HandIn form={form.clone()} code={code.to_owned()} />)),
        None => share_sheet::sharer(code.to_owned()).map(|share| {
            html!(<Button class="primary" action="share-code" label={t!(hand_in::share)} onclick={sending(&share, ())} />)
        }),
    };
    let copy =
        copy_button(if best.is_some() { "" } else { "primary" }, t!(homework::copy_the_code), code.into());
    html!(<div class="row ways-in">{best.unwrap_or_default()}{copy}</div>)
}

#[derive(Properties, PartialEq)]
struct Props {
    form: Form,
    code: String,
}

/// The page cannot tell whether the form was sent, so after a press it says what is left to do.
#[component]
fn HandIn(Props { form, code }: &Props) -> Html {
    let is_opened = use_state(|| false);
    let opened = is_opened.setter();
    let label =
        html!(<><b>{say(t!(hand_in::button))}</b>{" "}<small translate="no">{quote(form.site())}</small></>);
    let onclick = Callback::from(move |_| opened.set(true));
    html! {
        <>
            {form_link("button primary", "hand-in", form.filled_with(code), Some(onclick), label)}
            {status("form-opened", is_opened.then_some(t!(hand_in::opened)))}
        </>
    }
}

/// A link that opens a form in a new tab.
pub fn form_link(
    class: &'static str,
    action: &'static str,
    href: String,
    onclick: Option<Callback<MouseEvent>>,
    label: Html,
) -> Html {
    html!(<a {class} data-action={action} {href} {onclick} target="_blank" rel="noopener noreferrer">{label}</a>)
}
