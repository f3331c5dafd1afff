use parity_activities::{
    homework::{
        assignment::{Action, Assignment},
        result_code::Script,
    },
    questions::mark,
};
use yew::prelude::*;

use crate::{
    platform::{self, clipboard},
    text::{homework as text, paper, shell},
    widgets::{
        announcer::announcement,
        controls::{Button, button, row},
        fields::{Entry, entry},
        prose::{alert, block, paragraph, say, title, verbatim},
        question,
        transient::Transient,
    },
};

pub fn view(state: &Assignment, send: &Callback<Action>, copied: &Transient<Option<(String, bool)>>) -> Html {
    let Some(script) = &state.script else { return sign_in(state, send) };
    let pupil = row([
        block("name", [verbatim(&script.name)]),
        button("Not you?", send, Action::ChangePupil).class("end").html(),
    ]);
    let Some(attempt) = &state.attempt else { return hand_in(script, pupil, copied) };
    let answered = attempt.given.is_some();
    let number = text::question_number(script.answers.len() + usize::from(!answered), state.paper.count);
    let next = button("Next", send, Action::Next).primary().action("next").enabled(answered).html();
    question::stage(
        attempt,
        &send.reform(Action::Attempt),
        next,
        block("card stack", [paragraph("", number), pupil, paragraph("note", text::FIRST_ANSWER)]),
    )
}

fn sign_in(state: &Assignment, send: &Callback<Action>) -> Html {
    let type_name = send.reform(|name: String| Action::TypeName(platform::composed(&name)));
    block(
        "page narrow",
        [
            title("Homework"),
            paragraph("lead", paper::summary(&state.paper)),
            row([
                entry(
                    Entry::Text,
                    "Name or nickname",
                    "name",
                    &state.typed_name,
                    type_name,
                    send.reform(|()| Action::Start),
                ),
                button("Start", send, Action::Start).primary().html(),
            ]),
            alert(state.refusal.map(text::name_refusal).as_deref()),
            paragraph("note", text::NAME_HELP),
            paragraph("note", text::JUST_PRACTICE),
        ],
    )
}

fn hand_in(script: &Script, pupil: Html, copied: &Transient<Option<(String, bool)>>) -> Html {
    let questions = script.paper.questions(&script.name);
    let right = questions
        .iter()
        .zip(&script.answers)
        .filter(|&(question, &answer)| mark(question, answer).is_ok())
        .count();
    let code = script.code();
    let outcome =
        copied.get().filter(|(what, _)| *what == code).map_or("", |(_, copied)| shell::copied(copied));
    let (to_copy, done) = (code.clone(), copied.set.clone());
    let copy = Callback::from(move |_| {
        let what = to_copy.clone();
        clipboard::copy(&to_copy, done.reform(move |copied| Some((what.clone(), copied))));
    });
    block(
        "page narrow",
        [
            title(&text::score(right, script.paper.count)),
            paragraph("lead", text::HAND_IN),
            block("card result-code", [verbatim(code)]),
            row([Button::new(say("Copy the code"), copy).primary().html(), say(outcome)]),
            pupil,
            announcement(outcome.into()),
        ],
    )
}
