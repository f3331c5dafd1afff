//! A sheet or its key, as printed.

use parity_activities::{
    material::any_paper::AnyPaper,
    questions::Question,
    teach::worksheet::{Entry, Page, Printed, Task, Worksheet},
};
use yew::prelude::*;

use super::item::{example, item, pictured_answer};
use crate::{
    platform::address,
    widgets::{
        prose::{quoting_heading, say},
        qr::Qr,
    },
    words::{questions, t},
};

/// Every page has a heading, so that a dropped pile can be sorted again.
pub fn sheet(state: &Worksheet, variant: u8, key: bool) -> Html {
    let Printed { pages, example: worked, has_code, has_boards, has_pictures } = state.printed(variant, key);
    let drawn = |entry: &Entry| if has_pictures { pictured_answer(entry) } else { item(entry, key) };
    let title = title(state, variant, key, &pages);
    let page = |(index, Page { entries, is_spread, .. }): (usize, &Page)| {
        let starts = index == 0 && !key;
        html! {
            <div class={if key { "sheet answers" } else { "sheet" }}>
                <div class="sheet-head">
                    <div class="titles">
                        {quoting_heading(&title)}
                        <div class="row">
                            <p class="page-number">
                                {say(t!(sheets::page_number, page = index + 1, pages = pages.len()))}
                            </p>
                            if let Some(paper) = state.paper().seeded() {
                                <p>{say(questions::summary(&paper))}</p>
                            }
                        </div>
                        if !key { <p class="blank">{say(t!(sheets::pupils_name))}</p> }
                    </div>
                    if index == 0 && has_code { {code_for(&state.link_to_variant(variant, key), has_boards)} }
                </div>
                if starts && has_boards { <div class="reminder"><p>{say(t!(sheets::reminder))}</p></div> }
                if starts { {worked.as_ref().map(example)} }
                <div class={if *is_spread { "items one-a-row" } else { "items" }}>{for entries.iter().map(drawn)}</div>
            </div>
        }
    };
    pages.iter().enumerate().map(page).collect()
}

fn title(state: &Worksheet, variant: u8, key: bool, pages: &[Page]) -> String {
    let entries = || pages.iter().flat_map(|page| &page.entries);
    let is_nim = |entry: &Entry| matches!(&entry.task, Task::Ask(question) if question.position().is_some());
    let is_exam = |entry: &Entry| matches!(entry.task, Task::Ask(Question::Exam(_)));
    match state.paper() {
        AnyPaper::Own(set) => {
            let title = questions::title_of(set);
            if key { t!(sheets::own_key_title, title) } else { title.to_owned() }
        }
        _ if key => t!(sheets::key_title, variant),
        _ if entries().all(is_nim) => t!(sheets::nim_title, variant),
        _ if entries().all(is_exam) => t!(exam::sheet_title, variant),
        _ => t!(sheets::sheet_title, variant),
    }
}

/// A QR code that is also a link, unless it would be too fine to scan.
/// The styles show the one whose faces are in use.
pub fn code_for(link: &str, has_faces: bool) -> Html {
    const LONGEST_IN_A_SMALL_CODE: usize = 250;
    let code = |faces: &'static str, more: &str| {
        let address = address::shareable(&format!("{link}{more}"));
        let class = classes!("address", faces, (address.len() > LONGEST_IN_A_SMALL_CODE).then_some("fine"));
        html! {
            if address.len() <= address::LONGEST_SAFE_LINK {
                <a {class} href={address.clone()}><Qr {address} /></a>
            }
        }
    };
    if has_faces { html!(<>{code("as-coins", "")}{code("as-bits", "&faces=bits")}</>) } else { code("", "") }
}
