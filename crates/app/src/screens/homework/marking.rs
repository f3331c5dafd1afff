use parity_activities::homework::{
    csv,
    marking::{Action, Marking, Report},
};
use yew::prelude::*;

use crate::{
    platform::{self, dom},
    text::{homework::NOT_AN_EXAM, marking as text, paper},
    widgets::{
        announcer::announcement,
        controls::{button, download, row},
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
                    row([button("Mark", send, Action::Mark).primary().html()]),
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
    let mistakes =
        report.mistakes.iter().take(5).map(|&(mistake, count)| text::common_mistake(mistake, count));
    block(
        "stack",
        [
            heading(text::summary(report)),
            report.paper.map(|paper| paragraph("note", paper::summary(&paper))).unwrap_or_default(),
            block(
                "cards",
                [
                    when(!report.troubles.is_empty(), || {
                        block("card stack troubles", [heading("Codes to check")].into_iter().chain(troubles))
                    }),
                    when(!report.mistakes.is_empty(), || {
                        block(
                            "card stack mistakes",
                            [heading("Commonest mistakes"), steps(mistakes.collect())],
                        )
                    }),
                ],
            ),
            when(!report.pupils.is_empty(), || marks(report)),
        ],
    )
}

fn marks(report: &Report) -> Html {
    let mut table = text::marks_table(report);
    let file = platform::csv_address(&csv::write(&table));
    let headings = table.remove(0);
    let class = text::class_row(report).into_iter().map(say).collect();
    let rows =
        [class].into_iter().chain(table.into_iter().map(|row| row.into_iter().map(verbatim).collect()));
    block(
        "stack",
        [
            row([download("Download CSV", "parity-lab-marks.csv", file)]),
            grid("scores", "Marks by pupil and topic", headings, rows.collect()),
        ],
    )
}
