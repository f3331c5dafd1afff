//! A question's row of controls: its answer form, and then the Next button.

use parity_activities::{
    model::Named,
    questions::{
        Question, Topic,
        attempt::{Action, Attempt},
    },
};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        controls::{Button, check_button, sending},
        fields::{Entry, entry, select_by_index},
    },
    words::{piles, questions as words, t},
};

/// The button that follows a finished question.
#[derive(Clone, PartialEq)]
pub struct NextButton {
    pub label: String,
    /// Its `data-action`.
    pub action: &'static str,
    pub onclick: Callback<MouseEvent>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The topic and the answer form, until the question is finished.
    pub waiting: Option<(Topic, Html)>,
    pub next: Option<NextButton>,
    pub skip: Option<Html>,
    pub aside: Html,
}

#[component]
pub fn Controls(Props { waiting, next, skip, aside }: &Props) -> Html {
    let (next_ref, has_waited) = (use_node_ref(), use_mut_ref(|| false));
    let target = next_ref.clone();
    // The form is removed when the question is finished, so Next takes the focus, unless the page opened so.
    use_effect_with(waiting.is_some(), move |&is_waiting| {
        if has_waited.replace(is_waiting) && !is_waiting {
            dom::focus(&target);
        }
    });
    // The keys keep the focus of "Next" from passing to an answer. "Next" has a column of its own, so that
    // a second tap on it cannot land on the next question's answer, however far the row moves up or down.
    match waiting {
        Some((topic, form)) => html! {
            <div key="waiting" class="answering" data-question={topic.name()}>
                <div class="row">{form.clone()}{aside.clone()}</div>
                if let Some(skip) = skip { <div class="onward">{skip.clone()}</div> }
            </div>
        },
        None => html! {
            <div key="finished" class="answering">
                <div class="row">{aside.clone()}</div>
                if let Some(next) = next {
                    <div class="onward">
                        <Button
                            class="primary"
                            action={next.action}
                            label={next.label.clone()}
                            node_ref={next_ref}
                            single=true
                            onclick={&next.onclick}
                        />
                    </div>
                }
            </div>
        },
    }
}

pub fn answer_form(attempt: &Attempt, send: &Callback<Action>) -> Html {
    if let Some([yes, no]) = words::choices(&attempt.question) {
        let choice = |label: &'static str, answer| html!(<Button class="pick" {label} single=true onclick={sending(send, Action::Choose(answer))} />);
        return html!(<>{choice(yes, true)}{choice(no, false)}</>);
    }
    let piles = match attempt.question {
        Question::Move(position, _) => piles::names(&position),
        _ => Vec::new(),
    };
    let choose_pile = send.reform(Action::ChoosePile);
    let topic = attempt.question.topic();
    let label = match topic {
        Topic::Move => t!(questions::take),
        Topic::Block => t!(exam::byte),
        _ => t!(questions::answer),
    };
    let field = |label, input, typed, action: fn(String) -> Action| {
        entry(Entry::Digits, label, input, typed, send.reform(action), send.reform(|()| Action::Check))
    };
    html! {
        <>
            if topic != Topic::Binary { {field(label, "answer", &attempt.typed, Action::Type)} }
            if topic == Topic::Block {
                {field(t!(exam::bit), "answer-bit", &attempt.typed_bit, Action::TypeBit)}
            }
            if !piles.is_empty() {
                {select_by_index(t!(piles::from), Some("take-pile"), &piles, attempt.pile, &choose_pile)}
            }
            {check_button(t!(questions::check), sending(send, Action::Check))}
        </>
    }
}
