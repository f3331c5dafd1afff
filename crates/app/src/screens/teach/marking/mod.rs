mod card;
mod class_list;
mod keeping;
mod marks;
mod preview;
mod reteach;
mod stops;
mod table;

use std::rc::Rc;

use parity_activities::{
    learn::result_code::finder::{Found, MOST_CODES, MOST_IN_ALL, Unreadable},
    session::Screen,
    teach::{
        markbook::file::{Fault, adopt_form},
        marking::{
            Action, LONGEST_PASTE, Marking, PasteError, Trouble, marks::Marks, objection_to, remember_hiding,
            unzip,
        },
    },
};
use yew::prelude::*;

use self::marks::SetMarks;
use super::{homework_list, other_tabs::OtherTabs};
use crate::{
    platform::{dom, storage::Browser},
    screens::{Invitation, ScreenView, Shared, Visit},
    widgets::{
        announcer::Announcer,
        controls::{Button, sending},
        fields::Field,
        files::FileField,
        prose::{alert, quote, say, status},
    },
    words::{quoted, sentences, t},
};

impl ScreenView for Marking {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(marking::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (hides_names, sets) = (self.desk.hides_names, &self.report.sets);
        // More codes can change the order of the sets. The key keeps an open card with its own set.
        let set = |(index, marks): (usize, &Rc<Marks>)| {
            let (key, marks) = (marks.paper.link_to(""), Shared(marks.clone()));
            html!(<SetMarks {key} {marks} is_first={index == 0} {hides_names} send={send.clone()} />)
        };
        let hide = send.reform(move |_| {
            remember_hiding(!hides_names, &Browser);
            Action::HideNames(!hides_names)
        });
        html! {
            <div class={classes!("page", "mark-homework", hides_names.then_some("nameless"))}>
                <div class="row spread">
                    <h1>{say(t!(marking::name))}</h1>
                    <Button
                        class="hide-names"
                        action="hide-names"
                        label={t!(marking::hide_names)}
                        pressed={hides_names}
                        onclick={hide}
                    />
                </div>
                <div class="stack marking-inputs screen-only">
                    {codes(self, send)}
                    if !hides_names {
                        {class_list::field(self, send)}
                        {keeping::view(self, send, visit.is_kept)}
                    }
                </div>
                <OtherTabs dispatch={&visit.dispatch}>
                    <div class="stack marks-report">
                        if !visit.is_kept { <p class="warning">{say(t!(marking::not_kept))}</p> }
                        if sets.is_empty() || self.has_merged { {earlier_homework(self)} }
                        <div class="stack">{for sets.iter().enumerate().map(set)}</div>
                        if self.report.pupils() == 0 { {preview::view()} }
                    </div>
                </OtherTabs>
                <Announcer text={summary(self).map(|summary| sentences(&[&summary, &news(self)])).unwrap_or_default()} />
            </div>
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(marking::invitation), opens: t!(marking::invitation_opens) })
    }
}

