//! The marks for one homework: what to reteach, who is missing, the table and its export.

use parity_activities::{
    model::Activity,
    teach::{
        homework::Homework,
        marking::{
            Action, Marking, csv,
            marks::{Marks, Pupil},
        },
    },
};
use yew::prelude::*;

use super::{
    class_list,
    keeping::Confirmed,
    reteach,
    table::{self, Table},
};
use crate::{
    platform::{dom, files},
    screens::{Shared, teach::homework_list},
    widgets::{
        controls::{download, link, sending},
        copy_button::copy_button,
        prose::{quoting_heading, say},
    },
    words::{language::readers_locale, questions, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub marks: Shared<Marks>,
    /// The class list's field is for the first homework on the page.
    pub is_first: bool,
    pub hides_names: bool,
    pub send: Callback<Action>,
}

#[component]
pub fn SetMarks(Props { marks: Shared(marks), is_first, hides_names, send }: &Props) -> Html {
    let top = use_node_ref();
    let shown = top.clone();
    // On a phone the marks are below the fields.
    use_effect_with(*is_first && !marks.pupils.is_empty(), move |&has_marks| {
        if has_marks {
            dom::bring_into_view(&shown);
        }
    });
    let title = marks.title.clone().unwrap_or_else(|| questions::usual_title(&marks.paper));
    let class = marks.list.as_ref().map(|list| list.pupils.len());
    let onward = match is_first {
        true => link("", t!(homework::link_for_pupils), &marks.paper.link_to(Homework::NAME)),
        false => link("", t!(marking::class_list), &marks.paper.link_to(Marking::NAME)),
    };
    html! {
        <div class="stack set-marks">
            <div class="stack" ref={top}>
                <div class="row set-title">
                    {quoting_heading(&title)}
                    <p>{say(homework_list::handed_in(marks.handed_in, class, marks.doubts.len()))}</p>
                    {onward}
                </div>
                if !hides_names { {class_list::questions(marks, send)} }
                {reteach::view(marks, *is_first, *hides_names)}
            </div>
            if !hides_names { {class_list::missing(marks)} }
            if !marks.pupils.is_empty() {
                <div class="row exports">
                    <h3>{say(t!(marking::marks))}</h3>
                    if !hides_names { {exports(marks, &title)} }
                </div>
                <Table marks={Shared(marks.clone())} {title} hides_names={*hides_names} send={send.clone()} />
            }
            <div class="row screen-only">
                <Confirmed
                    action="delete-homework"
                    label={t!(marking::delete)}
                    question={t!(marking::delete_question)}
                    then={sending(send, Action::DeleteHomework(marks.key))}
                />
            </div>
        </div>
    }
}

fn exports(marks: &Marks, title: &str) -> Html {
    let others: Vec<&Pupil> =
        table::in_order(marks).into_iter().filter(|pupil| pupil.listed.is_none()).collect();
    let rows = marks.export(&table::headings(marks), &others);
    let file = files::address_of("text/csv", &csv::write(&rows, readers_locale().decimal_mark()));
    html! {
        <>
            {download(t!(marking::download), format!("{title}.csv"), file)}
            {copy_button("", t!(marking::copy), csv::write_for_pasting(&rows))}
        </>
    }
}
