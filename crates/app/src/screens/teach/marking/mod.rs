mod card;
mod class_list;
mod keeping;
mod marks;
mod reteach;
mod stops;
mod table;

use std::rc::Rc;

use parity_activities::{
    learn::result_code::finder::{Found, MOST_CODES, MOST_IN_ALL, Unreadable},
    session::Screen,
    teach::{
        markbook::file::Fault,
        marking::{Action, LONGEST_PASTE, Marking, PasteError, Trouble, marks::Marks, objection_to, unzip},
    },
};
use yew::prelude::*;

use self::marks::SetMarks;
use super::{homework_list, other_tabs::OtherTabs};
use crate::{
    platform::dom,
    screens::{Invitation, ScreenView, Shared, Visit},
    widgets::{
        announcer::Announcer,
        cast::{Character, portrait},
        controls::{Button, sending},
        fields::Field,
        files::FileField,
        prose::{alert, quote, say, status},
        question::cover::discs,
    },
    words::{quoted, t},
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
        html! {
            <div class={classes!("page", "mark-homework", hides_names.then_some("nameless"))}>
                <div class="row spread">
                    <h1>{say(t!(marking::name))}</h1>
                    <Button
                        class="hide-names"
                        action="hide-names"
                        label={t!(marking::hide_names)}
                        pressed={hides_names}
                        onclick={sending(send, Action::HideNames(!hides_names))}
                    />
                </div>
                if !hides_names {
                    <div class="stack marking-inputs screen-only">
                        {codes(self, send)}
                        {class_list::field(self, send)}
                        {keeping::view(self, send, visit.is_kept)}
                    </div>
                }
                <OtherTabs dispatch={&visit.dispatch}>
                    <div class="stack marks-report">
                        if !visit.is_kept { <p class="warning">{say(t!(marking::not_kept))}</p> }
                        <div class="stack">{for sets.iter().enumerate().map(set)}</div>
                        if sets.is_empty() { {earlier_homework(self)} }
                        if self.report.pupils() == 0 { {preview()} }
                    </div>
                </OtherTabs>
                <Announcer text={summary(self).unwrap_or_default()} />
            </div>
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(marking::invitation), opens: t!(marking::invitation_opens) })
    }
}

fn codes(state: &Marking, send: &Callback<Action>) -> Html {
    html! {
        <div class="card stack codes">
            <FileField
                title={t!(marking::file)}
                most_bytes={LONGEST_PASTE * char::MAX.len_utf8()}
                decode={|(bytes, most): (Vec<u8>, usize)| unzip::text_of_export(&bytes, most)}
                objection={|text: String| objection_to(&text).map(refusal)}
                open={send.reform(Action::AddFile)}
            >
                {text_area(t!(marking::codes), "codes", t!(marking::paste_here), &state.desk.pasted, send.reform(Action::Paste))}
            </FileField>
            {alert(state.refusal.map(refusal).as_deref())}
            <Button
                class={(state.report.pupils() == 0).then_some("primary")}
                action="mark"
                label={t!(marking::mark)}
                onclick={sending(send, Action::Mark)}
            />
            {status("note", state.has_merged.then_some(t!(marking::merged)))}
            if let Some(summary) = summary(state) {
                <div class={classes!("troubles", state.report.troubles.is_empty().then_some("none"))}>
                    <p>{say(summary)}</p>
                    for (code, trouble) in &state.report.troubles { <div>{quote(&describe(code, *trouble))}</div> }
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

/// Until there are marks, a picture of what they will look like.
fn preview() -> Html {
    let pupil = |character, wrong: u8| {
        let disc = |index: u8| if wrong >> index & 1 == 1 { "missed" } else { "solved" };
        html!(<div class="row">{portrait(character)}{discs(&(0..6).map(disc).collect::<Vec<_>>())}</div>)
    };
    html! {
        <div class="marks-preview">
            <p class="lead">{say(t!(marking::preview))}</p>
            <div class="card stack">
                <p class="note">{say(t!(marking::example))}</p>
                {pupil(Character::Warden, 0b000100)}
                {pupil(Character::Flipper, 0b010100)}
                {pupil(Character::Guesser, 0b100000)}
            </div>
            <p>{say(t!(marking::preview_mistakes))}</p>
        </div>
    }
}

/// Returns `None` unless the pasted codes have been marked.
fn summary(state: &Marking) -> Option<String> {
    let report = &state.report;
    state
        .desk
        .is_marked
        .then(|| t!(marking::summary, pupils = report.pupils(), count = report.troubles.len()))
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
