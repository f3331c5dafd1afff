//! Buttons, switches and links.

use parity_activities::{groups::board::Tool, model::Named};
use yew::prelude::*;

use super::prose::say;
use crate::{platform, words::t};

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    pub onclick: Callback<MouseEvent>,
    #[prop_or_default]
    pub label: Option<AttrValue>,
    /// Follows the label, for content that is not our own prose.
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
            aria-pressed={props.pressed.map(aria_bool)}
            aria-expanded={props.expanded.map(aria_bool)}
            aria-disabled={(!props.enabled).then_some("true")}
            onclick={props.enabled.then_some(onclick)}
        >
            {props.label.as_ref().map(say)}
            {props.children.clone()}
        </button>
    }
}

/// The button that checks an answer.
pub fn check_button(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html!(<Button class="primary" action="check" {label} single=true {onclick} />)
}

/// The button that goes on to the next question or stage.
pub fn next_button(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Html {
    html!(<Button class="primary" action="next" label={label.into()} single=true {onclick} />)
}

/// One of the answers to choose from.
pub fn answer_button(label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html!(<Button class="primary" {label} single=true {onclick} />)
}

/// A handler that sends `action`, whatever the event.
pub fn sending<A: Clone + 'static, E: 'static>(send: &Callback<A>, action: A) -> Callback<E> {
    send.reform(move |_| action.clone())
}

pub fn aria_bool(value: bool) -> &'static str {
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
    switch(t!(common::click_to), &[t!(common::flip_coins), t!(common::hide_the_key)], tool, send, action)
}

pub fn switch_by_index(
    title: &'static str,
    labels: &[&str],
    chosen: usize,
    choose: &Callback<usize>,
) -> Html {
    html! {
        <div class="switch" role="group" aria-label={title}>
            <span class="title" aria-hidden="true">{say(title)}</span>
            <div class="options">
                for (index, label) in labels.iter().enumerate() {
                    <Button
                        label={label.to_string()}
                        pressed={index == chosen}
                        onclick={sending(choose, index)}
                    />
                }
            </div>
        </div>
    }
}

pub fn link(class: &'static str, label: &str, target: &str) -> Html {
    html!(<a {class} href={format!("#{target}")}>{say(label)}</a>)
}

pub fn print_button() -> Html {
    html! {
        <Button
            class="primary end"
            label={t!(common::print)}
            onclick={Callback::from(|_| platform::print())}
        />
    }
}

pub fn download(label: &str, file: impl Into<AttrValue>, href: String) -> Html {
    html!(<a class="button" download={file.into()} {href}>{say(label)}</a>)
}

#[derive(Properties, PartialEq)]
pub struct FoldProps {
    pub title: AttrValue,
    pub children: Html,
}

/// Content that is hidden until its title is pressed.
#[component]
pub fn Fold(FoldProps { title, children }: &FoldProps) -> Html {
    html!(<details class="fold"><summary>{say(title)}</summary>{children.clone()}</details>)
}
