//! The commonest mistakes, each with a way to put it to the class.

use parity_activities::{
    model::unicode::lower_case,
    questions::{Mistake, attempt::Attempt},
    teach::marking::{marks::Marks, reteach::CommonMistake},
};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{Fold, link},
        prose::{own_words, say},
        question,
    },
    words::{feedback::mistake_name, questions, t},
};

const SHOWN: usize = 3;
const MOST_LISTED: usize = 12;

pub fn view(marks: &Marks, is_first: bool, hides_names: bool) -> Html {
    let list = |from: usize, count: usize| {
        let item = |(rank, mistake)| item(marks, mistake, is_first && rank == 0, hides_names);
        html!(<ol>{for marks.mistakes.iter().enumerate().skip(from).take(count).map(item)}</ol>)
    };
    html! {
        if !marks.mistakes.is_empty() {
            <div class="stack mistakes">
                <h3>{say(t!(marking::mistakes))}</h3>
                {list(0, SHOWN)}
                if marks.mistakes.len() > SHOWN {
                    <Fold title={t!(marking::more_mistakes)}>{list(SHOWN, MOST_LISTED - SHOWN)}</Fold>
                }
            </div>
        }
    }
}

/// A mistake's name for the middle of a sentence. "XOR" keeps its capitals.
pub fn in_sentence(mistake: Mistake) -> String {
    let name = mistake_name(mistake);
    let (first, rest) = name.split_at(name.chars().next().map_or(0, char::len_utf8));
    if rest.starts_with(|next: char| next.is_ascii_uppercase()) {
        name.into()
    } else {
        lower_case(first) + rest
    }
}

fn item(marks: &Marks, mistake: &CommonMistake, is_commonest: bool, hides_names: bool) -> Html {
    let names: Vec<String> = marks.who_made(mistake).iter().map(|pupil| pupil.name.clone()).collect();
    let kind = mistake_name(mistake.fitting.first().copied().unwrap_or(Mistake::Unexplained));
    let others: Vec<String> = mistake.fitting.iter().skip(1).copied().map(in_sentence).collect();
    let shared = mistake
        .shared
        .and_then(|(index, marked)| Some((index + 1, questions::answer(&marked.question, marked.answer?))));
    let example = marks.example_of(mistake);
    let share = format!("--share: {}%", names.len() * 100 / marks.pupils.len());
    html! {
        <li class="card">
            <p class="lead">{say(t!(marking::mistake, kind, count = mistake.made.len()))}</p>
            <div class="thumbnail" inert=true>{question::picture(&Attempt::new(example.question), &Callback::noop())}</div>
            <div class="share-of-class" ~style={share} />
            <div>
                if let Some((number, answer)) = shared {
                    <p>{say(t!(marking::shared_answer, number, answer = &answer))}</p>
                }
                if !others.is_empty() {
                    <p class="note">{say(t!(marking::also_fits, count = mistake.ambiguous, mistake = &others))}</p>
                }
                <Fold title={t!(marking::made_by_count, count = names.len(), size = marks.pupils.len())}>
                    if !hides_names { {own_words(&t!(marking::made_by, names = &names))} }
                    if let Some((topic, target)) = marks.practice_for(mistake) {
                        {link("", &t!(marking::practise, topic = questions::topic(topic)), &target)}
                    }
                </Fold>
            </div>
            <a
                class={classes!("button", is_commonest.then_some("primary"))}
                data-action="show-the-class"
                href={format!("#{}", example.link_to_slide(questions::topic(example.question.topic())))}
            >
                {say(t!(marking::show_the_class))}
            </a>
        </li>
    }
}
