//! The panel that the smaller puzzles share: buttons, a reply, the working on request, and rare controls.

use parity_activities::model::{link::Shown, typed::bits::BitsError};
use yew::prelude::*;

use super::{
    cast,
    cast::Character,
    controls::{Button, sending},
    editor::{Editor, Refusal},
    prose::say,
    undo::UndoRedo,
};
use crate::words::{refusals, t};

/// What a character says. With `is_right` it is the reply to an answer.
#[derive(Default)]
pub struct Reply {
    pub is_right: Option<bool>,
    pub text: String,
}

impl Reply {
    pub fn to_answer(is_right: bool, text: impl Into<String>) -> Self {
        Self { is_right: Some(is_right), text: text.into() }
    }

    pub fn remark(text: impl Into<String>) -> Self {
        Self { is_right: None, text: text.into() }
    }

    pub fn html(&self, character: Character) -> Html {
        html! {
            if !self.text.is_empty() {
                {cast::bubble(character, self.is_right, html!(<p>{say(&self.text)}</p>))}
            }
        }
    }
}

/// The large buttons. `question` names what they answer, while that waits.
pub fn ways_on(question: Option<&'static str>, buttons: Vec<Html>) -> Html {
    // The key keeps the focus of a button that has gone from passing to the one in its place.
    html! {
        <>
            <div key={question.unwrap_or_default()} class="row way-on" data-question={question}>
                {buttons}
            </div>
        </>
    }
}

/// Answers stand above the reply and the way on stands below it, so that a second tap on Next answers nothing.
pub fn around_reply(is_answered: bool, buttons: Html, reply: Html) -> Html {
    let (answers, way_on) = if is_answered { (None, Some(buttons)) } else { (Some(buttons), None) };
    html!(<>{answers}{reply}{way_on}</>)
}

/// Undo, Redo and the switch for the working. Without `reveal`, the working is out already.
pub fn tools<A: Clone + 'static>(
    send: &Callback<A>,
    reveal: Option<Shown>,
    set_reveal: fn(Shown) -> A,
) -> Html {
    let labels = [t!(common::show_working), t!(common::hide_working)];
    with_undo(reveal.map(|reveal| reveal_switch(labels, reveal, send, set_reveal)).unwrap_or_default())
}

/// The same, for an investigation whose working is all of its answers.
pub fn tools_with_answers<A: Clone + 'static>(
    send: &Callback<A>,
    reveal: Shown,
    set_reveal: fn(Shown) -> A,
) -> Html {
    with_undo(reveal_switch([t!(puzzles::show_answers), t!(puzzles::hide_answers)], reveal, send, set_reveal))
}

fn with_undo(switch: Html) -> Html {
    html!(<div class="row">{switch}<UndoRedo /></div>)
}

fn reveal_switch<A: Clone + 'static>(
    [show, hide]: [&str; 2],
    reveal: Shown,
    send: &Callback<A>,
    set_reveal: fn(Shown) -> A,
) -> Html {
    let (label, next) = if reveal == Shown::None { (show, Shown::All) } else { (hide, Shown::None) };
    html! {
        <Button class="quiet" onclick={sending(send, set_reveal(next))}>{say(label)}</Button>
    }
}

#[derive(Properties, PartialEq)]
pub struct TypingProps {
    /// The field's `data-input`.
    pub input: &'static str,
    pub help: &'static str,
    pub position: String,
    pub apply: Callback<String, Result<(), BitsError>>,
    #[prop_or_default]
    pub extras: Html,
}

/// "Set up", with a field for typing or pasting bits.
#[component]
pub fn Typing(props: &TypingProps) -> Html {
    let (is_open, apply) = (use_state(|| false), props.apply.clone());
    let refusal = |error| Refusal { message: refusals::bits(&error), readings: Vec::new() };
    html! {
        <Editor
            input={props.input}
            opener={t!(common::set_up)}
            title={t!(bits::type_or_paste)}
            help={props.help}
            position={is_open.then(|| props.position.clone())}
            set_open={move |open| is_open.set(open)}
            apply={move |typed| apply.emit(typed).map_err(refusal)}
            beside={Html::default()}
            extras={props.extras.clone()}
        />
    }
}
