//! What opens beside the table: one answer, or whose a code is.

use parity_activities::{
    questions::{
        Mistake, Topic,
        attempt::{Attempt, HINTS},
    },
    teach::marking::{
        Action,
        marks::{Marked, Marks, Pupil},
    },
};
use yew::prelude::*;

use super::{keeping::Confirmed, reteach::in_sentence};
use crate::{
    widgets::{
        controls::{Button, sending},
        fields::select_by_index,
        prose::{own_words, quote, say},
        question,
    },
    words::{feedback::mistake_name, questions, quoted, sentences, t},
};

/// The name that was typed, with ways to give its code to another pupil, to count it and to delete it.
pub fn identity(marks: &Marks, pupil: &Pupil, send: &Callback<Action>) -> Html {
    let (key, code) = (marks.key, pupil.code.code());
    let is_counted = marks.pupils.iter().any(|counted| counted.code == pupil.code);
    // It stays once pressed, so that the focus is not lost.
    let has_choice = !is_counted || !pupil.other_tries.is_empty();
    let label = if is_counted { t!(marking::try_counts) } else { t!(marking::count_try) };
    let count = sending(send, Action::Count { key, code: code.clone() });
    let choice = marks.list.as_ref().map(|list| {
        let mut labels = vec![t!(marking::someone_else).to_owned()];
        labels.extend(list.pupils.iter().map(|listed| listed.label.clone()));
        let (code, chosen) = (code.clone(), labels.clone());
        let identify = send.reform(move |index: usize| {
            let pupil = if index == 0 { String::new() } else { chosen[index].clone() };
            Action::Identify { key, code: code.clone(), pupil }
        });
        let current = pupil.listed.map_or(0, |index| index + 1);
        select_by_index(t!(marking::class_list), Some("pupil"), &labels, current, &identify)
    });
    html! {
        <>
            if let Some(choice) = choice {
                <p>{quote(&t!(marking::who_is, whose = &quoted(&pupil.code.name)))}</p>
                {choice}
            }
            <div class="row">
                if has_choice { <Button action="count-try" {label} enabled={!is_counted} onclick={count} /> }
                <Confirmed
                    action="delete-code"
                    label={t!(marking::delete_code)}
                    question={t!(marking::delete_code_question)}
                    then={sending(send, Action::DeleteCode(code))}
                />
            </div>
        </>
    }
}

/// A question, the answer that was given, and the likely mistake.
pub fn work(marked: Marked, words: &str) -> Html {
    let Marked { question, answer } = marked;
    let given = match answer {
        Some(answer) => t!(marking::answered, answer = &questions::answer(&question, answer)),
        None => t!(marking::not_answered).into(),
    };
    let solution = t!(questions::the_answer_is, answers = &questions::right_answers(&question));
    let name =
        |(index, mistake)| if index == 0 { mistake_name(mistake).into() } else { in_sentence(mistake) };
    let fitting: Vec<String> = marked.mistakes().into_iter().enumerate().map(name).collect();
    let verdict = match marked.result() {
        _ if !fitting.is_empty() => t!(marking::likely_mistake, mistake = &fitting),
        Some(Err(Mistake::Column(group))) if question.topic() == Topic::Move => {
            t!(questions::leaves_odd, group)
        }
        Some(Err(_)) => t!(marking::no_usual_mistake).into(),
        Some(Ok(())) | None => String::new(),
    };
    // A code can be edited, so its answer may be no move at all.
    let attempt = Attempt {
        given: answer.filter(|_| question.topic() != Topic::Move),
        hints: HINTS,
        ..Attempt::new(question)
    };
    html! {
        <>
            {own_words(words)}
            <p>{say(sentences(&[&questions::ask(&question), questions::given(&question)]))}</p>
            <div class="thumbnail">{question::picture(&attempt, &Callback::noop())}</div>
            <p>{say(sentences(&[&given, &solution]))}</p>
            <p>{say(verdict)}</p>
            <p class="note">{say(questions::working(&question))}</p>
        </>
    }
}
