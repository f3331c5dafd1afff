mod grid;
mod marks;

use std::rc::Rc;

use parity_activities::{
    learn::result_code::finder::{Found, MOST_CODES, Unreadable},
    model::text_file::Needs,
    session::Screen,
    teach::marking::{Action, LONGEST_PASTE, Marking, PasteError, Report, Trouble},
};
use yew::prelude::*;

use crate::{
    platform::dom,
    screens::{Invitation, ScreenView, Visit},
    widgets::{
        announcer::Announcer,
        cast::{Character, portrait},
        controls::{Button, sending},
        fields::Field,
        files::FileField,
        prose::{alert, quote, say},
        question::cover::discs,
    },
    words::{quoted, t},
};

impl ScreenView for Marking {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(marking::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, _: &Visit) -> Html {
        let oninput = send.reform(|event: InputEvent| Action::Paste(dom::value_at(&event)));
        html! {
            <div class="page mark-homework">
                <h1>{say(t!(marking::name))}</h1>
                <div class="card stack codes screen-only">
                    <FileField
                        title={t!(marking::file)}
                        most_bytes={LONGEST_PASTE * char::MAX.len_utf8()}
                        needs={Needs::Ascii}
                        objection={|text: String| Report::new(&text, None, &[]).err().map(refusal)}
                        open={send.reform(Action::AddFile)}
                    >
                        <Field title={t!(marking::codes)}>
                            <textarea
                                dir="ltr"
                                data-input="codes"
                                rows="4"
                                placeholder={t!(marking::paste_here)}
                                spellcheck="false"
                                translate="no"
                                value={self.pasted.clone()}
                                {oninput}
                            />
                        </Field>
                    </FileField>
                    <p class="note">{say(t!(marking::help))}</p>
                    {alert(self.refusal.map(refusal).as_deref())}
                    <div class="row">
                        <Button
                            class="primary"
                            action="mark"
                            label={t!(marking::mark)}
                            onclick={sending(send, Action::Mark)}
                        />
                    </div>
                    </div>
                {self.report.as_ref().map_or_else(preview, report)}
                <Announcer text={self.report.as_ref().map(summary).unwrap_or_default()} />
            </div>
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(marking::invitation), opens: t!(marking::invitation_opens) })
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

fn report(report: &Report) -> Html {
    html! {
        <div class="stack marks-report"><h2>{say(summary(report))}</h2>
            if !report.troubles.is_empty() {
                <div class="card stack troubles">
                    <h2>{say(t!(marking::troubles))}</h2>
                    for (code, trouble) in &report.troubles { <div>{quote(&describe(code, *trouble))}</div> }
                </div>
            }
            <div class="stack">{for report.sets.iter().map(marks::view)}</div>
        </div>
    }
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
        Trouble::UnknownSet => t!(marking::unknown_lesson, line, whose),
        Trouble::Duplicate => t!(marking::duplicate, line, whose),
        Trouble::Unfinished => t!(marking::unfinished, line, whose),
        Trouble::SameName => t!(marking::same_name, line, whose),
    }
}
