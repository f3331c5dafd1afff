mod exam;
mod sheet;

use std::rc::Rc;

use parity_activities::course::worksheet::{Action, MOST_VARIANTS, Pages, Worksheet};
use yew::prelude::*;

use self::sheet::sheet;
use crate::{
    screens::{ScreenView, Visit},
    widgets::{
        controls::{print_button, row, undo_redo},
        fields::{count_select, select},
        paper_form::paper_form,
        prose::{block, paragraph, title, when},
        sender::Sender,
    },
    words::t,
};

impl ScreenView for Worksheet {
    const HAS_FACES: bool = true;
    fn name() -> &'static str {
        t!(sheets::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, _: &Visit) -> Html {
        view(self, send)
    }
}

fn view(state: &Worksheet, send: &Callback<Action>) -> Html {
    let (sheets, keys) = state.to_print();
    let pages = [
        t!(sheets::sheet_and_key),
        t!(sheets::one_sheet),
        t!(sheets::every_sheet),
        t!(sheets::every_key),
        t!(sheets::everything),
    ];
    let controls = block(
        "stack screen-only",
        [
            row([
                title(t!(sheets::name)),
                undo_redo(send, state.history.can_step(), Action::Undo, Action::Redo),
                print_button(),
            ]),
            paper_form(state.paper(), &send.reform(Action::Paper)),
            block(
                "card stack",
                [
                    row([
                        count_select(
                            t!(sheets::variants),
                            state.variants,
                            MOST_VARIANTS,
                            &send.reform(Action::Variants),
                        ),
                        when(matches!(state.pages, Pages::SheetAndKey | Pages::Sheet), || {
                            count_select(
                                t!(sheets::show_variant),
                                state.variant,
                                state.variants,
                                &send.reform(Action::Variant),
                            )
                        }),
                    ]),
                    select(t!(sheets::pages), &pages, state.pages, send, Action::Pages),
                    paragraph("", to_print(sheets.len(), keys.len())),
                    paragraph("note", t!(sheets::print_help)),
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

fn to_print(sheets: usize, keys: usize) -> String {
    match (sheets, keys) {
        (_, 0) => t!(sheets::prints_sheets, sheets),
        (0, _) => t!(sheets::prints_keys, keys),
        _ => t!(sheets::prints_both, sheets, keys),
    }
}
