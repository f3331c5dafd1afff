//! Choosing what a move may take, and what the last move does.

use parity_activities::{
    games::nim::Limit,
    model::{game::Rules, typed::takes},
};
use parity_core::nim::{Position, Rule};
use yew::prelude::*;

use super::{
    fields::{form_entry, select},
    game::markup::paragraph,
    prose::alert,
};
use crate::words::t;

/// The choice of rule, or the reason why there is none.
pub fn rule_choice(limit: &Limit, start: &Position, rule: Rule, set: &Callback<Rule>) -> Html {
    if !limit.solves(start, Rule::LastLoses) {
        return paragraph("note", t!(takes::unsolved));
    }
    select(t!(nim::last_token), &[t!(nim::token_wins), t!(nim::token_loses)], rule, set, |rule| rule)
}

/// The amounts as they are written in the field.
pub fn write(limit: &Limit) -> String {
    limit.takes().map(|takes| takes::write(takes, ", ")).unwrap_or_default()
}

/// The field for the amounts, and why they were refused. Enter in it submits the form round it.
pub fn field(text: &str, refusal: Option<&str>, on_input: Callback<String>) -> Html {
    html! {
        <div class="takes stack">
            {form_entry(t!(takes::may_take), "take", text, on_input)}
            {alert(refusal)}
            {paragraph("note", t!(takes::help))}
        </div>
    }
}
