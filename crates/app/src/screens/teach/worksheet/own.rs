//! A teacher's own position or lettered question, as posed and as answered.

use parity_activities::{
    codes::hamming::Order,
    questions::{LETTERS, Question, exam::Exam},
    teach::worksheet::{BitsTask, Finding, Task},
};
use parity_core::{
    Bits, Parity,
    hamming::{Block, Verdict},
};
use yew::prelude::*;

use super::{
    item::{drawn_board, drawn_piles},
    sheet::code_for,
};
use crate::{
    widgets::prose::{own_words, quote, say, verbatim},
    words::{exam, piles, questions, sentences, t},
};

pub fn posed(task: &Task) -> Html {
    html! {
        <div class="posed">
            <p>{say(ask(task))}</p>
            <div class="room">
                {picture(task)}
                if let Task::Lettered { answers, .. } = task {
                    <ol class="paper-letters">
                        for (letter, answer) in LETTERS.iter().zip(answers) {
                            <li><b>{verbatim(letter)}</b><span dir="auto">{quote(answer)}</span></li>
                        }
                    </ol>
                } else {
                    <div class="work lines">{for (0..3).map(|_| html!(<div class="blank" />))}</div>
                }
            </div>
        </div>
    }
}

fn rules(task: &Task) -> String {
    match task {
        Task::Piles(game) => {
            sentences(&[&piles::allowed(&game.rules), piles::ending(&game.rules, game.rule)])
        }
        Task::Bits(_, BitsTask::Check(parity, _) | BitsTask::Complete(parity, _)) => {
            t!(set::uses_parity, is_odd = *parity == Parity::Odd)
        }
        Task::Hamming(_) => t!(set::uses_parity, is_odd = false),
        Task::Word(..) => t!(set::uses_hamming).into(),
        _ => String::new(),
    }
}

fn ask(task: &Task) -> String {
    let asked = match task {
        Task::Piles(_) => t!(set::ask_any_move),
        Task::Hamming(_) | Task::Word(..) | Task::Bits(_, BitsTask::Check(..)) => t!(set::ask_check),
        Task::Bits(_, BitsTask::Complete(..)) => t!(set::ask_complete),
        Task::Bits(_, BitsTask::Long(long)) => return sentences(&[exam::given(long), exam::ask(long)]),
        Task::Lettered { picture: Some(picture), .. } => return rules(picture),
        Task::Ask(_) | Task::Board(..) | Task::Link(_) | Task::Lettered { .. } => "",
    };
    sentences(&[&rules(task), asked])
}

fn picture(task: &Task) -> Html {
    match task {
        Task::Board(board, key) => drawn_board(board, *key),
        Task::Piles(game) => drawn_piles(&game.position()),
        Task::Hamming(block) => drawn_board(block.board(), None),
        Task::Word(block, order) => word(block, *order),
        Task::Bits(rows, _) => table(rows),
        Task::Link(link) => code_for(link, false),
        Task::Lettered { picture: shown, .. } => shown.as_deref().map(picture).unwrap_or_default(),
        Task::Ask(_) => Html::default(),
    }
}

fn digit(is_one: bool) -> &'static str {
    if is_one { "1" } else { "0" }
}

fn table(rows: &[Bits]) -> Html {
    html! {
        <table class="paper-bits" dir="ltr">
            <tbody>for row in rows { <tr>for bit in row.iter() { <td>{digit(bit)}</td> }</tr> }</tbody>
        </table>
    }
}

fn word(block: &Block, order: Order) -> Html {
    let squares = order.arrange(block.squares());
    html! {
        <table class="paper-bits paper-word" dir="ltr">
            for line in squares.chunks(Task::WORD_WIDTH) {
                <tbody>
                    <tr>for square in line { <th>{square.number()}</th> }</tr>
                    <tr>for &square in line { <td>{digit(block.board().is_heads(square))}</td> }</tr>
                </tbody>
            }
        </table>
    }
}

fn finding(finding: Finding) -> String {
    match finding {
        Finding::NoError => t!(set::finds_no_error).into(),
        Finding::ErrorAt(row, column) => t!(set::finds_the_error, row, column),
        Finding::ErrorSomewhere => t!(set::finds_an_error).into(),
    }
}

pub fn worked(task: &Task) -> Html {
    let any = |answers: Vec<String>| t!(questions::any_answer, answers = &answers);
    let text = |text: String| html!(<p>{say(text)}</p>);
    let solution = match task {
        Task::Lettered { answers, right: Some(right), .. } => own_words(&t!(
            set::right_letter,
            letter = &LETTERS[*right].to_string(),
            answer = &answers[*right]
        )),
        Task::Lettered { .. } => text(t!(set::none_ticked).into()),
        Task::Piles(game) if game.winning_moves().is_empty() => text(t!(set::no_move_wins).into()),
        Task::Piles(game) => text(any(game.winning_moves().into_iter().map(piles::a_move).collect())),
        Task::Hamming(block) => text(match block.verdict() {
            Verdict::Intact => finding(Finding::NoError),
            Verdict::OneError(_) => any(questions::right_answers(&Question::Turned(*block.board()))),
            Verdict::TwoErrors => finding(Finding::ErrorSomewhere),
        }),
        Task::Word(block, _) => text(match block.verdict() {
            Verdict::Intact => finding(Finding::NoError),
            Verdict::OneError(square) => t!(set::finds_the_bit, position = square),
            Verdict::TwoErrors => finding(Finding::ErrorSomewhere),
        }),
        Task::Bits(_, BitsTask::Check(_, found)) => text(finding(*found)),
        Task::Bits(_, BitsTask::Complete(_, rows)) => table(rows),
        Task::Bits(_, BitsTask::Long(Exam::Vote(received))) => {
            text(any(vec![received.voted().iter().map(digit).collect()]))
        }
        Task::Bits(_, BitsTask::Long(long)) => text(any(questions::right_answers(&Question::Exam(*long)))),
        Task::Ask(_) | Task::Board(..) | Task::Link(_) => return text(t!(sheets::open_task).into()),
    };
    html!(<div>{text(ask(task))}<div class="solution">{solution}</div></div>)
}