/// While names are hidden it still takes files, so that the browser does not show one that is dropped.
fn codes(state: &Rc<Marking>, send: &Callback<Action>) -> Html {
    let (shows_names, report, pasted) = (!state.desk.hides_names, &state.report, state.clone());
    let open = send.reform(|text: String| {
        adopt_form(&text, &Browser);
        Action::AddFile(text)
    });
    let mark = send.reform(move |_| {
        adopt_form(&pasted.desk.pasted, &Browser);
        Action::Mark
    });
    let troubles = if shows_names { &report.troubles[..] } else { &[] };
    html! {
        <div class="card stack codes">
            <FileField
                title={t!(marking::file)}
                takes_every_drop=true
                most_bytes={LONGEST_PASTE * char::MAX.len_utf8()}
                decode={|(bytes, most): (Vec<u8>, usize)| unzip::text_of_export(&bytes, most)}
                objection={|text: String| objection_to(&text).map(refusal)}
                {open}
            >
                if shows_names {
                    {text_area(t!(marking::codes), "codes", t!(marking::paste_here), &state.desk.pasted, send.reform(Action::Paste))}
                } else {
                    <p class="note">{say(t!(marking::fields_hidden))}</p>
                }
            </FileField>
            if shows_names {
                <Button class={(report.pupils() == 0).then_some("primary")} action="mark" label={t!(marking::mark)} onclick={mark} />
            }
            {alert(state.refusal.map(refusal).as_deref())}
            {status("note", state.has_merged.then_some(t!(marking::merged)))}
            if let Some(summary) = summary(state) {
                <p class="news">{say(news(state))}</p>
                if report.skipped > 0 {
                    <Button action="bring-back" label={t!(marking::bring_back)} single=true onclick={sending(send, Action::BringBack)} />
                }
                <div class={classes!("troubles", troubles.is_empty().then_some("none"))}>
                    <p>{say(summary)}</p>
                    for (code, trouble) in troubles { <div>{quote(&describe(code, *trouble))}</div> }
                </div>
            }
        </div>
    }
}

fn text_area(
    title: &'static str,
    input: &'static str,
    example: &'static str,
    text: &str,
    send: Callback<String>,
) -> Html {
    html! {
        <Field {title}>
            <textarea
                dir="auto"
                data-input={input}
                rows="3"
                placeholder={example}
                spellcheck="false"
                autocomplete="off"
                translate="no"
                value={text.to_owned()}
                oninput={send.reform(|event: InputEvent| dom::value_at(&event))}
            />
        </Field>
    }
}

fn earlier_homework(state: &Marking) -> Html {
    let listed = state.book.listed();
    html! {
        if !listed.is_empty() {
            <h2>{say(t!(teachers::your_homework))}</h2>
            {homework_list::links(&state.book, &listed)}
        }
    }
}

/// Returns `None` unless the pasted codes have been marked.
fn summary(state: &Marking) -> Option<String> {
    let (homeworks, count) = (state.report.homeworks, state.report.troubles.len());
    state.desk.is_marked.then(|| match homeworks {
        0 | 1 => t!(marking::summary, pupils = state.pupils_marked(), count),
        _ => t!(marking::summary_of_several, homeworks, codes = count),
    })
}

/// How many of the marked codes were new, and which were left out.
fn news(Marking { desk, report, .. }: &Marking) -> String {
    let skipped =
        if report.skipped > 0 { t!(marking::skipped_codes, codes = report.skipped) } else { String::new() };
    let sample = if report.has_sample { t!(marking::sample_arrived) } else { "" };
    sentences(&[&t!(marking::new_codes, codes = desk.new_codes), sample, &skipped])
}

fn refusal(error: PasteError) -> String {
    match error {
        PasteError::NoCodes => t!(marking::no_codes).into(),
        PasteError::TooLong => t!(typing::too_long, limit = LONGEST_PASTE),
        PasteError::Saved(Fault::Newer) => t!(marking::saved_newer).into(),
        PasteError::Saved(Fault::CutShort) => t!(marking::saved_cut_short).into(),
        PasteError::Saved(Fault::Damaged(line)) => t!(marking::saved_damaged, line),
        PasteError::TooMany => t!(marking::too_many, limit = MOST_CODES, in_all = MOST_IN_ALL),
    }
}

/// Quotes the user, so it has no markup.
fn describe(code: &Found, trouble: Trouble) -> String {
    let (line, whose) =
        (code.line, &quoted(code.submission.as_ref().map_or(&code.start, |submission| &submission.name)));
    match trouble {
        Trouble::Unreadable(Unreadable::Damaged) => t!(marking::damaged, line, whose),
        Trouble::Unreadable(Unreadable::NewerVersion) => t!(marking::newer, line, whose),
        Trouble::UnknownSet => t!(marking::unknown_lesson, line, whose),
        Trouble::Duplicate => t!(marking::duplicate, line, whose),
        Trouble::Unfinished => t!(marking::unfinished, line, whose),
    }
}
