//! Choosing what a move may take, and what the last move does.

use parity_activities::{
    kit::{
        game::Rules,
        typed::takes::{self, TakesError},
    },
    nim::Limit,
};
use parity_core::nim::{Position, Rule};
use yew::prelude::*;

use super::{
    controls::{button, row},
    fields::{Entry, entry, select},
    prose::{alert, block, paragraph},
};
use crate::words::{refusals, t};

/// The choice of rule, or the reason why there is none.
pub fn rule_choice(limit: &Limit, start: &Position, rule: Rule, set: &Callback<Rule>) -> Html {
    if !limit.solves(start, Rule::LastLoses) {
        return paragraph("note", t!(takes::unsolved));
    }
    select(t!(nim::last_token), &[t!(nim::token_wins), t!(nim::token_loses)], rule, set, |rule| rule)
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub limit: Limit,
    pub set: Callback<Limit>,
}

#[component]
pub fn TakesField(Props { limit, set }: &Props) -> Html {
    let (draft, error) = (use_state(|| None::<String>), use_state(|| None::<TakesError>));
    let shown = (*draft).clone().or(limit.takes().map(|takes| takes::write(takes, ", "))).unwrap_or_default();
    let message = error.as_ref().map(refusals::takes);
    let on_input = {
        let draft = draft.setter();
        Callback::from(move |text| draft.set(Some(text)))
    };
    let set = set.clone();
    let apply = Callback::from(move |()| {
        let limit = match draft.as_deref().map(takes::read) {
            None => return,
            Some(Ok(takes)) => Limit::Only(takes.into()),
            Some(Err(TakesError::Empty)) => Limit::None,
            Some(Err(refusal)) => return error.set(Some(refusal)),
        };
        draft.set(None);
        error.set(None);
        set.emit(limit);
    });
    let field = entry(Entry::Text, t!(takes::may_take), "take", &shown, on_input, apply.clone());
    // Leaving the field counts as setting it, so that closing the menu does not lose it.
    html! {
        <div class="takes" onchange={apply.reform(|_| ())}>
            {block("stack", [
                row([field, button(t!(takes::set), &apply, ()).action("set-take").html()]),
                paragraph("note", t!(takes::help)),
                alert(message.as_deref()),
            ])}
        </div>
    }
}
