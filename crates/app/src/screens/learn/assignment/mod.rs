mod enrolment;
mod gradebook;
mod path;
mod sign_in;

use std::rc::Rc;

use parity_activities::{
    learn::{
        assignment::{Action, Assignment, Standing},
        handout::Handout,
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
        controls::{Button, flag, sending},
        copy_button::copy_button,
        hand_in,
        menu::PopUpMenu,
        prose::{alert, own_words, quote, say, verbatim},
        question::{
            self, Extras, NextButton,
            cover::{Cover, discs},
        },
        topic::paper_tiles,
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
        let asked = self.submission.as_ref().zip(self.attempt.as_ref());
        let question =
            asked.map(|(submission, attempt)| question(self, submission, attempt, visit.is_kept, send));
        page(self, question, send, visit)
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::to_homework(&self.paper))
    }
}

/// The start, the ending, or between them `task`. The path's homework shares it, and downloads no question's code.
fn page(state: &Rc<Assignment>, task: Option<Html>, send: &Callback<Action>, visit: &Visit) -> Html {
    let is_marked = matches!(state.standing, Some(Standing::Marked { .. }));
    let screen = match (&state.submission, task) {
        _ if visit.is_withheld => sign_in::damaged(),
        (None, _) => sign_in::view(state, send),
        (Some(_), Some(task)) if !is_marked => task,
        (Some(submission), _) => ending(state, submission, visit.is_kept, send),
    };
    html! {
        <>
            {screen}
            if package::expects_a_platform() { <Enrolment work={Shared(state.clone())} {send} /> }
        </>
    }
}

fn ending(state: &Assignment, submission: &Submission, is_kept: bool, send: &Callback<Action>) -> Html {
    let (pupil, standing) = (pupil(state, submission, send), gradebook::standing(state, submission, send));
    match (&state.standing, &state.paper) {
        (&Some(Standing::Marked { percentage, .. }), _) => html! {
            <Cover class="handing-in" headline={t!(scorm::marked, percentage = u16::from(percentage))}>
                {standing.unwrap_or_default()}
                {pupil}
            </Cover>
        },
        (_, AnyPaper::Ticket(question)) => {
            answer_to_hold_up(question, submission, &state.handout, standing, pupil)
        }
        _ => finished(state, submission, is_kept, standing, pupil),
    }
}

fn question(
    state: &Assignment,
    submission: &Submission,
    attempt: &Attempt,
    is_kept: bool,
    send: &Callback<Action>,
) -> Html {
    let (pupil, standing) = (pupil(state, submission, send), gradebook::standing(state, submission, send));
    if let AnyPaper::Ticket(_) = state.paper {
        let note = standing.is_none().then_some(t!(homework::first_answer));
        let tools = html!(<>{pupil}{standing.unwrap_or_default()}</>);
        let extras = Extras { note, tools, ..Extras::default() };
        return question::scene(attempt, &send.reform(Action::Attempt), extras).html();
    }
    let (answered, count) = (submission.answers.len(), submission.paper.count());
    let index = state.index().unwrap_or(answered);
    let disc = |at| {
        if at < answered {
            "done"
        } else if at == index {
            "current"
        } else {
            ""
        }
    };
    let note = if is_kept { t!(homework::kept) } else { t!(homework::first_answer) };
    let note = standing.is_none().then_some(note);
    let tools = html! {
        <>
            {alert(state.moved_on.then_some(t!(homework::moved_on)))}
            {own_words(&state.handout.title)}
            <div class="row how-far">
                <p>{say(t!(homework::question_number, number = index + 1, count))}</p>
                {discs(&(0..count).map(disc).collect::<Vec<_>>())}
            </div>
            {pupil}
            if let Some(standing) = standing {
                {standing}
                if state.is_enrolled { {sign_in::code_form(state, send)} }
            } else {
                {how_to_resume(submission, is_kept)}
            }
        </>
    };
    homework_question(state, attempt, index, Extras { note, tools, ..Extras::default() }, send)
}

fn pupil(state: &Assignment, submission: &Submission, send: &Callback<Action>) -> Html {
    html! {
        <div class="row end pupil"><div class="name">{verbatim(&submission.name)}</div>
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
    extras: Extras,
    send: &Callback<Action>,
) -> Html {
    let (label, onclick) = (t!(common::next), sending(send, Action::Next));
    let extras = Extras {
        skip: Some(html!(<Button class="quiet" action="next" {label} enabled=false onclick={&onclick} />)),
        next: Some(NextButton { label: label.into(), action: "next", onclick }),
        ..extras
    };
    // The working can push the last row out of sight, so a refusal is said at the top as well.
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
            <PopUpMenu label={t!(homework::elsewhere)}>
                {resume_code(submission, t!(homework::elsewhere_advice))}
            </PopUpMenu>
        } else {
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

fn code_to_hand_in(advice: &str, class: &'static str, submission: &Submission, handout: &Handout) -> Html {
    let code = submission.code();
    html! {
        <>
            <p class="lead">{say(advice)}</p>
            <div {class}>{verbatim(&code)}</div>
            {hand_in::ways(handout, &code)}
        </>
    }
}

fn answer_to_hold_up(
    question: &Question,
    submission: &Submission,
    handout: &Handout,
    standing: Option<Html>,
    pupil: Html,
) -> Html {
    let code = standing.unwrap_or_else(|| {
        let is_plain = handout.form.is_none() && !handout.has_lost_form;
        let advice = if is_plain { t!(homework::ticket_code) } else { hand_in::advice(handout) };
        code_to_hand_in(advice, "resume-code", submission, handout)
    });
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

fn finished(
    state: &Assignment,
    submission: &Submission,
    is_kept: bool,
    standing: Option<Html>,
    pupil: Html,
) -> Html {
    let (right, count) = (state.right_answers(), submission.paper.count());
    let headline = if state.paper.path().is_some() {
        t!(homework::path_score, right, count)
    } else {
        t!(homework::score, right, count)
    };
    let disc = |is_right| if is_right { "solved" } else { "missed" };
    let results: Vec<_> = submission.results(&state.paper).into_iter().map(disc).collect();
    let picture = html!(<>{own_words(&state.handout.title)}{discs(&results)}{paper_tiles(&state.paper)}</>);
    html! {
        <Cover class={if right == 0 { "handing-in none-right" } else { "handing-in" }} {headline} is_ending=true {picture}>
            if let Some(standing) = standing {
                {standing}
            } else {
                {code_to_hand_in(hand_in::advice(&state.handout), "card result-code", submission, &state.handout)}
                if !is_kept { <p class="warning">{say(t!(homework::copy_it_now))}</p> }
            }
            {pupil}
        </Cover>
    }
}
