use parity_activities::{
    questions::Question,
    worksheet::{Action, MOST_VARIANTS, Pages, Worksheet},
};
use yew::prelude::*;

use crate::{
    platform::address,
    text::{nim, paper, questions, sheets as text},
    widgets::{
        controls::{print_button, row, undo_redo},
        fields::{count_select, select},
        paper_board::PaperBoard,
        paper_form::paper_form,
        prose::{block, heading, paragraph, title, verbatim, when},
        qr::qr_code,
    },
};

pub fn view(state: &Worksheet, send: &Callback<Action>) -> Html {
    let (sheets, keys) = state.to_print();
    let pages =
        ["One sheet and its key", "One sheet", "Every sheet", "Every key", "Every sheet, then every key"];
    let controls = block(
        "stack screen-only",
        [
            row([title("Worksheets"), print_button()]),
            paper_form(state.paper(), &send.reform(Action::Paper)),
            undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
            block(
                "card stack",
                [
                    row([
                        count_select(
                            "Variants",
                            state.variants,
                            MOST_VARIANTS,
                            &send.reform(Action::Variants),
                        ),
                        when(matches!(state.pages, Pages::SheetAndKey | Pages::Sheet), || {
                            count_select(
                                "Show variant",
                                state.variant,
                                state.variants,
                                &send.reform(Action::Variant),
                            )
                        }),
                    ]),
                    select("Pages", &pages, state.pages, send, Action::Pages),
                    paragraph("", text::to_print(sheets.len(), keys.len())),
                    paragraph("note", text::PRINT_HELP),
                ],
            ),
        ],
    );
    let sheets = sheets.into_iter().map(|variant| sheet(state, variant, false));
    block(
        "page beside",
        [
            controls,
            block("sheets", sheets.chain(keys.into_iter().map(|variant| sheet(state, variant, true)))),
        ],
    )
}

fn sheet(state: &Worksheet, variant: u8, key: bool) -> Html {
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
                            heading(text::sheet_title(variant, key)),
                            row([
                                paragraph("page-number", text::page_number(index, pages.len())),
                                paragraph("", paper::summary(state.paper())),
                            ]),
                            block("address", [verbatim(&address)]),
                        ],
                    ),
                    // The page that it opens can show the answers, so only the key has it as a QR code.
                    if key { qr_code(&address) } else { paragraph("blank", "Name") },
                ],
            ),
            when(!key && questions.iter().any(|question| question.board().is_some()), || {
                paragraph("reminder", text::GROUPS_REMINDER)
            }),
            block("items", questions.iter().enumerate().map(item)),
        ],
    )
}

fn posed(question: &Question) -> Html {
    let key = if let Question::Flip(_, key) = *question { Some(key) } else { None };
    let board = question.board().map(|board| {
        PaperBoard { size: board.size(), coins: Some(*board), shaded: None, key }
            .html(text::board_described(board))
    });
    let pile = |(index, &size): (usize, &u16)| paragraph("", nim::pile_of(index, size));
    let piles = question
        .position()
        .map(|position| block("paper-piles", position.piles().iter().enumerate().map(pile)));
    let has_rule = matches!(question, Question::Verdict(..) | Question::Move(..));
    block(
        "posed",
        [
            paragraph("", questions::ask(question)),
            when(has_rule, || paragraph("", questions::given(question))),
            block("room", [board.or(piles).unwrap_or_default(), paragraph("blank", "Answer")]),
        ],
    )
}

fn worked(question: &Question) -> Html {
    block(
        "",
        [
            paragraph("", questions::ask(question)),
            block("solution", [paragraph("", questions::every_right_answer(question))]),
            paragraph("", questions::working(question)),
        ],
    )
}
