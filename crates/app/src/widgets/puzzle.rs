//! The panel that the smaller puzzles share: buttons, a reply, the working on request, and rare controls.

use parity_activities::model::{link::Shown, typed::bits::BitsError};
use yew::prelude::*;

use super::{
    cast::{Character, Speech},
    controls::{Button, answer_button, sending},
    editor::Editor,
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
                <Speech by={character} is_right={self.is_right}><p>{say(&self.text)}</p></Speech>
            }
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct ActionsProps {
    /// The `data-question` of what the buttons answer, until it is answered.
    #[prop_or_default]
    pub question: Option<&'static str>,
    pub children: Children,
}

/// A row of large buttons.
#[component]
pub fn Actions(&ActionsProps { question, ref children }: &ActionsProps) -> Html {
    // The key keeps the focus of a button that has gone from passing to the one in its place.
    html! {
        <div key={question.unwrap_or_default()} class="row way-on" data-question={question}>
            {for children.iter()}
        </div>
    }
}

/// The answers 0 and 1.
pub fn bit_answers(question: &'static str, answer: &Callback<bool>) -> Html {
    html! {
        <Actions {question}>
            {answer_button("0", sending(answer, false))}
            {answer_button("1", sending(answer, true))}
        </Actions>
    }
}

/// Answers go above the reply and Next goes below it, so that a second tap on Next answers nothing.
pub fn around_reply(is_answered: bool, buttons: Html, reply: Html) -> Html {
    let (answers, next) = if is_answered { (Html::default(), buttons) } else { (buttons, Html::default()) };
    html!(<>{answers}{reply}{next}</>)
}

/// For a scene's `tools`: Undo, Redo and the switch for the working. Without `reveal`, the working is always shown.
pub fn tools<A: Clone + 'static>(
    send: &Callback<A>,
    reveal: Option<Shown>,
    set_reveal: fn(Shown) -> A,
) -> Html {
    let labels = [t!(common::show_working), t!(common::hide_working)];
    let switch = reveal.map(|reveal| reveal_switch(labels, reveal, send, set_reveal));
    html!(<>{switch.unwrap_or_default()}<UndoRedo /></>)
}

/// The same, for an investigation whose working is all of its answers.
pub fn tools_with_answers<A: Clone + 'static>(
    send: &Callback<A>,
    reveal: Shown,
    set_reveal: fn(Shown) -> A,
) -> Html {
    let labels = [t!(puzzles::show_answers), t!(puzzles::hide_answers)];
    html!(<>{reveal_switch(labels, reveal, send, set_reveal)}<UndoRedo /></>)
}

fn reveal_switch<A: Clone + 'static>(
    [show, hide]: [&'static str; 2],
    reveal: Shown,
    send: &Callback<A>,
    set_reveal: fn(Shown) -> A,
) -> Html {
    let (label, next) = if reveal == Shown::None { (show, Shown::All) } else { (hide, Shown::None) };
    html!(<Button class="quiet" {label} onclick={sending(send, set_reveal(next))} />)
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
    html! {
        <Editor
            input={props.input}
            opener={t!(common::set_up)}
            title={t!(bits::type_or_paste)}
            help={props.help}
            position={is_open.then(|| props.position.clone())}
            set_open={move |open| is_open.set(open)}
            apply={move |typed| apply.emit(typed).map_err(|error| refusals::bits(&error).into())}
            extras={props.extras.clone()}
        />
    }
}
