use parity_activities::{
    homework::{
        assignment::{Action, Assignment},
        result_code::Script,
    },
    questions::mark,
};
use yew::prelude::*;

use super::sign_in;
use crate::{
    text::homework as text,
    widgets::{
        controls::{button, fold, row},
        copy_button::CopyButton,
        prose::{block, paragraph, title, verbatim, when},
        question,
    },
};

pub fn view(state: &Assignment, is_kept: bool, send: &Callback<Action>) -> Html {
    let Some(script) = &state.script else { return sign_in::view(state, send) };
    let pupil = block(
        "row end",
        [
            block("name", [verbatim(&script.name)]),
            button("Not you?", send, Action::ChangePupil).single().html(),
        ],
    );
    let Some(attempt) = &state.attempt else { return hand_in(script, is_kept, pupil) };
    let answered = attempt.given.is_some();
    let number = text::question_number(script.answers.len() + usize::from(!answered), state.paper.count);
    let next = button("Next", send, Action::Next).primary().action("next").enabled(answered).html();
    let later = if is_kept {
        [paragraph("note", text::KEPT), fold("Carry on somewhere else", resume_code(script, text::ELSEWHERE))]
    } else {
        [paragraph("note", text::FIRST_ANSWER), block("warning", [resume_code(script, text::NOT_KEPT)])]
    };
    let rest = block("card stack", [row([paragraph("", number), pupil])].into_iter().chain(later));
    question::stage(attempt, &send.reform(Action::Attempt), next, rest)
}

fn resume_code(script: &Script, advice: &str) -> Html {
    let code = script.code();
    block(
        "stack",
        [
            paragraph("", advice),
            row([
                block("resume-code", [verbatim(&code)]),
                html! { <CopyButton label="Copy the code" text={code} /> },
            ]),
        ],
    )
}

fn hand_in(script: &Script, is_kept: bool, pupil: Html) -> Html {
    let questions = script.paper.questions(&script.name);
    let right = questions
        .iter()
        .zip(&script.answers)
        .filter(|&(question, &answer)| mark(question, answer).is_ok())
        .count();
    let code = script.code();
    block(
        "page narrow",
        [
            title(&text::score(right, script.paper.count)),
            paragraph("lead", text::HAND_IN),
            block("card result-code", [verbatim(&code)]),
            row([html! { <CopyButton label="Copy the code" class="primary" text={code} /> }]),
            when(!is_kept, || paragraph("warning", text::COPY_IT_NOW)),
            pupil,
        ],
    )
}
