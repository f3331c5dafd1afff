//! The class list: its field, who is missing, and the names that the teacher must settle.

use parity_activities::teach::{
    markbook::{
        class_list::{ClassList, LONGEST_LIST, ListError, MOST_PUPILS},
        roll::Doubt,
    },
    marking::{Action, Marking, marks::Marks},
};
use yew::prelude::*;

use super::text_area;
use crate::{
    screens::teach::homework_list,
    widgets::{
        controls::{Button, sending},
        files::FileField,
        prose::{alert, quote, say, verbatim},
    },
    words::{quoted, t},
};

const LISTS_OFFERED: usize = 6;
/// More wait until these are answered.
const QUESTIONS_SHOWN: usize = 30;
/// The pupil's own card has the whole list.
const CANDIDATES_OFFERED: usize = 5;

pub fn field(state: &Marking, send: &Callback<Action>) -> Html {
    let (text, send) = (state.class_text(), send.reform(Action::TypeClass));
    let list = (!text.trim().is_empty()).then(|| ClassList::read(text));
    let offers = if list.is_none() { state.book.class_lists() } else { Vec::new() };
    let offer = |&(set, text): &(_, &str)| {
        let label = t!(marking::use_list, set = &quoted(&homework_list::title(&state.book, set)));
        html!(<Button action="use-class-list" onclick={sending(&send, text.to_owned())}>{quote(&label)}</Button>)
    };
    html! {
        <div class="card stack class-list">
            <FileField
                title={t!(marking::class_file)}
                input="class-file"
                most_bytes={LONGEST_LIST}
                objection={|text: String| ClassList::read(&text).err().map(refusal)}
                open={&send}
            >
                {text_area(t!(marking::class_list), "class-list", t!(marking::paste_class), text, send.clone())}
            </FileField>
            <div class="stack offers">{for offers.iter().take(LISTS_OFFERED).map(offer)}</div>
            if let Some(Ok(list)) = &list { <p class="note">{quote(&extent(list))}</p> }
            {alert(list.and_then(Result::err).map(refusal).as_deref())}
        </div>
    }
}

/// It shows at a glance whether a title was taken for a pupil, or a pupil for a title.
fn extent(ClassList { pupils, .. }: &ClassList) -> String {
    let name = |index: usize| quoted(&pupils[index].name);
    t!(marking::class_extent, size = pupils.len(), first = &name(0), last = &name(pupils.len() - 1))
}

fn refusal(error: ListError) -> String {
    match error {
        ListError::TooLong => t!(marking::list_too_long, limit = MOST_PUPILS),
        ListError::NoNames => t!(marking::list_no_names).into(),
        ListError::WhichColumns(row) => t!(marking::list_which_columns, row = &quoted(&row)),
        ListError::Uneven(row) => t!(marking::list_uneven, row = &quoted(&row)),
        ListError::NoName(row) => t!(marking::list_no_name, row = &quoted(&row)),
        ListError::UnclosedQuote(row) => t!(marking::list_unclosed, row = &quoted(&row)),
    }
}

/// The questions about near matches.
pub fn questions(marks: &Marks, send: &Callback<Action>) -> Html {
    let Some(list) = &marks.list else { return Html::default() };
    let question = |Doubt { code, candidates }: &Doubt| {
        let identify = |pupil: &str| {
            sending(send, Action::Identify { key: marks.key, code: code.code(), pupil: pupil.to_owned() })
        };
        let candidate = |&index: &usize| {
            let label = &list.pupils[index].label;
            html!(<Button action="join" single=true onclick={identify(label)}>{verbatim(label)}</Button>)
        };
        let asked = t!(marking::who_is, whose = &quoted(&code.name));
        html! {
            <div class="row doubt" role="group" aria-label={asked.clone()}>
                <b>{quote(&asked)}</b>
                {for candidates.iter().take(CANDIDATES_OFFERED).map(candidate)}
                <Button class="quiet" action="keep-apart" label={t!(marking::someone_else)} single=true onclick={identify("")} />
            </div>
        }
    };
    html!(<div class="card row doubts screen-only">{for marks.doubts.iter().take(QUESTIONS_SHOWN).map(question)}</div>)
}

pub fn missing(marks: &Marks) -> Html {
    let Some(list) = &marks.list else { return Html::default() };
    let absent = |&index: &usize| {
        let pupil = &list.pupils[index];
        html!(<li data-missing={pupil.name.clone()}>{verbatim(&pupil.label)}</li>)
    };
    html! {
        if !marks.missing.is_empty() {
            <div class="row missing">
                <h3>{say(t!(marking::missing))}</h3>
                <ul>{for marks.missing.iter().map(absent)}</ul>
            </div>
        }
    }
}
