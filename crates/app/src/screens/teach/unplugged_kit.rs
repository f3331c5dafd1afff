//! The unplugged kit: boards for real coins, the group masks, and cards for the card trick.

use std::rc::Rc;

use parity_activities::{session::Screen, teach::pages::UnpluggedKit};
use parity_core::Size;
use yew::prelude::*;

use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        cast::{Character, portrait},
        controls::print_button,
        paper_board::PaperBoard,
        prose::{numbered_list, say},
    },
    words::t,
};

impl ScreenView for UnpluggedKit {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(sheets::kit)
    }

    fn view(self: &Rc<Self>, _: &Callback<()>, _: &Visit) -> Html {
        let sizes = [Size::new(16).expect("it is a power of two"), Size::CHESSBOARD];
        let mut sheets: Vec<_> = sizes.into_iter().flat_map(board_pages).collect();
        sheets.push((t!(sheets::kit_cards).into(), cards()));
        let pages = sheets.len();
        html! {
            <div class="page kit-page">
                <div class="stack screen-only">
                    <h1>{say(t!(sheets::kit))}</h1>
                    <div class="telling">
                        {portrait(Character::Flipper)}
                        <div><p class="words">{say(t!(sheets::kit_lead))}</p></div>
                    </div>
                    <div class="row printing">{print_button()}</div>
                </div>
                <div class="sheets">
                    for (page, (title, content)) in (1usize..).zip(sheets) {
                        <div class="sheet kit">
                            <div class="sheet-head">
                                <h2>{say(title)}</h2>
                                <p class="page-number">{say(t!(sheets::page_number, page, pages))}</p>
                            </div>
                            {content}
                        </div>
                    }
                </div>
            </div>
        }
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
    let instructions =
        [t!(sheets::cards_make), t!(sheets::cards_lay), t!(sheets::cards_add), t!(sheets::cards_find)];
    html! {
        <>
            {numbered_list(instructions)}
            <div class="paper-board strips" dir="ltr" role="img" aria-label={t!(sheets::cards_described)}>
                <svg viewBox="-1 -1 334 362" aria-hidden="true">
                    <path class="heads" d={dark} />
                    <path d={cuts} />
                    <path class="crease" d="M40 0v360m84 0V0m84 0v360m84 0V0" />
                </svg>
            </div>
        </>
    }
}

/// A title and a page each for the empty board and for its groups' masks.
fn board_pages(size: Size) -> [(String, Html); 2] {
    let drawing = |shaded, name| PaperBoard { size, coins: None, shaded, key: None }.html(name);
    let title = t!(sheets::kit_board, squares = size.count());
    let board = html!(<><p>{say(t!(sheets::kit_help))}</p>{drawing(None, title.clone())}</>);
    let masks = html! {
        <div class="masks">
            for group in size.groups() {
                <div>
                    <h2>{say(t!(sheets::mask, group))}</h2>{drawing(Some(group), t!(sheets::mask, group))}
                </div>
            }
        </div>
    };
    [(title, board), (t!(sheets::kit_masks, squares = size.count()), masks)]
}
