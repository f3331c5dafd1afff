//! What a pupil in a package is told about the learning platform.

use parity_activities::learn::{
    assignment::{Action, Assignment, Standing},
    result_code::Submission,
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{button, fold, row},
        copy_button::copy_button,
        prose::{block, paragraph, verbatim, when},
    },
    words::t,
};

/// There is none outside a package.
pub fn standing(state: &Assignment, submission: &Submission, send: &Callback<Action>) -> Option<Html> {
    let (standing, is_finished) = (state.standing?, submission.is_finished());
    let code = |beside: Html| {
        let class = if is_finished { "card result-code" } else { "resume-code" };
        let copy = copy_button("", t!(homework::copy_the_code), submission.code());
        block("stack", [block(class, [verbatim(submission.code())]), row([copy, beside])])
    };
    let trouble = |what: &str| {
        let advice = if is_finished { t!(homework::hand_in) } else { t!(scorm::keep_the_code) };
        let retry = when(standing == Standing::Refused, || {
            button(t!(scorm::try_again), send, Action::Stand(Standing::Due)).action("send-again").html()
        });
        let said = html! { <div role="alert">{paragraph("", what)}{paragraph("", advice)}</div> };
        block("warning stack", [said, code(retry)])
    };
    let (name, content) = match standing {
        Standing::Due | Standing::Sent if is_finished => {
            let again =
                button(t!(scorm::send_again), send, Action::Stand(Standing::Due)).action("send-again");
            let said = [paragraph("lead", t!(scorm::mark_sent)), paragraph("", t!(scorm::check_it_arrived))];
            ("saved", block("stack", said.into_iter().chain([code(again.single().html())])))
        }
        Standing::Due | Standing::Sent => ("saved", paragraph("note", t!(scorm::sent))),
        Standing::Confirmed => {
            let code = fold(t!(scorm::your_code), code(Html::default()));
            ("saved", block("stack", [paragraph("lead", t!(scorm::reported)), code]))
        }
        Standing::Marked { has_credit, .. } => {
            let label =
                if submission.answers.is_empty() { t!(scorm::start_again) } else { t!(scorm::carry_on) };
            let again = button(label, send, Action::Stand(Standing::Due)).class("end").action("start-again");
            let choice = [paragraph("", t!(scorm::replaces_the_mark)), row([again.single().html()])];
            ("marked", block("stack", choice.into_iter().filter(|_| has_credit)))
        }
        Standing::Damaged => ("damaged", paragraph("warning", t!(scorm::damaged))),
        Standing::Absent => ("absent", trouble(t!(scorm::absent))),
        Standing::Refused => ("refused", trouble(t!(scorm::refused))),
        Standing::NoCredit => ("no-credit", trouble(t!(scorm::no_credit))),
    };
    let offers = state.offered().into_iter().filter(|_| state.is_enrolled).map(|work| offer(work, send));
    Some(html! { <div class="stack" data-gradebook={name}>{content}{offers.collect::<Html>()}</div> })
}

/// Work on this device that the platform lacks.
fn offer(work: &Submission, send: &Callback<Action>) -> Html {
    let resume = button(t!(scorm::use_other_work), send, Action::Resume(work.clone())).action("resume");
    let said = t!(scorm::other_work, number = work.answers.len(), count = work.paper.count());
    block("stack", [paragraph("note", said), row([resume.class("end").single().html()])])
}
