//! A field for typing or pasting a position.

use std::{cell::RefCell, rc::Rc};

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{
    controls::{Button, sending},
    fields::Field,
    prose::{alert, quote, say, status},
};
use crate::{
    platform::{self, clipboard, dom},
    words::{copied, language, t},
};

#[derive(Clone, PartialEq)]
pub struct Refusal {
    /// Empty if the fault is in one of the editor's `extras`, which shows its own message.
    pub message: String,
    /// Where the text is ambiguous: a label for each reading, and the text that spells it out.
    pub readings: Vec<(String, String)>,
}

impl From<String> for Refusal {
    fn from(message: String) -> Self {
        Self { message, readings: Vec::new() }
    }
}

/// Says what was read from the field. The screen's announcement speaks it.
pub fn what_was_read(text: &str) -> Html {
    html!(<div class="warning">{quote(text)}</div>)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The field's `data-input`.
    pub input: &'static str,
    pub opener: &'static str,
    pub title: &'static str,
    pub help: &'static str,
    /// While the field is open: the present position, with spaces between its cells.
    pub position: Option<String>,
    pub set_open: Callback<bool>,
    pub apply: Callback<String, Result<(), Refusal>>,
    /// Whether a position is one line, so that Enter applies it. Shift+Enter still starts a new line.
    #[prop_or_default]
    pub is_one_line: bool,

    /// Other ways to set the position, shown with the field.
    #[prop_or_default]
    pub extras: Html,
}

#[derive(Clone)]
enum Action {
    Open,
    Type(String),
    /// Whether or not the typed text has been used.
    Close {
        used: bool,
    },
    Refuse(Refusal),
    Copied(bool),
}

#[derive(Clone, Default)]
struct State {
    /// What the user has typed. Until they do, the field follows the position.
    draft: Option<String>,
    /// Whether the draft is from before the field was last closed.
    is_kept: bool,
    refusal: Option<Refusal>,
    copied: Option<bool>,
    /// How often it has been opened or closed. Each time moves the focus.
    toggles: u32,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = (*self).clone();
        match action {
            Action::Open => next.toggles += 1,
            Action::Type(text) => next.draft = Some(text),
            Action::Close { used } => {
                let draft = next.draft.filter(|draft| !used && !draft.trim().is_empty());
                next = Self {
                    is_kept: draft.is_some(),
                    draft,
                    refusal: None,
                    copied: None,
                    toggles: next.toggles + 1,
                };
            }
            Action::Refuse(refusal) => {
                next.refusal = Some(refusal).filter(|refusal| !refusal.message.is_empty())
            }
            Action::Copied(allowed) => next.copied = Some(allowed),
        }
        next.into()
    }
}

