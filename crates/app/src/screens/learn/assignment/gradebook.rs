//! What a pupil in a package is told about the learning platform.

use parity_activities::learn::{
    assignment::{Action, Assignment, Standing},
    result_code::Submission,
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, fold, sending},
        copy_button::copy_button,
        prose::{say, verbatim},
    },
    words::t,
};

/// There is none outside a package.
pub fn standing(state: &Assignment, submission: &Submission, send: &Callback<Action>) -> Option<Html> {
    let (standing, is_finished) = (state.standing?, submission.is_finished());
    let code = |beside: Html| {
        let class = if is_finished { "card result-code" } else { "resume-code" };
        let copy = copy_button("", t!(homework::copy_the_code), submission.code());
        html! {
            <div class="stack">
                <div {class}>{verbatim(submission.code())}</div>
                <div class="row">{copy}{beside}</div>
            </div>
        }
    };
    let send_now: Callback<MouseEvent> = sending(send, Action::SetStanding(Standing::Due));
    let trouble = |what: &str| {
        let advice = if is_finished { t!(homework::hand_in) } else { t!(scorm::keep_the_code) };
        let retry = html! {
            if standing == Standing::Refused {
                <Button action="send-again" onclick={&send_now}>{say(t!(scorm::try_again))}</Button>
            }
        };
        html! {
            <div class="warning stack">
                <div role="alert"><p>{say(what)}</p><p>{say(advice)}</p></div>
                {code(retry)}
            </div>
        }
    };
    let (name, content) = match standing {
        Standing::Due | Standing::Sent if is_finished => {
            let again = html! {
                <Button action="send-again" single=true onclick={&send_now}>
                    {say(t!(scorm::send_again))}
                </Button>
            };
            let content = html! {
                <div class="stack">
                    <p class="lead">{say(t!(scorm::mark_sent))}</p>
                    <p>{say(t!(scorm::check_it_arrived))}</p>
                    {code(again)}
                </div>
            };
            ("saved", content)
        }
        Standing::Due | Standing::Sent => ("saved", html!(<p class="note">{say(t!(scorm::sent))}</p>)),
        Standing::Confirmed => {
            let code = fold(t!(scorm::your_code), code(Html::default()));
            (
                "saved",
                html! {
                    <div class="stack"><p class="lead">{say(t!(scorm::reported))}</p>{code}</div>
                },
            )
        }
        Standing::Marked { has_credit, .. } => {
            let label =
                if submission.answers.is_empty() { t!(scorm::start_again) } else { t!(scorm::carry_on) };
            let content = html! {
                <div class="stack">
                    if has_credit {
                        <p>{say(t!(scorm::replaces_the_mark))}</p>
                        <div class="row">
                            <Button class="end" action="start-again" single=true onclick={&send_now}>
                                {say(label)}
                            </Button>
                        </div>
                    }
                </div>
            };
            ("marked", content)
        }
        Standing::Damaged => ("damaged", html!(<p class="warning">{say(t!(scorm::damaged))}</p>)),
        Standing::Absent => ("absent", trouble(t!(scorm::absent))),
        Standing::Refused => ("refused", trouble(t!(scorm::refused))),
        Standing::NoCredit => ("no-credit", trouble(t!(scorm::no_credit))),
    };
    let offers = state.offered().into_iter().filter(|_| state.is_enrolled).map(|work| offer(work, send));
    Some(html!(<div class="stack" data-gradebook={name}>{content}{for offers}</div>))
}

/// Work on this device that the platform lacks.
fn offer(work: &Submission, send: &Callback<Action>) -> Html {
    let said = t!(scorm::other_work, number = work.answers.len(), count = work.paper.count());
    html! {
        <div class="stack">
            <p class="note">{say(said)}</p>
            <div class="row">
                <Button
                    class="end"
                    action="resume"
                    single=true
                    onclick={sending(send, Action::Resume(work.clone()))}
                >
                    {say(t!(scorm::use_other_work))}
                </Button>
            </div>
        </div>
    }
}
