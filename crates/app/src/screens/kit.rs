//! The unplugged kit: boards for real coins, and the group masks.

use std::rc::Rc;

use parity_activities::course::handouts::UnpluggedKit;
use parity_core::{Group, Size};
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::print_button,
        paper_board::PaperBoard,
        prose::{block, heading, paragraph, title},
        sender::Sender,
    },
    words::t,
};

impl ScreenView for UnpluggedKit {
    fn name() -> &'static str {
        t!(sheets::kit)
    }

    fn view(self: &Rc<Self>, _: &Sender<()>, _: &Visit) -> Html {
        view()
    }
}

fn view() -> Html {
    let pages = |size: Size| {
        let drawing = |shaded, name| PaperBoard { size, coins: None, shaded, key: None }.html(name);
        let mask = |group: Group| {
            block("", [heading(t!(sheets::mask, group)), drawing(Some(group), t!(sheets::mask, group))])
        };
        let board = [
            paragraph("", t!(sheets::kit_help)),
            drawing(None, t!(sheets::kit_board, squares = size.count())),
        ];
        [
            (t!(sheets::kit_board, squares = size.count()), Html::from_iter(board)),
            (t!(sheets::kit_masks, squares = size.count()), block("masks", size.groups().map(mask))),
        ]
    };
    let pages: Vec<_> = Size::new(16).into_iter().chain([Size::CHESSBOARD]).flat_map(pages).collect();
    let count = pages.len();
    let page = |(index, (name, content)): (usize, (String, Html))| {
        let number = paragraph("page-number", t!(sheets::page_number, page = index + 1, pages = count));
        block("sheet kit", [block("sheet-head", [heading(name), number]), content])
    };
    block(
        "page",
        [
            block("row screen-only", [title(t!(sheets::kit)), print_button()]),
            block("sheets", pages.into_iter().enumerate().map(page)),
        ],
    )
}
