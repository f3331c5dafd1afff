mod gradebook;
mod sign_in;

use std::rc::Rc;

use parity_activities::{
    learn::{
        assignment::{Action, Assignment, Standing},
        result_code::Submission,
    },
    material::any_paper::AnyPaper,
    questions::Question,
};
use yew::prelude::*;

use crate::{
    screens::{Invitation, ScreenView, Visit},
    widgets::{
        controls::{button, flag, fold, row},
        copy_button::copy_button,
        prose::{alert, block, own_words, paragraph, quote, title, verbatim, when},
        question,
        question::{Onward, Setting},
    },
    words::{questions, t},
};

impl ScreenView for Assignment {
    const HAS_FACES: bool = true;
    fn name() -> &'static str {
        t!(homework::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        if visit.is_withheld { sign_in::damaged() } else { view(self, visit.is_kept, send) }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::to_homework(&self.paper))
    }
}

fn view(state: &Assignment, is_kept: bool, send: &Callback<Action>) -> Html {
    let Some(submission) = &state.submission else { return sign_in::view(state, send) };
    let pupil = block(
        "row end",
        [
            block("name", [verbatim(&submission.name)]),
            when(!state.is_enrolled, || {
                button(t!(homework::not_you), send, Action::ChangePupil).quiet().single().html()
            }),
        ],
    );
    let standing = gradebook::standing(state, submission, send);
    if let Some(Standing::Marked { percentage, .. }) = state.standing {
        let said = title(&t!(scorm::marked, percentage = u16::from(percentage)));
        return block("page narrow", [said, standing.unwrap_or_default(), pupil]);
    }
    let attempt = match (&state.attempt, &state.paper) {
        (Some(attempt), AnyPaper::Ticket(_)) => {
            let note = paragraph("note", t!(homework::first_answer));
            let foot = block("stack", [pupil, standing.unwrap_or(note)]);
            return question::scene(
                attempt,
                &send.reform(Action::Attempt),
                Setting { foot, ..Setting::default() },
            )
            .html();
        }
        (Some(attempt), _) => attempt,
        (None, AnyPaper::Ticket(question)) => return hold_up(question, submission, standing, pupil),
        (None, _) => return hand_in(state, submission, is_kept, standing, pupil),
    };
    let answered = attempt.given.is_some();
    let index = submission.answers.len() - usize::from(answered);
    let number = t!(homework::question_number, number = index + 1, count = submission.paper.count());
    let onward =
        Onward { label: t!(common::next).into(), action: "next", go: send.reform(|()| Action::Next) };
    let skip = button(&onward.label, &onward.go, ()).quiet().action("next").enabled(false).html();
    let later = if let Some(standing) = standing {
        [standing, when(state.is_enrolled, || sign_in::code_form(state, send))]
    } else if is_kept {
        [
            paragraph("note", t!(homework::kept)),
            fold(t!(homework::elsewhere), resume_code(submission, t!(homework::elsewhere_advice))),
        ]
    } else {
        [
            paragraph("note", t!(homework::first_answer)),
            block("warning", [resume_code(submission, t!(homework::not_kept))]),
        ]
    };
    let foot = block(
        "stack",
        [alert(state.moved_on.then_some(t!(homework::moved_on))), row([paragraph("", number), pupil])]
            .into_iter()
            .chain(later),
    );
    // The working can push the foot out of sight, so a refusal is said at the top as well.
    let (is_unsaved, words) = (state.standing == Some(Standing::Refused), state.paper.words(index));
    question::scene(
        attempt,
        &send.reform(Action::Attempt),
        Setting { onward: Some(onward), skip: Some(skip), foot, ..Setting::default() },
    )
    .after(when(is_unsaved || !words.trim().is_empty(), || {
        block("intro", [when(is_unsaved, || paragraph("warning", t!(scorm::not_saved))), own_words(words)])
    }))
}

fn resume_code(submission: &Submission, advice: &str) -> Html {
    let code = submission.code();
    block(
        "stack",
        [
            paragraph("", advice),
            row([
                block("resume-code", [verbatim(&code)]),
                copy_button("", t!(homework::copy_the_code), code),
            ]),
        ],
    )
}

fn hold_up(question: &Question, submission: &Submission, standing: Option<Html>, pupil: Html) -> Html {
    let code = standing.unwrap_or_else(|| resume_code(submission, t!(homework::ticket_code)));
    let answer: String =
        submission.answers.iter().map(|&answer| questions::answer(question, answer)).collect();
    let shown = html! { <div class="card held-up" data-value="held-up" data-long={flag(answer.chars().count() > 3)}>{quote(&answer)}</div> };
    block("page narrow ticket", [title(t!(homework::hold_it_up)), shown, code, pupil])
}

fn hand_in(
    state: &Assignment,
    submission: &Submission,
    is_kept: bool,
    standing: Option<Html>,
    pupil: Html,
) -> Html {
    let score = title(&t!(homework::score, right = state.right_answers(), count = submission.paper.count()));
    if let Some(standing) = standing {
        return block("page narrow", [score, standing, pupil]);
    }
    let code = submission.code();
    block(
        "page narrow",
        [
            score,
            paragraph("lead", t!(homework::hand_in)),
            block("card result-code", [verbatim(&code)]),
            row([copy_button("primary", t!(homework::copy_the_code), code)]),
            when(!is_kept, || paragraph("warning", t!(homework::copy_it_now))),
            pupil,
        ],
    )
}
