//! The pages to print, which may be in another language than the controls.

use std::rc::Rc;

use parity_activities::teach::worksheet::{Action, Text, Worksheet};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::sheet::sheet;
use crate::{
    screens::Shared,
    widgets::{fields::select_by_index, prose::alert},
    words::{
        faces,
        language::{self, Language},
        t,
    },
};

pub fn language_select(state: &Worksheet, send: &Callback<Action>) -> Html {
    let (listed, own) = (language::listed(), language::current().tag.clone());
    let names: Vec<&str> = listed.iter().map(|language| language.name.as_str()).collect();
    let tag = state.language.as_ref().unwrap_or(&own);
    let chosen =
        listed.iter().position(|language| language.tag.eq_ignore_ascii_case(tag)).unwrap_or_default();
    let choose = send.reform(move |index: usize| {
        Action::Language(Some(language::listed()[index].tag.clone()).filter(|tag| *tag != own))
    });
    select_by_index(t!(languages::print_in), Some("print-in"), &names, chosen, &choose)
}

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub state: Shared<Worksheet>,
}

#[component]
pub(super) fn ToPrint(Props { state: Shared(state) }: &Props) -> Html {
    faces::use_faces();
    // Each answer has its tag, since a slow one can arrive after another has been chosen.
    let (answers, redraw) = (use_mut_ref(Vec::<(String, Option<Rc<Language>>)>::new), use_force_update());
    let received = answers.clone();
    use_effect_with(state.language.clone(), move |tag| {
        if let Some(tag) = tag.clone() {
            spawn_local(async move {
                let language = language::load(&tag).await;
                received.borrow_mut().push((tag, language));
                redraw.force_update();
            });
        }
    });
    let Some(tag) = &state.language else { return pages(state) };
    match answers.borrow().iter().rfind(|(asked, _)| asked == tag) {
        Some((_, Some(language))) => language.while_current(|| pages(state)),
        Some((_, None)) => alert(Some(&language::failure(tag))),
        None => html!(<div class="sheets" />),
    }
}

fn pages(state: &Worksheet) -> Html {
    let (sheets, keys) = state.to_print();
    let sheets = sheets.into_iter().map(|variant| sheet(state, variant, false));
    let keys = keys.into_iter().map(|variant| sheet(state, variant, true));
    let class = if state.text == Text::Large { "sheets large-print" } else { "sheets" };
    html! {
        <div {class} lang={language::current().tag.clone()} dir={t!(language::direction)}>
            {for sheets.chain(keys)}
        </div>
    }
}
