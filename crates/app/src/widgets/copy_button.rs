use yew::prelude::*;

use super::{
    controls::Button,
    prose::{say, status},
};
use crate::{platform::clipboard, words::copied};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub label: &'static str,
    pub text: String,
    #[prop_or_default]
    pub class: &'static str,
}

/// Copies `text`, and says whether the browser allowed it.
#[component]
pub fn CopyButton(props: &Props) -> Html {
    let last_copy = use_state(|| None::<(String, bool)>);
    let (text, remember) = (props.text.clone(), last_copy.setter());
    let copy = Callback::from(move |_| {
        let (copied, remember) = (text.clone(), remember.clone());
        clipboard::copy(&text, Callback::from(move |allowed| remember.set(Some((copied.clone(), allowed)))));
    });
    let outcome = last_copy.as_ref().filter(|(copied, _)| *copied == props.text);
    html! {
        <>
            {Button::new(say(props.label), copy).class(props.class).html()}
            {status("", outcome.map(|&(_, allowed)| copied(allowed)))}
        </>
    }
}
