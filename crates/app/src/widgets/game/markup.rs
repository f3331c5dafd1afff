//! Markup that the games repeat. Each `html!` adds to the download, so it is written once.

use yew::prelude::*;

use crate::widgets::{controls::Button, prose::say};

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html!(<p {class}>{say(text)}</p>)
}

pub fn block(class: &'static str, children: Vec<Html>) -> Html {
    html!(<div {class}>{for children}</div>)
}

/// It ignores the second click of a double click, since the first may have put it under the pointer.
pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    html!(<Button {class} label={label.to_owned()} single=true {onclick} />)
}

/// A quiet button that opens or closes a view.
pub fn toggle(label: &'static str, pressed: bool, onclick: Callback<MouseEvent>) -> Html {
    html!(<Button class="quiet" {label} {pressed} {onclick} />)
}
