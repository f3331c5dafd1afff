//! One question or task, as posed and as answered.

use parity_activities::{
    questions::Question,
    teach::worksheet::{Entry, Task},
};
use parity_core::{Board, Group, Square, nim::Position};
use yew::prelude::*;

use super::{exam, sheet::code_for, working};
use crate::{
    widgets::{
        paper_board::PaperBoard,
        prose::{block, own_words, paragraph, verbatim, when},
    },
    words::{piles, questions, sentences, t},
};

pub fn item(entry: &Entry, key: bool) -> Html {
    let open = |picture| block("room", [picture, block("work lines", (0..4).map(|_| block("blank", [])))]);
    let content = match &entry.task {
        Task::Ask(question) if key => worked(question),
        _ if key => paragraph("", t!(sheets::open_task)),
        Task::Ask(question) => posed(question, false),
        Task::Board(board, key) => open(drawn_board(board, *key)),
        Task::Piles(game) => {
            let rules = sentences(&[&piles::allowed(&game.rules), piles::ending(&game.rules, game.rule)]);
            block("posed", [paragraph("", rules), open(drawn_piles(&game.position()))])
        }
        Task::Link(link) => open(code_for(link, false)),
    };
    block(
        "item",
        [block("number", [verbatim(entry.number)]), block("asked", [own_words(&entry.words), content])],
    )
}

pub fn example(question: &Question) -> Html {
    let answer = t!(questions::the_answer_is, answers = &questions::right_answers(question));
    let working = [t!(sheets::example), &questions::working(question), &answer];
    block("example", [posed(question, true), block("method", working.map(|text| paragraph("", text)))])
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
        return exam::posed(exam);
    }
    if let Question::Binary { digits, number } = *question {
        let card = |card: Group| {
            let digit = when(is_example, || verbatim(u8::from(card.contains(number))));
            block("", [verbatim(card.value()), block("blank", [digit])])
        };
        let cards = block("paper-cards", Group::lowest(digits).map(card));
        return block(
            "posed",
            [paragraph("", ask(question)), paragraph("", t!(sheets::given_binary)), cards],
        );
    }
    let key = if let Question::Flip(_, key) = *question { Some(key) } else { None };
    let picture =
        question.board().map(|board| drawn_board(board, key)).or(question.position().map(drawn_piles));
    let has_rule = matches!(question, Question::Verdict(..) | Question::Move(..));
    let work = [
        working::table(question, is_example),
        when(matches!(question, Question::Parity(..)), || paragraph("blank", t!(sheets::row_heads))),
        paragraph("blank", t!(questions::answer)),
    ];
    block(
        "posed",
        [
            paragraph("", ask(question)),
            when(has_rule, || paragraph("", questions::given(question))),
            block("room", [picture.unwrap_or_default(), block("work", work)]),
        ],
    )
}

fn drawn_board(board: &Board, key: Option<Square>) -> Html {
    let heads: Vec<String> = board.heads().map(|head| head.to_string()).collect();
    let described = t!(sheets::board_described, squares = board.size().count(), heads = &heads.join(", "));
    PaperBoard { size: board.size(), coins: Some(*board), shaded: None, key }.html(described)
}

fn drawn_piles(position: &Position) -> Html {
    let pile = |(index, &size): (usize, &u16)| {
        let tokens = block("counters", (0..size).map(|_| block("", [])));
        block("", [paragraph("", t!(sheets::pile, pile = piles::letter(index), size)), tokens])
    };
    block("paper-piles", position.piles().iter().enumerate().map(pile))
}

fn worked(question: &Question) -> Html {
    let answers = t!(questions::any_answer, answers = &questions::right_answers(question));
    let answers = block("solution", [paragraph("", answers)]);
    block("", [paragraph("", ask(question)), answers, paragraph("", questions::working(question))])
}
