//! What a pupil in a package is told about the learning platform.

use parity_activities::course::homework::{
    assignment::{Action, Assignment},
    gradebook::Standing,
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
        Standing::Due | Standing::Saved if is_finished => {
            let code = fold(t!(scorm::your_code), code(Html::default()));
            ("saved", block("stack", [paragraph("lead", t!(scorm::reported)), code]))
        }
        Standing::Due | Standing::Saved => ("saved", paragraph("note", t!(scorm::saved))),
        Standing::Damaged => ("damaged", paragraph("warning", t!(scorm::damaged))),
        Standing::Absent => ("absent", trouble(t!(scorm::absent))),
        Standing::Refused => ("refused", trouble(t!(scorm::refused))),
        Standing::NoCredit => ("no-credit", trouble(t!(scorm::no_credit))),
    };
    Some(html! { <div data-gradebook={name}>{content}</div> })
}
