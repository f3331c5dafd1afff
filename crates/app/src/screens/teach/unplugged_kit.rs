//! The unplugged kit: boards for real coins, the group masks, and cards for the card trick.

use std::rc::Rc;

use parity_activities::teach::pages::UnpluggedKit;
use parity_core::{Group, Size};
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::print_button,
        paper_board::PaperBoard,
        prose::{say, steps},
    },
    words::t,
};

impl ScreenView for UnpluggedKit {
    fn name() -> &'static str {
        t!(sheets::kit)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        view()
    }
}

/// Strips that are dark down one half. Folding a strip before cutting it makes nine cards at once.
fn cards() -> Html {
    const STRIPS: usize = 4;
    const CARDS_A_STRIP: usize = 9;
    let (mut dark, mut cuts) = (String::new(), String::new());
    for card in 0..STRIPS * CARDS_A_STRIP {
        let corner = format!("M{} {}", card / CARDS_A_STRIP * 84, card % CARDS_A_STRIP * 40);
        dark.extend([&corner, "m3 3h34v34h-34z"]);
        cuts.extend([&corner, "h80v40h-80z"]);
    }
    let folds = "M40 0v360m84 0V0m84 0v360m84 0V0".to_owned();
    let layers = [("heads", dark), ("", cuts), ("crease", folds)];
    let instructions =
        [t!(sheets::cards_make), t!(sheets::cards_lay), t!(sheets::cards_add), t!(sheets::cards_find)];
    html! {
        <>
            {steps(instructions.map(String::from).into())}
            <div class="paper-board strips" dir="ltr" role="img" aria-label={t!(sheets::cards_described)}>
                <svg viewBox="-1 -1 334 362" aria-hidden="true">
                    {for layers.into_iter().map(|(class, d)| html!(<path {class} {d} />))}
                </svg>
            </div>
        </>
    }
}

fn view() -> Html {
    let pages = |size: Size| {
        let drawing = |shaded, name| PaperBoard { size, coins: None, shaded, key: None }.html(name);
        let mask = |group: Group| {
            html! {
                <div>
                    <h2>{say(t!(sheets::mask, group))}</h2>
                    {drawing(Some(group), t!(sheets::mask, group))}
                </div>
            }
        };
        let board = [
            html!(<p>{say(t!(sheets::kit_help))}</p>),
            drawing(None, t!(sheets::kit_board, squares = size.count())),
        ];
        [
            (t!(sheets::kit_board, squares = size.count()), Html::from_iter(board)),
            (
                t!(sheets::kit_masks, squares = size.count()),
                html!(<div class="masks">{for size.groups().map(mask)}</div>),
            ),
        ]
    };
    let mut pages: Vec<_> = Size::new(16).into_iter().chain([Size::CHESSBOARD]).flat_map(pages).collect();
    pages.push((t!(sheets::kit_cards).into(), cards()));
    let count = pages.len();
    let page = |(index, (name, content)): (usize, (String, Html))| {
        html! {
            <div class="sheet kit">
                <div class="sheet-head">
                    <h2>{say(name)}</h2>
                    <p class="page-number">{say(t!(sheets::page_number, page = index + 1, pages = count))}</p>
                </div>
                {content}
            </div>
        }
    };
    html! {
        <div class="page">
            <div class="row screen-only"><h1>{say(t!(sheets::kit))}</h1>{print_button()}</div>
            <div class="sheets">{for pages.into_iter().enumerate().map(page)}</div>
        </div>
    }
}
