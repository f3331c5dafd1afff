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
        [
            block(
                "sheet kit",
                [
                    heading(text::kit_board(size)),
                    paragraph("", text::KIT),
                    drawing(None, text::kit_board(size)),
                ],
            ),
            block("sheet kit", [heading(text::kit_masks(size)), block("masks", size.groups().map(mask))]),
        ]
    };
    let sizes = Size::new(16).into_iter().chain([Size::CHESSBOARD]);
    block(
        "page",
        [
            block("row screen-only", [title("Unplugged kit"), print_button()]),
            block("sheets", sizes.flat_map(pages)),
        ],
    )
}
