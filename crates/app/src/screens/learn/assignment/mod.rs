mod enrolment;
mod gradebook;
mod sign_in;

use std::rc::Rc;

use parity_activities::{
    learn::{
        assignment::{Action, Assignment, Standing},
        result_code::Submission,
    },
    material::any_paper::AnyPaper,
    questions::{Question, attempt::Attempt},
};
use yew::prelude::*;

use self::enrolment::Enrolment;
use crate::{
    platform::package,
    screens::{Invitation, ScreenView, Shared, Visit},
    widgets::{
        controls::{Button, Fold, flag, sending},
        copy_button::copy_button,
        prose::{alert, own_words, quote, say, verbatim},
        question::{self, Extras, NextButton},
    },
    words::{questions, t},
};

impl ScreenView for Assignment {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(homework::name)
    }

    fn is_set_work(&self) -> bool {
        true
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let screen = match &self.submission {
            _ if visit.is_withheld => sign_in::damaged(),
            None => sign_in::view(self, send),
            Some(submission) => signed_in(self, submission, visit.is_kept, send),
        };
        html! {
            <>
                {screen}
                if package::expects_a_platform() { <Enrolment work={Shared(self.clone())} {send} /> }
            </>
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::to_homework(&self.paper))
    }
}

fn signed_in(state: &Assignment, submission: &Submission, is_kept: bool, send: &Callback<Action>) -> Html {
    let (pupil, standing) = (pupil(state, submission, send), gradebook::standing(state, submission, send));
    if let Some(Standing::Marked { percentage, .. }) = state.standing {
        return html! {
            <div class="page narrow">
                <h1>{say(t!(scorm::marked, percentage = u16::from(percentage)))}</h1>
                {standing.unwrap_or_default()}
                {pupil}
            </div>
        };
    }
    match (&state.attempt, &state.paper) {
        (Some(attempt), AnyPaper::Ticket(_)) => {
            let note = html!(<p class="note">{say(t!(homework::first_answer))}</p>);
            let footer = html!(<div class="stack">{pupil}{standing.unwrap_or(note)}</div>);
            question::scene(attempt, &send.reform(Action::Attempt), Extras { footer, ..Extras::default() })
                .html()
        }
        (Some(attempt), _) => {
            let index = submission.answers.len() - usize::from(attempt.given.is_some());
            let number = t!(homework::question_number, number = index + 1, count = submission.paper.count());
            let footer = html! {
                <div class="stack">
                    {alert(state.moved_on.then_some(t!(homework::moved_on)))}
                    <div class="row"><p>{say(number)}</p>{pupil}</div>
                    if let Some(standing) = standing {
                        {standing}
                        if state.is_enrolled { {sign_in::code_form(state, send)} }
                    } else {
                        {how_to_resume(submission, is_kept)}
                    }
                </div>
            };
            homework_question(state, attempt, index, footer, send)
        }
        (None, AnyPaper::Ticket(question)) => answer_to_hold_up(question, submission, standing, pupil),
        (None, _) => hand_in(state, submission, is_kept, standing, pupil),
    }
}

fn pupil(state: &Assignment, submission: &Submission, send: &Callback<Action>) -> Html {
    html! {
        <div class="row end">
            <div class="name">{verbatim(&submission.name)}</div>
            if !state.is_enrolled {
                <Button
                    class="quiet"
                    label={t!(homework::not_you)}
                    single=true
                    onclick={sending(send, Action::ChangePupil)}
                />
            }
        </div>
    }
}

fn homework_question(
    state: &Assignment,
    attempt: &Attempt,
    index: usize,
    footer: Html,
    send: &Callback<Action>,
) -> Html {
    let (label, onclick) = (t!(common::next), sending(send, Action::Next));
    let extras = Extras {
        skip: Some(html!(<Button class="quiet" action="next" {label} enabled=false onclick={&onclick} />)),
        next: Some(NextButton { label: label.into(), action: "next", onclick }),
        footer,
        ..Extras::default()
    };
    // The working can push the footer out of sight, so a refusal is said at the top as well.
    let (is_unsaved, words) = (state.standing == Some(Standing::Refused), state.paper.words(index));
    question::scene(attempt, &send.reform(Action::Attempt), extras).html_with_opening(html! {
        if is_unsaved || !words.trim().is_empty() {
            <div class="intro">
                if is_unsaved { <p class="warning">{say(t!(scorm::not_saved))}</p> }
                {own_words(words)}
            </div>
        }
    })
}

fn how_to_resume(submission: &Submission, is_kept: bool) -> Html {
    html! {
        if is_kept {
            <p class="note">{say(t!(homework::kept))}</p>
            <Fold title={t!(homework::elsewhere)}>
                {resume_code(submission, t!(homework::elsewhere_advice))}
            </Fold>
        } else {
            <p class="note">{say(t!(homework::first_answer))}</p>
            <div class="warning">{resume_code(submission, t!(homework::not_kept))}</div>
        }
    }
}

fn resume_code(submission: &Submission, advice: &str) -> Html {
    let code = submission.code();
    html! {
        <div class="stack">
            <p>{say(advice)}</p>
            <div class="row">
                <div class="resume-code">{verbatim(&code)}</div>
                {copy_button("", t!(homework::copy_the_code), code)}
            </div>
        </div>
    }
}

fn answer_to_hold_up(
    question: &Question,
    submission: &Submission,
    standing: Option<Html>,
    pupil: Html,
) -> Html {
    let code = standing.unwrap_or_else(|| resume_code(submission, t!(homework::ticket_code)));
    let answer: String =
        submission.answers.iter().map(|&answer| questions::answer(question, answer)).collect();
    html! {
        <div class="page narrow ticket">
            <h1>{say(t!(homework::hold_it_up))}</h1>
            <div class="card held-up" data-value="held-up" data-long={flag(answer.chars().count() > 3)}>
                {quote(&answer)}
            </div>
            {code}
            {pupil}
        </div>
    }
}

fn hand_in(
    state: &Assignment,
    submission: &Submission,
    is_kept: bool,
    standing: Option<Html>,
    pupil: Html,
) -> Html {
    let score = html! {
        <h1>{say(t!(homework::score, right = state.right_answers(), count = submission.paper.count()))}</h1>
    };
    if let Some(standing) = standing {
        return html!(<div class="page narrow">{score}{standing}{pupil}</div>);
    }
    let code = submission.code();
    html! {
        <div class="page narrow">
            {score}
            <p class="lead">{say(t!(homework::hand_in))}</p>
            <div class="card result-code">{verbatim(&code)}</div>
            <div class="row">{copy_button("primary", t!(homework::copy_the_code), code)}</div>
            if !is_kept { <p class="warning">{say(t!(homework::copy_it_now))}</p> }
            {pupil}
        </div>
    }
}
