//! Buttons, switches and lists.

use parity_activities::link::Named;
use yew::prelude::*;

use super::prose::{block, say};
use crate::platform::{self, dom};

#[derive(Default)]
pub struct Button {
    label: Html,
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

    pub fn primary(self) -> Self {
        self.class("primary")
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

pub fn undo_redo<A: Clone + 'static>(send: &Callback<A>, undo: (A, bool), redo: (A, bool)) -> Html {
    block(
        "row end",
        [
            button("Undo", send, undo.0).action("undo").enabled(undo.1).html(),
            button("Redo", send, redo.0).action("redo").enabled(redo.1).html(),
        ],
    )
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

/// A drop-down list. `labels` follow the order of the enum.
pub fn select<T: Named, A: 'static>(
    title: &'static str,
    labels: &[&str],
    chosen: T,
    send: &Callback<A>,
    action: fn(T) -> A,
) -> Html {
    select_by_index(
        title,
        None,
        labels,
        chosen.index(),
        &send.reform(move |index: usize| action(T::ALL[index])),
    )
}

pub fn select_by_index(
    title: &str,
    input: Option<&'static str>,
    labels: &[impl AsRef<str>],
    chosen: usize,
    choose: &Callback<usize>,
) -> Html {
    let choose = choose.clone();
    let onchange = Callback::from(move |event: Event| {
        if let Ok(index) = dom::value_at(&event).parse() {
            choose.emit(index);
        }
    });
    let options =
        labels.iter().enumerate().map(|(index, label)| option(index, label.as_ref(), index == chosen));
    field(title, drop_down(input, onchange, options.collect()))
}

fn drop_down(input: Option<&'static str>, onchange: Callback<Event>, options: Html) -> Html {
    html! { <select data-input={input} {onchange}>{options}</select> }
}

fn option(index: usize, label: &str, selected: bool) -> Html {
    // Replaced whole, since `selected` stops counting on an option that the user has touched.
    html! { <option key={format!("{index} {selected} {label}")} value={index.to_string()} {selected}>{label}</option> }
}

pub fn field(title: &str, control: Html) -> Html {
    html! { <label class="field"><span class="title">{say(title)}</span>{control}</label> }
}

/// `on_enter` is called when Enter is pressed in it.
pub fn number_field(
    title: &str,
    input: &'static str,
    value: &str,
    on_input: Callback<String>,
    on_enter: Callback<()>,
) -> Html {
    field(title, entry("number", input, value, on_input, on_enter))
}

fn entry(
    kind: &'static str,
    input: &'static str,
    value: &str,
    on_input: Callback<String>,
    on_enter: Callback<()>,
) -> Html {
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    let oninput = on_input.reform(|event: InputEvent| dom::value_at(&event));
    html! { <input type={kind} data-input={input} autocomplete="off" value={value.to_owned()} {oninput} {onkeydown} /> }
}

pub fn link(class: &'static str, label: &str, target: &str) -> Html {
    html! { <a {class} href={format!("#{target}")}>{say(label)}</a> }
}

pub fn print_button() -> Html {
    Button::new(say("Print"), Callback::from(|_| platform::print())).class("primary end").html()
}
