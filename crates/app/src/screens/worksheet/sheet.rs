//! A sheet or its key, as printed.

use parity_activities::course::{questions::Question, worksheet::Worksheet};
use parity_core::{Board, Group};
use yew::prelude::*;

use super::exam;
use crate::{
    platform::address,
    widgets::{
        controls::row,
        paper_board::PaperBoard,
        prose::{block, heading, paragraph, verbatim, when},
        qr::qr_code,
    },
    words::{piles::letter, questions, t},
};

pub fn sheet(state: &Worksheet, variant: u8, key: bool) -> Html {
    let pages = state.paged(variant, key);
    (0..pages.len()).map(|index| page(state, variant, key, &pages, index)).collect()
}

/// Every page has the whole heading, so that a dropped pile can be sorted again.
fn page(state: &Worksheet, variant: u8, key: bool, pages: &[Vec<Question>], index: usize) -> Html {
    let address = address::shareable(&state.link_to_variant(variant, key));
    let (questions, before) = (&pages[index], pages[..index].iter().map(Vec::len).sum::<usize>());
    let item = |(index, question): (usize, &Question)| {
        block(
            "item",
            [
                block("number", [verbatim(before + index + 1)]),
                if key { worked(question) } else { posed(question) },
            ],
        )
    };
    block(
        if key { "sheet answers" } else { "sheet" },
        [
            block(
                "sheet-head",
                [
                    block(
                        "",
                        [
                            heading(if key {
                                t!(sheets::key_title, variant)
                            } else if pages
                                .iter()
                                .flatten()
                                .all(|question| matches!(question, Question::Exam(_)))
                            {
                                t!(exam::sheet_title, variant)
                            } else {
                                t!(sheets::sheet_title, variant)
                            }),
                            row([
                                paragraph(
                                    "page-number",
                                    t!(sheets::page_number, page = index + 1, pages = pages.len()),
                                ),
                                paragraph("", questions::summary(state.paper())),
                            ]),
                            block("address", [verbatim(&address)]),
                        ],
                    ),
                    // The page that it opens can show the answers, so only the key has it as a QR code.
                    if key { qr_code(&address) } else { paragraph("blank", t!(sheets::pupils_name)) },
                ],
            ),
            when(!key && questions.iter().any(|question| question.board().is_some()), || {
                block(
                    "reminder",
                    [
                        paragraph("as-coins", t!(sheets::reminder)),
                        paragraph("as-bits", t!(sheets::reminder_bits)),
                    ],
                )
            }),
            block("items", questions.iter().enumerate().map(item)),
        ],
    )
}

/// Cards cannot be turned over on paper.
fn ask(question: &Question) -> String {
    match *question {
        Question::Binary { number, .. } => t!(sheets::ask_binary, number),
        _ => questions::ask(question),
    }
}

/// A card for each place value, with a box under it for the digit.
fn paper_cards(digits: u8) -> Html {
    block("paper-cards", Group::lowest(digits).map(|card| block("", [verbatim(card.value())])))
}

fn posed(question: &Question) -> Html {
    if let Question::Exam(exam) = question {
        return exam::posed(exam);
    }
    if let Question::Binary { digits, .. } = *question {
        return block(
            "posed",
            [paragraph("", ask(question)), paragraph("", t!(sheets::given_binary)), paper_cards(digits)],
        );
    }
    let key = if let Question::Flip(_, key) = *question { Some(key) } else { None };
    let board = question.board().map(|board| {
        PaperBoard { size: board.size(), coins: Some(*board), shaded: None, key }.html(described(board))
    });
    let pile = |(index, &size): (usize, &u16)| paragraph("", t!(sheets::pile, pile = letter(index), size));
    let piles = question
        .position()
        .map(|position| block("paper-piles", position.piles().iter().enumerate().map(pile)));
    let has_rule = matches!(question, Question::Verdict(..) | Question::Move(..));
    block(
        "posed",
        [
            paragraph("", ask(question)),
            when(has_rule, || paragraph("", questions::given(question))),
            block("room", [board.or(piles).unwrap_or_default(), paragraph("blank", t!(questions::answer))]),
        ],
    )
}

fn worked(question: &Question) -> Html {
    block(
        "",
        [
            paragraph("", ask(question)),
            block(
                "solution",
                [paragraph("", t!(questions::any_answer, answers = &questions::right_answers(question)))],
            ),
            paragraph("", questions::working(question)),
        ],
    )
}

fn described(board: &Board) -> String {
    let heads: Vec<String> = board.heads().map(|head| head.to_string()).collect();
    t!(sheets::board_described, squares = board.size().count(), heads = &heads.join(", "))
}
