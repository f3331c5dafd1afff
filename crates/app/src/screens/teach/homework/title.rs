//! The field for the title of homework.

use parity_activities::{
    material::set::LONGEST_TITLE,
    teach::{
        for_lesson::ForLesson,
        homework::{Action, Homework},
    },
};
use yew::prelude::*;

use crate::{
    platform::dom,
    screens::teach::lesson::{card, words},
    widgets::fields::Field,
    words::{questions, t},
};

pub fn field(state: &Homework, send: &Callback<Action>, node_ref: NodeRef) -> Html {
    let paper = state.paper();
    let usual = questions::usual_title(&paper);
    let value = if state.is_untitled() { usual.clone() } else { state.handout.title.clone() };
    let suggested = state.lesson().filter(|_| state.is_untitled()).map(|ForLesson { script, period }| {
        card::in_period(script, words::about(script, words::of(script).title), period)
    });
    let label = if state.is_set() { t!(homework::rename) } else { t!(homework::title) };
    html!(<Title {label} {node_ref} {value} {usual} {suggested} send={send.clone()} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    label: &'static str,
    node_ref: NodeRef,
    value: String,
    usual: String,
    /// A lesson's title goes into the pupils' link, since their page does not have the lessons' words.
    suggested: Option<String>,
    send: Callback<Action>,
}

#[component]
fn Title(Props { label, node_ref, value, usual, suggested, send }: &Props) -> Html {
    let suggest = send.reform(Action::SuggestTitle);
    use_effect_with(suggested.clone(), move |title| {
        title.iter().for_each(|title| suggest.emit(title.clone()))
    });
    html! {
        <div class="homework-title">
            <Field title={*label}>
                <input
                    ref={node_ref}
                    type="text"
                    dir="auto"
                    data-input="title"
                    autocomplete="off"
                    maxlength={LONGEST_TITLE.to_string()}
                    placeholder={usual.clone()}
                    value={value.clone()}
                    oninput={send.reform(|event: InputEvent| Action::TypeTitle(dom::value_at(&event)))}
                />
            </Field>
        </div>
    }
}
