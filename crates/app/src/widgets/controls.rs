//! Buttons, switches and links.

use parity_activities::{groups::board::Tool, model::Named};
use yew::prelude::*;

use super::prose::say;
use crate::{platform, words::t};

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub class: Option<&'static str>,
    /// Its `data-action`, which outside programs rely on.
    #[prop_or_default]
    pub action: Option<&'static str>,
    /// What a screen reader calls it, where its label is not enough.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    #[prop_or_default]
    pub node_ref: NodeRef,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// A disabled button stays focusable, so that undoing the last step does not lose the focus.
    #[prop_or(true)]
    pub enabled: bool,
    /// Ignores the second click of a double click.
    #[prop_or_default]
    pub single: bool,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let (send, single) = (props.onclick.clone(), props.single);
    let onclick = move |event: MouseEvent| {
        if !single || event.detail() < 2 {
            send.emit(event);
        }
    };
    html! {
        <button
            type="button"
            ref={&props.node_ref}
            class={props.class}
            data-action={props.action}
            aria-label={&props.name}
            aria-pressed={props.pressed.map(truth)}
            aria-expanded={props.expanded.map(truth)}
            aria-disabled={(!props.enabled).then_some("true")}
            onclick={props.enabled.then_some(onclick)}
        >
            {props.children.clone()}
        </button>
    }
}

/// A handler that sends `action`, whatever the event.
pub fn sending<A: Clone + 'static, E: 'static>(send: &Callback<A>, action: A) -> Callback<E> {
    send.reform(move |_| action.clone())
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// An attribute that is either present or absent.
pub fn flag(present: bool) -> Option<&'static str> {
    present.then_some("")
}

/// Joined buttons, one pressed. `labels` follow the order of the enum.
pub fn switch<T: Named, A: 'static>(
    title: &'static str,
    labels: &[&str],
    chosen: T,
    send: &Callback<A>,
    action: fn(T) -> A,
) -> Html {
    switch_by_index(title, labels, chosen.index(), &send.reform(move |index: usize| action(T::ALL[index])))
}

pub fn tool_switch<A: 'static>(tool: Tool, send: &Callback<A>, action: fn(Tool) -> A) -> Html {
    switch(t!(common::click_to), &[t!(common::turn_a_coin), t!(common::hide_the_key)], tool, send, action)
}

pub fn switch_by_index(
    title: &'static str,
    labels: &[&str],
    chosen: usize,
    choose: &Callback<usize>,
) -> Html {
    let option = |(index, label): (usize, &&str)| {
        html! {
            <Button pressed={index == chosen} onclick={sending(choose, index)}>{say(label)}</Button>
        }
    };
    html! {
        <div class="switch" role="group" aria-label={title}>
            <span class="title" aria-hidden="true">{say(title)}</span>
            <div class="options">{for labels.iter().enumerate().map(option)}</div>
        </div>
    }
}

pub fn link(class: &'static str, label: &str, target: &str) -> Html {
    html!(<a {class} href={format!("#{target}")}>{say(label)}</a>)
}

pub fn print_button() -> Html {
    html! {
        <Button class="primary end" onclick={Callback::from(|_| platform::print())}>
            {say(t!(common::print))}
        </Button>
    }
}

pub fn download(label: &str, file: impl Into<AttrValue>, href: String) -> Html {
    html!(<a class="button" download={file.into()} {href}>{say(label)}</a>)
}

/// Rare things, folded away.
pub fn fold(title: &str, content: Html) -> Html {
    html!(<details class="fold"><summary>{say(title)}</summary>{content}</details>)
}
