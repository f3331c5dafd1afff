//! The unplugged kit: boards for real coins, and the group masks.

use parity_core::Size;
use yew::prelude::*;

use crate::{
    text::sheets as text,
    widgets::{
        controls::print_button,
        paper_board::PaperBoard,
        prose::{block, heading, paragraph, title},
    },
};

pub fn view() -> Html {
    let pages = |size: Size| {
        let drawing = |shaded, name| PaperBoard { size, coins: None, shaded, key: None }.html(name);
        let mask = |group| block("", [heading(text::mask(group)), drawing(Some(group), text::mask(group))]);
        let board = [paragraph("", text::KIT), drawing(None, text::kit_board(size))];
        [
            (text::kit_board(size), Html::from_iter(board)),
            (text::kit_masks(size), block("masks", size.groups().map(mask))),
        ]
    };
    let pages: Vec<_> = Size::new(16).into_iter().chain([Size::CHESSBOARD]).flat_map(pages).collect();
    let count = pages.len();
    let page = |(index, (name, content)): (usize, (String, Html))| {
        let number = paragraph("page-number", text::page_number(index, count));
        block("sheet kit", [block("sheet-head", [heading(name), number]), content])
    };
    block(
        "page",
        [
            block("row screen-only", [title("Unplugged kit"), print_button()]),
            block("sheets", pages.into_iter().enumerate().map(page)),
        ],
    )
}
