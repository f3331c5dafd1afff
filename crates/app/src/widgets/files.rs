//! Opening files, and saving a set as one.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::window,
};
use parity_activities::{
    material::set::Set,
    model::text_file::{self, FileError, Needs},
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, File, HtmlInputElement};
use yew::prelude::*;

use super::{
    controls::download,
    fields::Field,
    prose::{alert, say},
};
use crate::{
    platform::{address::LONGEST_SAFE_LINK, files},
    words::{sentences, t},
};

#[derive(Clone, PartialEq, Properties)]
pub struct FileFieldProps {
    pub title: &'static str,
    pub most_bytes: usize,
    /// Turns at most that many bytes into text.
    #[prop_or(Callback::from(|(bytes, most): (Vec<u8>, usize)| text_file::decode(&bytes, most, Needs::AllText)))]
    pub decode: Callback<(Vec<u8>, usize), Result<String, FileError>>,
    /// Its `data-input`.
    #[prop_or("file")]
    pub input: &'static str,
    /// Says why a file's text is of no use, if it is of none.
    pub objection: Callback<String, Option<String>>,
    /// Called with the text of each file that was not refused.
    pub open: Callback<String>,
    /// Whether it also takes files that are dropped anywhere else on the page.
    #[prop_or_default]
    pub takes_every_drop: bool,
    /// Files can be dropped on these too.
    #[prop_or_default]
    pub children: Html,
}

/// A field for choosing or dropping files. It names each one that it refuses.
#[component]
pub fn FileField(props: &FileFieldProps) -> Html {
    let refusals = use_state(|| None::<String>);
    let shown = refusals.setter();
    use_effect_with(refusals.is_some(), move |&is_shown| {
        let listeners = is_shown.then(|| on_next_action(Callback::from(move |()| shown.set(None))));
        move || drop(listeners)
    });
    let read = {
        let (props, refusals) = (props.clone(), refusals.setter());
        Callback::from(move |files: Vec<File>| {
            let (props, refusals) = (props.clone(), refusals.clone());
            spawn_local(async move { refusals.set(open_all(&files, &props).await) });
        })
    };
    let onchange = read.reform(|event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        let chosen = files::listed(input.files());
        // So that the same file can be chosen again.
        input.set_value("");
        chosen
    });
    let ondrop = read.filter_reform(|event: DragEvent| {
        let dropped = files::listed(event.data_transfer()?.files());
        (!dropped.is_empty()).then(|| {
            event.prevent_default();
            dropped
        })
    });
    let elsewhere = props.takes_every_drop.then(|| ondrop.clone());
    use_effect(move || {
        let listeners = elsewhere.map(on_unclaimed_drop);
        move || drop(listeners)
    });
    html! {
        <div
            class="stack file-field"
            ondrop={move |event| { ondrop.emit(event); }}
            ondragover={|event: DragEvent| event.prevent_default()}
        >
            {props.children.clone()}
            <Field title={props.title}>
                <input type="file" multiple=true data-input={props.input} {onchange} />
            </Field>
            {alert(refusals.as_deref())}
        </div>
    }
}

/// Calls `then` for each drop that no field has taken.
fn on_unclaimed_drop(then: Callback<DragEvent, Option<()>>) -> [EventListener; 2] {
    ["dragover", "drop"].map(|kind| {
        let (then, options) = (then.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&window(), kind, options, move |event| {
            if kind == "dragover" {
                event.prevent_default();
            } else if !event.default_prevented() {
                then.emit(event.clone().unchecked_into());
            }
        })
    })
}

/// Calls `then` when the user types, presses a button or follows a link.
fn on_next_action(then: Callback<()>) -> [EventListener; 3] {
    ["input", "click", "hashchange"].map(|kind| {
        let then = then.clone();
        EventListener::new(&window(), kind, move |event| {
            let button = || event.target()?.dyn_into::<Element>().ok()?.closest("button").ok()?;
            if kind != "click" || button().is_some() {
                then.emit(());
            }
        })
    })
}

/// Returns the message about the files that were refused, if any were.
async fn open_all(files: &[File], props: &FileFieldProps) -> Option<String> {
    let mut refusals = Vec::new();
    for file in files {
        let text = files::read(file, props.most_bytes)
            .await
            .and_then(|bytes| props.decode.emit((bytes, props.most_bytes)))
            .map_err(|error| cause(error).to_owned())
            .and_then(|text| props.objection.emit(text.clone()).map_or(Ok(text), Err));
        match text {
            Ok(text) => props.open.emit(text),
            Err(cause) => {
                let file = &t!(common::quoted, text = &file.name());
                refusals.push(t!(files::refused, file, cause = &cause));
            }
        }
    }
    (!refusals.is_empty()).then(|| sentences(&refusals.iter().map(String::as_str).collect::<Vec<_>>()))
}

fn cause(error: FileError) -> &'static str {
    match error {
        FileError::Zip => t!(files::zip),
        FileError::TooLarge => t!(files::too_large),
        FileError::NotUtf8 => t!(files::not_utf8),
        FileError::Unreadable => t!(files::unreadable),
    }
}

pub fn save_set(set: &Set) -> Html {
    download(t!(set::save_file), "parity-lab-set.txt", files::address_of("text/plain", &set.write()))
}

/// Offers the file, once `address` is too long for e-mail and QR codes.
pub fn long_link_warning(address: &str, set: &Set) -> Html {
    html! {
        if address.len() > LONGEST_SAFE_LINK {
            <div class="warning stack long-link">
                <p>{say(t!(set::long_link, count = address.len()))}</p>
                <div class="row">{save_set(set)}</div>
            </div>
        }
    }
}
