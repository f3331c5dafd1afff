use parity_activities::homework::{
    csv,
    marking::{Action, Marking, Marks, Pupil, Report},
};
use yew::prelude::*;

use crate::{
    platform::{self, dom, locale},
    text::{homework::NOT_AN_EXAM, marking as text, paper},
    widgets::{
        announcer::announcement,
        controls::{button, download, row},
        copy_button::CopyButton,
        fields::field,
        grid::grid,
        prose::{alert, block, heading, paragraph, quote, say, steps, title, verbatim, when},
    },
};

pub fn view(state: &Marking, send: &Callback<Action>) -> Html {
    let oninput = send.reform(|event: InputEvent| Action::Paste(dom::value_at(&event)));
    let heap = html! { <textarea data-input="codes" rows="5" spellcheck="false" translate="no" value={state.heap.clone()} {oninput} /> };
    block(
        "page",
        [
            title("Mark homework"),
            block(
                "editor stack screen-only",
                [
                    field("Result codes", heap),
                    paragraph("note", text::HEAP_HELP),
                    alert(state.refusal.map(text::heap_refusal).as_deref()),
                    row([button("Mark", send, Action::Mark).primary().action("mark").html()]),
                ],
            ),
            state.report.as_ref().map(report).unwrap_or_default(),
            paragraph("note", NOT_AN_EXAM),
            announcement(state.report.as_ref().map(text::summary).unwrap_or_default()),
        ],
    )
}

fn report(report: &Report) -> Html {
    let troubles =
        report.troubles.iter().map(|(code, trouble)| block("", [quote(&text::trouble(code, *trouble))]));
    block(
        "stack",
        [
            heading(text::summary(report)),
            when(!report.troubles.is_empty(), || {
                block("card stack troubles", [heading("Codes to check")].into_iter().chain(troubles))
            }),
            block("stack", report.sets.iter().map(marks)),
        ],
    )
}

fn in_alphabetical_order(pupils: &[Pupil]) -> Vec<&Pupil> {
    let (order, mut sorted) = (locale::alphabetical(), Vec::<&Pupil>::new());
    for pupil in pupils {
        sorted.insert(sorted.partition_point(|other| order(&other.name, &pupil.name).is_le()), pupil);
    }
    sorted
}

fn marks(marks: &Marks) -> Html {
    let mut table = text::marks_table(marks, &in_alphabetical_order(&marks.pupils));
    let (file, to_paste) =
        (platform::csv_address(&csv::write(&table, locale::decimal_mark())), csv::write_for_pasting(&table));
    let headings = table.remove(0);
    let class = text::class_row(marks).into_iter().map(say).collect();
    let rows =
        [class].into_iter().chain(table.into_iter().map(|row| row.into_iter().map(verbatim).collect()));
    let mistakes =
        marks.mistakes.iter().take(5).map(|&(mistake, count)| text::common_mistake(mistake, count));
    block(
        "stack set-marks",
        [
            heading(paper::summary(&marks.paper)),
            row([
                download("Download CSV", format!("parity-lab-marks-{}.csv", marks.paper.seed), file),
                html! { <CopyButton label="Copy for a spreadsheet" text={to_paste} /> },
            ]),
            grid("scores", text::table_name(&marks.paper), headings, rows.collect()),
            when(!marks.mistakes.is_empty(), || {
                block("card stack mistakes", [heading("Commonest mistakes"), steps(mistakes.collect())])
            }),
        ],
    )
}
