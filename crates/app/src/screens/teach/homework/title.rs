//! The field for the title of homework.

use parity_activities::{
    material::set::LONGEST_TITLE,
    teach::homework::{Action, Homework},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    screens::teach::lesson::words,
    widgets::fields::Field,
    words::{questions, t},
};

pub fn field(state: &Homework, send: &Callback<Action>) -> Html {
    let paper = state.paper();
    let usual = questions::usual_title(&paper);
    let value = if state.is_untitled() { usual.clone() } else { state.handout.title.clone() };
    let lesson = state.lesson.script(&paper).filter(|_| state.is_untitled());
    let suggested = lesson.map(|script| words::about(script, words::of(script).title));
    html!(<Title {value} {usual} {suggested} send={send.clone()} />)
}

#[derive(Properties, PartialEq)]
struct Props {
    value: String,
    usual: String,
    /// A lesson's title goes into the pupils' link, since their page does not have the lessons' words.
    suggested: Option<String>,
    send: Callback<Action>,
}

#[component]
fn Title(Props { value, usual, suggested, send }: &Props) -> Html {
    let suggest = send.reform(Action::SuggestTitle);
    use_effect_with(suggested.clone(), move |title| {
        title.iter().for_each(|title| suggest.emit(title.clone()))
    });
    html! {
        <div class="homework-title">
            <Field title={t!(homework::title)}>
                <input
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
