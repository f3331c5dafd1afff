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
        controls::{Button, flag, fold, sending},
        copy_button::copy_button,
        prose::{alert, own_words, quote, say, verbatim},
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
    let pupil = html! {
        <div class="row end">
            <div class="name">{verbatim(&submission.name)}</div>
            if !state.is_enrolled {
                <Button class="quiet" single=true onclick={sending(send, Action::ChangePupil)}>
                    {say(t!(homework::not_you))}
                </Button>
            }
        </div>
    };
    let standing = gradebook::standing(state, submission, send);
    if let Some(Standing::Marked { percentage, .. }) = state.standing {
        return html! {
            <div class="page narrow">
                <h1>{say(t!(scorm::marked, percentage = u16::from(percentage)))}</h1>
                {standing}
                {pupil}
            </div>
        };
    }
    let attempt = match (&state.attempt, &state.paper) {
        (Some(attempt), AnyPaper::Ticket(_)) => {
            let note = html!(<p class="note">{say(t!(homework::first_answer))}</p>);
            let foot = html!(<div class="stack">{pupil}{standing.unwrap_or(note)}</div>);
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
    let skip = html! {
        <Button class="quiet" action="next" enabled=false onclick={sending(&onward.go, ())}>
            {say(&onward.label)}
        </Button>
    };
    let later = if let Some(standing) = standing {
        [
            standing,
            html! {
                if state.is_enrolled { {sign_in::code_form(state, send)} }
            },
        ]
    } else if is_kept {
        [
            html!(<p class="note">{say(t!(homework::kept))}</p>),
            fold(t!(homework::elsewhere), resume_code(submission, t!(homework::elsewhere_advice))),
        ]
    } else {
        [
            html!(<p class="note">{say(t!(homework::first_answer))}</p>),
            html!(<div class="warning">{resume_code(submission, t!(homework::not_kept))}</div>),
        ]
    };
    let foot = html! {
        <div class="stack">
            {alert(state.moved_on.then_some(t!(homework::moved_on)))}
            <div class="row"><p>{say(number)}</p>{pupil}</div>
            {for later}
        </div>
    };
    // The working can push the foot out of sight, so a refusal is said at the top as well.
    let (is_unsaved, words) = (state.standing == Some(Standing::Refused), state.paper.words(index));
    question::scene(
        attempt,
        &send.reform(Action::Attempt),
        Setting { onward: Some(onward), skip: Some(skip), foot, ..Setting::default() },
    )
    .after(html! {
        if is_unsaved || !words.trim().is_empty() {
            <div class="intro">
                if is_unsaved { <p class="warning">{say(t!(scorm::not_saved))}</p> }
                {own_words(words)}
            </div>
        }
    })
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

fn hold_up(question: &Question, submission: &Submission, standing: Option<Html>, pupil: Html) -> Html {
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
