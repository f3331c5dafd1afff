//! One question or task, as posed and as answered.

use parity_activities::{
    questions::Question,
    teach::worksheet::{Entry, Task},
};
use parity_core::{Board, Group, Square, nim::Position};
use yew::prelude::*;

use super::{exam, own, working};
use crate::{
    widgets::{
        paper_board::PaperBoard,
        prose::{own_words, say, verbatim},
    },
    words::{piles, questions, t},
};

pub fn item(entry: &Entry, key: bool) -> Html {
    let content = match &entry.task {
        Task::Ask(question) if key => worked(question),
        Task::Ask(question) => posed(question, false),
        task if key => own::worked(task),
        task => own::posed(task),
    };
    numbered(entry, content)
}

/// An answer, and under it the question's picture with its table filled in.
pub fn pictured_answer(entry: &Entry) -> Html {
    let Task::Ask(question) = &entry.task else { return item(entry, true) };
    numbered(entry, html!(<div class="pictured">{worked(question)}{posed(question, true)}</div>))
}

fn numbered(entry: &Entry, content: Html) -> Html {
    html! {
        <div class="item">
            <div class="number">{verbatim(entry.number)}</div>
            <div class="asked">{own_words(&entry.words)}{content}</div>
        </div>
    }
}

pub fn example(question: &Question) -> Html {
    let answer = t!(questions::the_answer_is, answers = &questions::right_answers(question));
    html! {
        <div class="example">
            {posed(question, true)}
            <div class="method">
                <p>{say(t!(sheets::example))}</p>
                <ol>for step in questions::working_steps(question) { <li>{say(step)}</li> }</ol>
                <p>{say(answer)}</p>
            </div>
        </div>
    }
}

/// Cards cannot be turned over on paper.
fn ask(question: &Question) -> String {
    match *question {
        Question::Binary { number, .. } => t!(sheets::ask_binary, number),
        _ => questions::ask(question),
    }
}

fn posed(question: &Question, is_example: bool) -> Html {
    if let Question::Exam(exam) = question {
        return exam::posed(exam, is_example);
    }
    if let Question::Binary { digits, number } = *question {
        return html! {
            <div class="posed">
                <p>{say(ask(question))}</p>
                <p>{say(t!(sheets::given_binary))}</p>
                <div class="paper-cards">
                    for card in Group::lowest(digits) {
                        <div>
                            {verbatim(card.value())}
                            <div class="blank">
                                {is_example.then(|| verbatim(u8::from(card.contains(number))))}
                            </div>
                        </div>
                    }
                </div>
            </div>
        };
    }
    let key = if let Question::Flip(_, key) = *question { Some(key) } else { None };
    let picture =
        question.board().map(|board| drawn_board(board, key)).or(question.position().map(drawn_piles));
    let has_rule = matches!(question, Question::Verdict(..) | Question::Move(..));
    html! {
        <div class="posed">
            <p>{say(ask(question))}</p>
            if has_rule { <p>{say(questions::given(question))}</p> }
            <div class="room">
                {picture.unwrap_or_default()}
                <div class="work">
                    {working::table(question, is_example)}
                    if matches!(question, Question::Parity(..)) {
                        <p class="blank">{say(t!(sheets::row_heads))}</p>
                    }
                    <p class="blank">{say(t!(questions::answer))}</p>
                </div>
            </div>
        </div>
    }
}

pub fn drawn_board(board: &Board, key: Option<Square>) -> Html {
    let heads: Vec<String> = board.heads().map(|head| head.to_string()).collect();
    let described = t!(sheets::board_described, squares = board.size().count(), heads = &heads.join(", "));
    PaperBoard { size: board.size(), coins: Some(*board), shaded: None, key }.html(described)
}

pub fn drawn_piles(position: &Position) -> Html {
    html! {
        <div class="paper-piles">
            for (index, &size) in position.piles().iter().enumerate() {
                <div>
                    <p>{say(t!(sheets::pile, pile = piles::letter(index), size))}</p>
                    <div class="counters">for _ in 0..size { <div /> }</div>
                </div>
            }
        </div>
    }
}

fn worked(question: &Question) -> Html {
    let answers = t!(questions::any_answer, answers = &questions::right_answers(question));
    html! {
        <div>
            <p>{say(ask(question))}</p>
            <div class="solution"><p>{say(answers)}</p></div>
            <p>{say(questions::working(question))}</p>
        </div>
    }
}
