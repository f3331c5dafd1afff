//! The one row of controls: the way to answer, and then the way on.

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
        controls::{Button, sending},
        fields::{Entry, entry, select_by_index},
        prose::say,
    },
    words::{piles, questions as words, t},
};

/// The button that leads on from a finished question.
#[derive(Clone, PartialEq)]
pub struct Onward {
    pub label: String,
    /// Its `data-action`.
    pub action: &'static str,
    pub go: Callback<()>,
}

pub fn controls(
    attempt: &Attempt,
    send: &Callback<Action>,
    onward: Option<Onward>,
    skip: Option<Html>,
    aside: Html,
) -> Html {
    let waiting = (!attempt.is_finished()).then(|| (attempt.question.topic(), answer_form(attempt, send)));
    html!(<Controls {waiting} {onward} {skip} {aside} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    waiting: Option<(Topic, Html)>,
    onward: Option<Onward>,
    skip: Option<Html>,
    aside: Html,
}

#[component]
fn Controls(Props { waiting, onward, skip, aside }: &Props) -> Html {
    let (onward_button, has_waited) = (use_node_ref(), use_mut_ref(|| false));
    let target = onward_button.clone();
    // The form goes when it is done with, so its focus is handed on. A page that opens finished takes none.
    use_effect_with(waiting.is_some(), move |&is_waiting| {
        if has_waited.replace(is_waiting) && !is_waiting {
            dom::focus(&target);
        }
    });
    let (key, topic, form, way_on) = match waiting {
        Some((topic, form)) => ("waiting", Some(topic.name()), form.clone(), skip.clone()),
        None => {
            let way_on = onward.as_ref().map(|onward| {
                html! {
                    <Button
                        class="primary"
                        action={onward.action}
                        node_ref={&onward_button}
                        single=true
                        onclick={sending(&onward.go, ())}
                    >
                        {say(&onward.label)}
                    </Button>
                }
            });
            ("finished", None, Html::default(), way_on)
        }
    };
    // The key keeps the focus of "Next" from passing to an answer. "Next" has a column of its own, so that
    // a second tap on it cannot land on the next question's answer, however far the row moves up or down.
    html! {
        <>
            <div {key} class="answering" data-question={topic}>
                <div class="row">{form}{aside.clone()}</div>
                if let Some(way_on) = way_on { <div class="onward">{way_on}</div> }
            </div>
        </>
    }
}

fn answer_form(attempt: &Attempt, send: &Callback<Action>) -> Html {
    if let Some([yes, no]) = words::choices(&attempt.question) {
        let choice = |label, answer| {
            html! {
                <Button class="primary" single=true onclick={sending(send, Action::Choose(answer))}>
                    {say(label)}
                </Button>
            }
        };
        return html!(<>{choice(yes, true)}{choice(no, false)}</>);
    }
    let piles = match attempt.question {
        Question::Move(position, _) => piles::names(&position),
        _ => Vec::new(),
    };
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
                {{
                    let choose = send.reform(Action::ChoosePile);
                    select_by_index(t!(piles::from), Some("take-pile"), &piles, attempt.pile, &choose)
                }}
            }
            <Button class="primary" action="check" single=true onclick={sending(send, Action::Check)}>
                {say(t!(questions::check))}
            </Button>
        </>
    }
}
