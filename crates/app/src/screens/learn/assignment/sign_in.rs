//! Before the first question: who is at the device?

use parity_activities::{
    learn::{
        assignment::{Action, Assignment, Refusal},
        result_code::{LONGEST_NAME, Submission, finder::Unreadable},
    },
    material::any_paper::AnyPaper,
};
use yew::prelude::*;

use crate::{
    platform::locale,
    widgets::{
        controls::{Button, button, fold, row},
        fields::{Entry, entry},
        prose::{alert, block, paragraph, quote, title, when},
    },
    words::{questions, quoted, t},
};

pub fn view(state: &Assignment, send: &Callback<Action>) -> Html {
    // The name is composed only now: changing it while it is typed would upset an input method.
    let start = Action::Start(locale::composed(&state.typed_name));
    let start_button = button(t!(homework::start), send, start.clone()).action("start").single();
    let is_ticket = matches!(state.paper, AnyPaper::Ticket(_));
    let offered = state.offered();
    let name = entry(
        Entry::Text,
        t!(homework::your_name),
        "name",
        &state.typed_name,
        send.reform(Action::TypeName),
        send.reform(move |()| start.clone()),
    );
    block(
        "page narrow sign-in",
        [
            title(if is_ticket { t!(homework::ticket_name) } else { t!(homework::name) }),
            when(!is_ticket, || block("lead own-words", [quote(&questions::name_of(&state.paper))])),
            when(state.standing.is_some(), || paragraph("warning", t!(scorm::absent_at_sign_in))),
            offered.iter().map(|submission| offer(submission, send)).collect(),
            paragraph(
                "",
                match (offered.is_empty(), is_ticket) {
                    (false, _) => t!(homework::someone_else),
                    (true, true) => t!(homework::ticket_sign_in),
                    (true, false) => t!(homework::type_a_name),
                },
            ),
            row([name, start_button.class(if offered.is_empty() { "primary" } else { "" }).html()]),
            refusal_alert(state, false),
            paragraph(
                "note",
                if is_ticket { t!(homework::ticket_name_help) } else { t!(homework::name_help) },
            ),
            when(!is_ticket, || code_form(state, send)),
        ],
    )
}

fn offer(submission: &Submission, send: &Callback<Action>) -> Html {
    let resume = Action::Resume(submission.clone());
    let name = &submission.name;
    let so_far = match submission.is_finished() {
        true => t!(homework::finished).into(),
        false => t!(homework::answered, number = submission.answers.len(), count = submission.paper.count()),
    };
    let resume = Button::new(quote(&t!(homework::it_is_me, name)), send.reform(move |_| resume.clone()));
    block(
        "card stack offer",
        [
            html! { <h2>{quote(&t!(homework::carry_on_as, name))}</h2> },
            paragraph("", so_far),
            row([resume.class("primary end").action("resume").single().html()]),
        ],
    )
}

pub fn code_form(state: &Assignment, send: &Callback<Action>) -> Html {
    let (on_input, on_enter) = (send.reform(Action::TypeCode), send.reform(|()| Action::UseCode));
    let code =
        entry(Entry::Text, t!(homework::your_code), "resume-code", &state.typed_code, on_input, on_enter);
    let use_it = button(t!(homework::use_the_code), send, Action::UseCode).html();
    fold(t!(homework::from_a_code), block("stack", [row([code, use_it]), refusal_alert(state, true)]))
}

/// Each of the two fields shows its own refusals.
fn refusal_alert(state: &Assignment, about_code: bool) -> Html {
    let is_about_name =
        |refusal| matches!(refusal, Refusal::NoName | Refusal::NameTooLong | Refusal::NameInUse);
    let refusal = state.refusal.filter(|&refusal| is_about_name(refusal) != about_code);
    alert(refusal.map(|refusal| refusal_text(refusal, state.offered().first().copied())).as_deref())
}

/// In place of the form, after a link that could not be read.
pub fn damaged() -> Html {
    block("page narrow", [title(t!(homework::damaged)), paragraph("lead", t!(homework::damaged_advice))])
}

fn refusal_text(refusal: Refusal, namesake: Option<&Submission>) -> String {
    match refusal {
        Refusal::NoName => t!(homework::no_name).into(),
        Refusal::NameTooLong => t!(homework::name_too_long, limit = LONGEST_NAME),
        Refusal::NameInUse => {
            t!(homework::name_in_use, quoted_name = &quoted(&namesake.expect("someone has the name").name))
        }
        Refusal::NoCode => t!(homework::no_code).into(),
        Refusal::Code(Unreadable::Damaged) => t!(homework::damaged_code).into(),
        Refusal::Code(Unreadable::NewerVersion) => t!(homework::newer_code).into(),
        Refusal::CodeForOtherWork => t!(scorm::other_works_code).into(),
        Refusal::CodeForOtherSet => t!(homework::other_sets_code).into(),
    }
}
