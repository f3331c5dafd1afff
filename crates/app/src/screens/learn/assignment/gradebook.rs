//! What a pupil in a package is told about the learning platform.

use parity_activities::learn::{
    assignment::{Action, Assignment, Standing},
    result_code::Submission,
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Button, Fold, sending},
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
                <Button action="send-again" label={t!(scorm::try_again)} onclick={&send_now} />
            }
        };
        html! {
            <div class="warning stack">
                <div role="alert"><p>{say(what)}</p><p>{say(advice)}</p></div>
                {code(retry)}
            </div>
        }
    };
    let content = match standing {
        Standing::Due | Standing::Sent if is_finished => html! {
            <div class="stack">
                <p class="lead">{say(t!(scorm::mark_sent))}</p>
                <p>{say(t!(scorm::check_it_arrived))}</p>
                {code(html! {
                    <Button
                        action="send-again"
                        label={t!(scorm::send_again)}
                        single=true
                        onclick={&send_now}
                    />
                })}
            </div>
        },
        Standing::Due | Standing::Sent => html!(<p class="note">{say(t!(scorm::sent))}</p>),
        Standing::Confirmed => html! {
            <div class="stack">
                <p class="lead">{say(t!(scorm::reported))}</p>
                <Fold title={t!(scorm::your_code)}>{code(Html::default())}</Fold>
            </div>
        },
        Standing::Marked { has_credit, .. } => {
            let label =
                if submission.answers.is_empty() { t!(scorm::start_again) } else { t!(scorm::carry_on) };
            html! {
                <div class="stack">
                    if has_credit {
                        <p>{say(t!(scorm::replaces_the_mark))}</p>
                        <div class="row">
                            <Button
                                class="end"
                                action="start-again"
                                {label}
                                single=true
                                onclick={&send_now}
                            />
                        </div>
                    }
                </div>
            }
        }
        Standing::Damaged => html!(<p class="warning">{say(t!(scorm::damaged))}</p>),
        Standing::Absent => trouble(t!(scorm::absent)),
        Standing::Refused => trouble(t!(scorm::refused)),
        Standing::NoCredit => trouble(t!(scorm::no_credit)),
    };
    let offers = state.offered().into_iter().filter(|_| state.is_enrolled).map(|work| offer(work, send));
    Some(html!(<div class="stack" data-gradebook={name(standing)}>{content}<>{for offers}</></div>))
}

fn name(standing: Standing) -> &'static str {
    match standing {
        Standing::Due | Standing::Sent | Standing::Confirmed => "saved",
        Standing::Marked { .. } => "marked",
        Standing::Damaged => "damaged",
        Standing::Absent => "absent",
        Standing::Refused => "refused",
        Standing::NoCredit => "no-credit",
    }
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
                    label={t!(scorm::use_other_work)}
                    single=true
                    onclick={sending(send, Action::Resume(work.clone()))}
                />
            </div>
        </div>
    }
}
