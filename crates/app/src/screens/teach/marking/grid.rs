//! Names against questions. A cell opens that pupil's question, answer and likely mistake.

use parity_activities::{
    material::any_paper::AnyPaper,
    questions::{
        Mistake, Topic,
        attempt::{Attempt, HINTS},
    },
    teach::marking::marks::{Marked, Pupil},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        controls::{Button, sending},
        data_table::data_table,
        prose::{own_words, quote, say, verbatim},
        question,
    },
    words::{feedback::mistake_name, questions, sentences, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// In the order to show them.
    pub pupils: Vec<Pupil>,
    pub paper: AnyPaper,
    /// The paper's name.
    pub set: String,
    /// Shown beside the grid, under the answer that is open.
    pub children: Html,
}

#[component]
pub fn NameGrid(Props { pupils, paper, set, children }: &Props) -> Html {
    let plan = paper.plan();
    // It holds the pupil and not the row, since more codes move the rows.
    let (opened, card) = (use_state(|| None::<(Pupil, usize)>), use_node_ref());
    let shown = card.clone();
    use_effect_with((*opened).clone(), move |opened| {
        opened.iter().for_each(|_| dom::bring_into_view(&shown))
    });
    let place = opened
        .as_ref()
        .and_then(|(open, index)| Some((pupils.iter().position(|pupil| pupil == open)?, *index)));
    let rows = pupils.clone();
    let open = Callback::from(move |place: Option<(usize, usize)>| {
        opened.set(place.map(|(line, index)| (rows[line].clone(), index)));
    });
    let line = |(line, pupil): (usize, &Pupil)| {
        let cell = |(index, marked): (usize, &Marked)| {
            let class = match marked.result() {
                Some(Ok(())) => "right",
                Some(Err(_)) => "wrong",
                None => "none",
            };
            let is_open = place == Some((line, index));
            html! {
                <Button
                    {class}
                    name={t!(marking::cell, name = &pupil.name, number = index + 1, result = class)}
                    expanded={is_open}
                    onclick={open.reform(move |_| (!is_open).then_some((line, index)))}
                />
            }
        };
        [verbatim(&pupil.name)].into_iter().chain(pupil.work.iter().enumerate().map(cell)).collect()
    };
    let right_at = |index: usize| {
        verbatim(pupils.iter().filter(|pupil| pupil.work[index].result() == Some(Ok(()))).count())
    };
    let totals = [say(t!(marking::right_answers))].into_iter().chain((0..plan.len()).map(right_at)).collect();
    let headings =
        [t!(marking::pupil).into()].into_iter().chain((1..=plan.len()).map(|number| number.to_string()));
    let rows = pupils.iter().enumerate().map(line).chain([totals]);
    html! {
            <div class="by-question">
                {data_table("name-grid", t!(marking::grid, set), headings, rows)}
                <div class="stack"><div ref={card} role="status">
                    if let Some((line, index)) = place {
                        {work(&pupils[line], index, paper.words(index), &open)}
                    } else {
                        <p class="note">{say(t!(marking::pick_a_cell))}</p>
    }
    </div>{children.clone()}</div>
            </div>
        }
}

fn work(pupil: &Pupil, index: usize, words: &str, open: &Callback<Option<(usize, usize)>>) -> Html {
    let marked = pupil.work[index];
    let Marked { question, answer } = marked;
    let given = match answer {
        Some(answer) => t!(marking::answered, answer = &questions::answer(&question, answer)),
        None => t!(marking::not_answered).into(),
    };
    let solution = t!(questions::the_answer_is, answers = &questions::right_answers(&question));
    let fitting: Vec<String> =
        marked.mistakes().into_iter().map(|mistake| mistake_name(mistake).into()).collect();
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
        <div class="card stack pupils-work">
            <div class="row">
                <h3>{quote(&t!(marking::whose_question, name = &pupil.name, number = index + 1))}</h3>
                <Button class="quiet end" label={t!(common::close)} onclick={sending(open, None)} />
            </div>
            {own_words(words)}
            <p>{say(sentences(&[&questions::ask(&question), questions::given(&question)]))}</p>
            <div class="thumbnail">{question::picture(&attempt, &Callback::noop())}</div>
            <p>{say(sentences(&[&given, &solution]))}</p>
            <p>{say(verdict)}</p>
            <p class="note">{say(questions::working(&question))}</p>
        </div>
    }
}
