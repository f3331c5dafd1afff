//! Before the first question: who is at the device?

use parity_activities::homework::{
    assignment::{Action, Assignment, Refusal},
    result_code::Script,
};
use yew::prelude::*;

use crate::{
    platform::locale,
    text::{homework as text, paper},
    widgets::{
        controls::{Button, button, fold, row},
        fields::{Entry, entry},
        prose::{alert, block, paragraph, quote, title},
    },
};

pub fn view(state: &Assignment, send: &Callback<Action>) -> Html {
    // The name is composed only now: changing it while it is typed would upset an input method.
    let start = Action::Start(locale::composed(&state.typed_name));
    let start_button = button("Start", send, start.clone()).action("start").single();
    let offered = state.offered();
    let refusal = state.refusal.map(|refusal| text::refusal(refusal, offered));
    let is_about_code =
        matches!(state.refusal, Some(Refusal::NoCode | Refusal::Code(_) | Refusal::CodeForOtherSet));
    let name = entry(
        Entry::Text,
        "Name or nickname",
        "name",
        &state.typed_name,
        send.reform(Action::TypeName),
        send.reform(move |()| start.clone()),
    );
    block(
        "page narrow sign-in",
        [
            title("Homework"),
            paragraph("lead", paper::summary(&state.paper)),
            offered.map(|script| offer(script, send)).unwrap_or_default(),
            paragraph("", if offered.is_some() { text::SOMEONE_ELSE } else { text::TYPE_A_NAME }),
            row([name, start_button.class(if offered.is_some() { "" } else { "primary" }).html()]),
            alert(refusal.as_deref().filter(|_| !is_about_code)),
            paragraph("note", text::NAME_HELP),
            fold(
                "Carry on from a code",
                code_form(state, refusal.as_deref().filter(|_| is_about_code), send),
            ),
        ],
    )
}

fn offer(script: &Script, send: &Callback<Action>) -> Html {
    let resume = Action::Resume(script.name.clone());
    let resume = Button::new(quote(&text::resume(script)), send.reform(move |_| resume.clone()));
    block(
        "card stack offer",
        [
            html! { <h2>{quote(&text::offer(script))}</h2> },
            paragraph("", text::answered(script)),
            row([resume.primary().action("resume").single().html()]),
        ],
    )
}

fn code_form(state: &Assignment, refusal: Option<&str>, send: &Callback<Action>) -> Html {
    let (on_input, on_enter) = (send.reform(Action::TypeCode), send.reform(|()| Action::UseCode));
    let code = entry(Entry::Text, "Your code", "resume-code", &state.typed_code, on_input, on_enter);
    block("stack", [row([code, button("Use the code", send, Action::UseCode).html()]), alert(refusal)])
}

/// In place of the form, after a link that could not be read.
pub fn damaged() -> Html {
    block("page narrow", [title("This homework link is damaged"), paragraph("lead", text::DAMAGED_LINK)])
}
