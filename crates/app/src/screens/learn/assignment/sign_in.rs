//! Before the first question: who is at the device?

use parity_activities::{
    learn::{
        assignment::{Action, Assignment, Refusal},
        result_code::{LONGEST_NAME, Submission, finder::Unreadable},
    },
    material::any_paper::{AnyPaper, PaperId},
};
use yew::prelude::*;

use crate::{
    platform::locale,
    widgets::{
        cast::Speech,
        controls::{Button, Fold, sending},
        fields::{Entry, entry},
        prose::{alert, own_words, quote, say},
        question::cover::Cover,
        topic::paper_tiles,
    },
    words::{questions, quoted, t},
};

pub fn view(state: &Assignment, send: &Callback<Action>) -> Html {
    // The name is composed only now: changing it while it is typed would upset an input method.
    let start = Action::Start(locale::composed(&state.typed_name));
    let is_ticket = matches!(state.paper, AnyPaper::Ticket(_));
    let offered = state.offered();
    let (on_input, on_enter) = (send.reform(Action::TypeName), sending(send, start.clone()));
    let instruction = match (offered.is_empty(), is_ticket) {
        (false, _) => t!(homework::someone_else),
        (true, true) => t!(homework::ticket_sign_in),
        (true, false) => t!(homework::type_a_name),
    };
    let help = match state.paper {
        AnyPaper::Ticket(_) => t!(homework::ticket_name_help),
        AnyPaper::Path(_) => t!(homework::path_help),
        AnyPaper::Seeded(_) | AnyPaper::Own(_) => t!(homework::name_help),
    };
    let headline = if is_ticket { t!(homework::ticket_name) } else { t!(homework::name) };
    html! {
            <Cover class="sign-in" {headline} picture={paper_tiles(&state.paper)}>
                if !state.handout.title.is_empty() { <div class="set-title">{own_words(&state.handout.title)}</div> }
                if !is_ticket { <div class="lead own-words">{quote(&questions::name_of(&state.paper))}</div> }
                if state.standing.is_some() { <p class="warning">{say(t!(scorm::absent_at_sign_in))}</p> }
                for submission in &offered { {offer(submission, send)} }
                <Speech><p>{say(instruction)}</p></Speech>
    <div class="row naming">
                    {entry(Entry::Text, t!(homework::your_name), "name", &state.typed_name, on_input, on_enter)}
                    <Button
                        class={if offered.is_empty() { "primary" } else { "" }}
                        action="start"
                        label={t!(homework::start)}
                        single=true
                        onclick={sending(send, start)}
                    />
                </div>
                {refusal_alert(state, false)}
                <p class="note">{say(help)}</p>
                if !is_ticket { {code_form(state, send)} }
    </Cover>
        }
}

fn offer(submission: &Submission, send: &Callback<Action>) -> Html {
    let resume = Action::Resume(submission.clone());
    let name = &submission.name;
    let (number, count) = (submission.answers.len(), submission.paper.count());
    let so_far = match submission.paper {
        _ if submission.is_finished() => t!(homework::finished).into(),
        PaperId::Path(_) => t!(homework::path_so_far, number, count),
        _ => t!(homework::answered, number, count),
    };
    html! {
        <div class="card stack offer">
            <h2>{quote(&t!(homework::carry_on_as, name))}</h2>
            <p>{say(so_far)}</p>
            <div class="row">
                <Button class="primary end" action="resume" single=true onclick={sending(send, resume)}>
                    {quote(&t!(homework::it_is_me, name))}
                </Button>
            </div>
        </div>
    }
}

pub fn code_form(state: &Assignment, send: &Callback<Action>) -> Html {
    let (on_input, on_enter) = (send.reform(Action::TypeCode), send.reform(|()| Action::UseCode));
    let code =
        entry(Entry::Text, t!(homework::your_code), "resume-code", &state.typed_code, on_input, on_enter);
    html! {
        <Fold title={t!(homework::from_a_code)}>
            <div class="stack">
                <div class="row">
                    {code}
                    <Button label={t!(homework::use_the_code)} onclick={sending(send, Action::UseCode)} />
                </div>
                {refusal_alert(state, true)}
            </div>
        </Fold>
    }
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
    html! {
            <Cover class="" headline={t!(homework::damaged)}>
                <p class="lead">{say(t!(homework::damaged_advice))}</p>
    </Cover>
        }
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
        Refusal::CodeForOtherSet => t!(homework::other_homeworks_code).into(),
    }
}
