mod grid;
mod marks;

use std::rc::Rc;

use parity_activities::{
    learn::result_code::finder::{Found, MOST_CODES, Unreadable},
    model::text_file::Needs,
    teach::marking::{Action, LONGEST_PASTE, Marking, PasteError, Report, Trouble},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    screens::{Invitation, ScreenView, Visit},
    widgets::{
        announcer::announcement,
        controls::{button, row},
        fields::field,
        files::FileField,
        prose::{alert, block, heading, paragraph, quote, title, when},
    },
    words::{quoted, t},
};

impl ScreenView for Marking {
    fn name() -> &'static str {
        t!(marking::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        view(self, send)
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(marking::invitation), opens: t!(marking::invitation_opens) })
    }
}

fn view(state: &Marking, send: &Callback<Action>) -> Html {
    let oninput = send.reform(|event: InputEvent| Action::Paste(dom::value_at(&event)));
    let pasted = html! { <textarea dir="ltr" data-input="codes" rows="5" spellcheck="false" translate="no" value={state.pasted.clone()} {oninput} /> };
    let codes = html! {
        <FileField
            title={t!(marking::file)}
            most_bytes={LONGEST_PASTE * char::MAX.len_utf8()}
            needs={Needs::Ascii}
            objection={|text: String| Report::new(&text, None, &[]).err().map(refusal)}
            open={send.reform(Action::AddFile)}
        >
            {field(t!(marking::codes), pasted)}
        </FileField>
    };
    block(
        "page",
        [
            title(t!(marking::name)),
            block(
                "editor stack screen-only",
                [
                    codes,
                    paragraph("note", t!(marking::help)),
                    alert(state.refusal.map(refusal).as_deref()),
                    row([button(t!(marking::mark), send, Action::Mark).primary().action("mark").html()]),
                ],
            ),
            state.report.as_ref().map(report).unwrap_or_default(),
            paragraph("note", t!(homework::not_an_exam)),
            announcement(state.report.as_ref().map(summary).unwrap_or_default()),
        ],
    )
}

fn report(report: &Report) -> Html {
    let troubles =
        report.troubles.iter().map(|(code, trouble)| block("", [quote(&describe(code, *trouble))]));
    block(
        "stack",
        [
            heading(summary(report)),
            when(!report.troubles.is_empty(), || {
                block("card stack troubles", [heading(t!(marking::troubles))].into_iter().chain(troubles))
            }),
            block("stack", report.sets.iter().map(marks::view)),
        ],
    )
}

fn summary(report: &Report) -> String {
    t!(marking::summary, pupils = report.pupils, count = report.troubles.len())
}

fn refusal(error: PasteError) -> String {
    match error {
        PasteError::NoCodes => t!(marking::no_codes).into(),
        PasteError::TooLong => t!(typing::too_long, limit = LONGEST_PASTE),
        PasteError::TooMany => t!(marking::too_many, limit = MOST_CODES),
    }
}

/// Quotes the user, so it has no markup.
fn describe(code: &Found, trouble: Trouble) -> String {
    let (line, whose) =
        (code.line, &quoted(code.submission.as_ref().map_or(&code.start, |submission| &submission.name)));
    match trouble {
        Trouble::Unreadable(Unreadable::Damaged) => t!(marking::damaged, line, whose),
        Trouble::Unreadable(Unreadable::NewerVersion) => t!(marking::newer, line, whose),
        Trouble::UnknownSet => t!(marking::unknown_set, line, whose),
        Trouble::Duplicate => t!(marking::duplicate, line, whose),
        Trouble::Unfinished => t!(marking::unfinished, line, whose),
        Trouble::SameName => t!(marking::same_name, line, whose),
    }
}
