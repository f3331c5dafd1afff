//! The pages before and after a run of questions, and the row that shows how far it has got.

use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        cast::{Character, portrait},
        prose::say,
    },
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    pub headline: AttrValue,
    /// Whether it follows the last question. Its headline then takes the focus, to be read out.
    #[prop_or_default]
    pub is_ending: bool,
    /// Shown under the characters.
    #[prop_or_default]
    pub picture: Html,
    pub children: Html,
}

#[component]
pub fn Cover(props: &Props) -> Html {
    let headline = use_node_ref();
    use_effect_with(props.is_ending.then(|| headline.clone()), |headline| {
        headline.iter().for_each(dom::focus)
    });
    html! {
        <div class={classes!("cover-page", props.class, props.is_ending.then_some("finished"))}>
            <div class="cover-words">
                <h1 tabindex="-1" ref={headline}>{say(&props.headline)}</h1>
                {props.children.clone()}
            </div>
            <div class="cover-picture">
                <div class="trio">{for [Character::Warden, Character::Flipper, Character::Guesser].map(portrait)}</div>
                {props.picture.clone()}
            </div>
        </div>
    }
}

/// A disc for each question, drawn by its class. The words beside it say the same.
pub fn discs(classes: &[&'static str]) -> Html {
    html!(<div class="discs" aria-hidden="true">for &class in classes { <i {class} /> }</div>)
}
