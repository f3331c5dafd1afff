//! Labelled lists and text fields.

use parity_activities::model::Named;
use parity_core::Size;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::prose::say;
use crate::{platform::dom, words::t};

/// A drop-down list. `labels` follow the order of the enum.
pub fn select<T: Named, A: 'static>(
    title: &'static str,
    labels: &[&str],
    chosen: T,
    send: &Callback<A>,
    action: fn(T) -> A,
) -> Html {
    let choose = send.reform(move |index: usize| action(T::ALL[index]));
    select_by_index(title, None, labels, chosen.index(), &choose)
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
    let option = |(index, label)| option(index, AsRef::as_ref(label), index == chosen);
    // `selected` stops counting on an option that the user has touched, so the index is set as well.
    html! {
        <Field title={title.to_owned()}>
            <select data-input={input} ~selectedIndex={chosen} {onchange}>
                {for labels.iter().enumerate().map(option)}
            </select>
        </Field>
    }
}

fn option(index: usize, label: &str, selected: bool) -> Html {
    // The key replaces an option whose label changes, since a translator may have replaced its text.
    html!(<option key={format!("{index} {label}")} value={index.to_string()} {selected}>{label}</option>)
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub title: AttrValue,
    pub children: Html,
}

/// A control with its title.
#[component]
pub fn Field(FieldProps { title, children }: &FieldProps) -> Html {
    html!(<label class="field"><span class="title">{say(title)}</span>{children.clone()}</label>)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Text,
    /// Hands over whatever was typed, so that a refusal can name it.
    Digits,
    /// A code or a link, which a keyboard must not correct.
    Code,
}

/// A one-line field. `on_enter` is called when Enter is pressed in it.
pub fn entry(
    kind: Entry,
    title: &str,
    input: &'static str,
    value: &str,
    on_input: Callback<String>,
    on_enter: Callback<()>,
) -> Html {
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !dom::is_composing(&event) {
            event.prevent_default();
            on_enter.emit(());
        }
    };
    text_input(kind, title, input, value, on_input, Some(onkeydown.into()))
}

/// A one-line field of a `<form>`.
pub fn form_entry(title: &str, input: &'static str, value: &str, on_input: Callback<String>) -> Html {
    text_input(Entry::Text, title, input, value, on_input, None)
}

fn text_input(
    kind: Entry,
    title: &str,
    input: &'static str,
    value: &str,
    on_input: Callback<String>,
    onkeydown: Option<Callback<KeyboardEvent>>,
) -> Html {
    html! {
        <Field title={title.to_owned()}>
            <input
                type="text"
                dir="auto"
                inputmode={(kind == Entry::Digits).then_some("numeric")}
                data-input={input}
                autocomplete="off"
                spellcheck={(kind == Entry::Code).then_some("false")}
                value={value.to_owned()}
                oninput={on_input.reform(|event: InputEvent| dom::value_at(&event))}
                {onkeydown}
            />
        </Field>
    }
}

/// Text to be copied, selected whole when it is focused.
pub fn to_copy(title: &str, input: &'static str, value: String) -> Html {
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <Field title={title.to_owned()}>
            <input data-input={input} dir="ltr" readonly=true {value} onfocus={select_all} />
        </Field>
    }
}

/// A list of the numbers from 1 to `most`.
pub fn count_select(title: &str, chosen: u8, most: u8, choose: &Callback<u8>) -> Html {
    let numbers: Vec<String> = (1..=most).map(|number| number.to_string()).collect();
    select_by_index(title, None, &numbers, usize::from(chosen) - 1, &choose.reform(|index| index as u8 + 1))
}

/// A list of the boards' sizes, up to `largest`.
pub fn size_select(chosen: Size, largest: Size, choose: &Callback<Size>) -> Html {
    let sizes = Size::all().filter(|&size| size <= largest);
    let labels: Vec<String> = sizes.map(|size| t!(common::board_size, count = size.count())).collect();
    let choose = choose.reform(|index| Size::all().nth(index).expect("it is one of the list"));
    select_by_index(t!(common::board), None, &labels, usize::from(chosen.digits()) - 1, &choose)
}
