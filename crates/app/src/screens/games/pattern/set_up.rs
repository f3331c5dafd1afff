//! Choosing the game that is charted.

use parity_activities::games::{nim::Limit, pattern::Action};
use parity_core::nim::{Position, Rule};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, sending},
        limit::{self, rule_choice},
        menu::PopUpMenu,
        prose::say,
    },
    words::{refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub limit: Limit,
    pub rule: Rule,
    /// The chart's largest position.
    pub largest: Position,
    /// Whether the game that was last asked for has no exact solution.
    pub is_refused: bool,
    pub send: Callback<Action>,
}

/// Holds what is typed, so that closing the menu does not lose it.
#[component]
pub fn SetUp(Props { limit, rule, largest, is_refused, send }: &Props) -> Html {
    let (typed, error) = (use_state(|| None::<String>), use_state(|| None));
    let takes = (*typed).clone().unwrap_or_else(|| limit::write(limit));
    let apply = {
        let (takes, typed, error, send) = (takes.clone(), typed.setter(), error.setter(), send.clone());
        Callback::from(move |()| match Limit::typed(&takes) {
            Ok(limit) => {
                typed.set(None);
                error.set(None);
                send.emit(Action::Limit(limit));
            }
            Err(refusal) => error.set(Some(refusal)),
        })
    };
    let refusal = error.as_ref().map(refusals::takes).or(is_refused.then(|| t!(takes::unsolved).into()));
    let onsubmit = apply.reform(|event: SubmitEvent| event.prevent_default());
    html! {
        <PopUpMenu label={t!(common::set_up)}>
            <form class="stack" {onsubmit}>
                {limit::field(&takes, refusal.as_deref(), Callback::from(move |text| typed.set(Some(text))))}
                <div class="row">
                    <Button action="set-take" label={t!(takes::set)} onclick={sending(&apply, ())} />
                </div>

            </form>
            {rule_choice(limit, largest, *rule, &send.reform(Action::Rule))}
            <p class="note">{say(t!(pattern::fresh_chart))}</p>
        </PopUpMenu>
    }
}