thread_local! {
    /// A change of language makes a new editor, which takes the draft over.
    /// Holds the field, the language and the draft.
    static LATEST_DRAFT: RefCell<Option<(&'static str, String, String)>> = RefCell::default();
}

#[hook]
fn use_editor_state(input: &'static str) -> UseReducerHandle<State> {
    let tag = language::current().tag.clone();
    let present = tag.clone();
    let state = use_reducer(move || {
        let left = LATEST_DRAFT.take().filter(|(field, language, _)| *field == input && *language != present);
        State { is_kept: left.is_some(), draft: left.map(|(.., draft)| draft), ..State::default() }
    });
    let draft = state.draft.clone();
    use_effect(move || LATEST_DRAFT.set(draft.map(|draft| (input, tag, draft))));
    state
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let state = use_editor_state(props.input);
    let [opener, form, text_field] = [use_node_ref(), use_node_ref(), use_node_ref()];
    {
        let (opener, form, text_field) = (opener.clone(), form.clone(), text_field.clone());
        let is_refused = state.refusal.is_some();
        use_effect_with((state.toggles, is_refused), move |&(toggles, _)| {
            match text_field.cast::<HtmlTextAreaElement>() {
                // On a phone the form can be taller than the window, and the message is near its end.
                Some(_) if is_refused => dom::bring_end_into_view(&form),
                Some(element) => {
                    // A phone's keyboard would cover the other controls.
                    if platform::matches_media("(pointer: fine)") {
                        element.select();
                        dom::focus(&text_field);
                    }
                    dom::bring_into_view(&form);
                }
                None if toggles > 0 => dom::focus(&opener),
                None => {}
            }
        });
    }
    let send = {
        let (state, set_open) = (state.dispatcher(), props.set_open.clone());
        Callback::from(move |action| {
            if let Action::Open | Action::Close { .. } = action {
                set_open.emit(matches!(action, Action::Open));
            }
            state.dispatch(action);
        })
    };
    let is_open = props.position.is_some();
    let onkeydown = send.filter_reform(move |event: KeyboardEvent| {
        (is_open && event.key() == "Escape" && !dom::is_composing(&event))
            .then_some(Action::Close { used: false })
    });
    html! {
        <div class="stack set-up" onkeydown={move |event| { onkeydown.emit(event); }}>
            <div class="row">
                <Button
                    class="quiet opener end"
                    action="edit"
                    label={props.opener}
                    node_ref={&opener}
                    expanded={is_open}
                    onclick={sending(&send, Action::Open)}
                />
            </div>
            if let Some(position) = &props.position {
                {open_form(props, position, &state, &send, form, text_field)}
            }
        </div>
    }
}

fn open_form(
    props: &Props,
    position: &str,
    state: &State,
    send: &Callback<Action>,
    form: NodeRef,
    text_field: NodeRef,
) -> Html {
    let shown = state.draft.clone().unwrap_or_else(|| position.to_owned());
    let read = props.apply.clone();
    let apply = send
        .reform(move |text| read.emit(text).map_or_else(Action::Refuse, |()| Action::Close { used: true }));
    // Tabs turn an untouched position into a spreadsheet's cells.
    let to_copy = state.draft.clone().unwrap_or_else(|| position.replace(' ', "\t"));
    let copy = clipboard::copier(to_copy, send.reform(Action::Copied));
    let onkeydown = {
        let (apply, shown, is_one_line) = (apply.clone(), shown.clone(), props.is_one_line);
        move |event: KeyboardEvent| {
            let is_plain = is_one_line && !event.shift_key() && dom::closest(&event, "textarea").is_some();
            let applies = is_plain || event.ctrl_key() || event.meta_key();
            if event.key() == "Enter" && applies && !dom::is_composing(&event) {
                event.prevent_default();
                apply.emit(shown.clone());
            }
        }
    };
    let onsubmit = {
        let shown = shown.clone();
        apply.reform(move |event: SubmitEvent| {
            event.prevent_default();
            shown.clone()
        })
    };
    html! {
        <form class="editor card stack" ref={form} {onkeydown} {onsubmit}>
            {props.extras.clone()}
            <Field title={props.title}>
                <textarea
                    ref={text_field}
                    data-input={props.input}
                    rows="4"
                    dir="ltr"
                    spellcheck="false"
                    autocapitalize="off"
                    translate="no"
                    aria-invalid={state.refusal.as_ref().map(|_| "true")}
                    value={shown.clone()}
                    oninput={send.reform(|event: InputEvent| Action::Type(dom::value_at(&event)))}
                />
            </Field>
            <p class="note">{say(if state.is_kept { t!(typing::draft_kept) } else { props.help })}</p>
            {alert(state.refusal.as_ref().map(|refusal| refusal.message.as_str()))}
            <div class="row">
                for (label, text) in state.refusal.iter().flat_map(|refusal| &refusal.readings) {
                    <Button onclick={sending(&apply, text.clone())}>{quote(label)}</Button>
                }
            </div>
            <div class="row">
                <Button
                    class="primary"
                    action="apply"
                    label={t!(typing::use_this)}
                    onclick={sending(&apply, shown)}
                />
                <Button label={t!(typing::copy)} onclick={sending(&copy, ())} />
                <Button label={t!(common::close)} onclick={sending(send, Action::Close { used: false })} />
                {status("", state.copied.map(copied))}
            </div>
        </form>
    }
}
