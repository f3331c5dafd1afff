//! Buttons, switches and links.

use parity_activities::{groups::board::Tool, model::Named};
use yew::prelude::*;

use super::prose::{block, say};
use crate::{platform, words::t};

#[derive(Default)]
pub struct Button {
    label: Html,
    element: NodeRef,
    onclick: Callback<MouseEvent>,
    class: Option<&'static str>,
    action: Option<&'static str>,
    name: Option<String>,
    pressed: Option<bool>,
    expanded: Option<bool>,
    disabled: bool,
}

/// A button that sends `action`.
pub fn button<A: Clone + 'static>(label: impl AsRef<str>, send: &Callback<A>, action: A) -> Button {
    Button::new(say(label), send.reform(move |_| action.clone()))
}

impl Button {
    pub fn new(label: Html, onclick: Callback<MouseEvent>) -> Self {
        Self { label, onclick, ..Self::default() }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    pub fn element(self, element: &NodeRef) -> Self {
        Self { element: element.clone(), ..self }
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn quiet(self) -> Self {
        self.class("quiet")
    }

    /// Its `data-action`, which outside programs rely on.
    pub fn action(self, action: &'static str) -> Self {
        Self { action: Some(action), ..self }
    }

    /// What a screen reader calls it, where the label is not enough.
    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// A disabled button stays focusable, so that undoing the last step does not lose the focus.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    /// Ignores the second click of a double click.
    pub fn single(self) -> Self {
        let onclick = self.onclick.clone();
        let onclick = Callback::from(move |event: MouseEvent| {
            if event.detail() < 2 {
                onclick.emit(event);
            }
        });
        Self { onclick, ..self }
    }

    pub fn html(self) -> Html {
        html! {
            <button
                type="button"
                ref={self.element}
                class={self.class}
                data-action={self.action}
                aria-label={self.name}
                aria-pressed={self.pressed.map(truth)}
                aria-expanded={self.expanded.map(truth)}
                aria-disabled={self.disabled.then_some("true")}
                onclick={(!self.disabled).then_some(self.onclick)}
            >{self.label}</button>
        }
    }
}

pub fn truth(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// An attribute that is either present or absent.
pub fn flag(present: bool) -> Option<&'static str> {
    present.then_some("")
}

pub fn row(children: impl IntoIterator<Item = Html>) -> Html {
    block("row", children)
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
    let option =
        |(index, label): (usize, &&str)| button(label, choose, index).pressed(index == chosen).html();
    html! {
        <div class="switch" role="group" aria-label={title}>
            <span class="title" aria-hidden="true">{say(title)}</span>
            {block("options", labels.iter().enumerate().map(option))}
        </div>
    }
}

pub fn link(class: &'static str, label: &str, target: &str) -> Html {
    html! { <a {class} href={format!("#{target}")}>{say(label)}</a> }
}

pub fn print_button() -> Html {
    Button::new(say(t!(common::print)), Callback::from(|_| platform::print())).class("primary end").html()
}

pub fn download(label: &str, file: impl Into<AttrValue>, href: String) -> Html {
    html! { <a class="button" download={file.into()} {href}>{say(label)}</a> }
}

/// Rare things, folded away.
pub fn fold(title: &str, content: Html) -> Html {
    html! { <details class="fold"><summary>{say(title)}</summary>{content}</details> }
}
