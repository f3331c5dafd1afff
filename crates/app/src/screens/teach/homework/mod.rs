//! Setting homework.

mod hand_in;
mod package;
mod path;
mod title;

use std::rc::Rc;

use parity_activities::{
    material::any_paper::AnyPaper,
    model::Activity,
    session::Screen,
    teach::{
        homework::{Action, Homework},
        markbook::recent::{RecentSet, Stage},
        marking::Marking,
        worksheet::Worksheet,
    },
};
use yew::prelude::*;

use crate::{
    platform::{address, dom},
    screens::{
        Invitation, ScreenView, Sharing, Visit,
        teach::{homework_list, lesson::card},
    },
    widgets::{
        cast::{Character, Speech},
        controls::{Button, Fold, link, sending},
        fields::to_copy,
        paper_form::PaperForm,
        prose::{quote, say},
        qr::{Qr, local_warning},
        short_code::short_code,
    },
    words::t,
};
use hand_in::HandInForm;
use package::{Download, Format};

impl ScreenView for Homework {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(homework::set_name)
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::to_homework(&self.paper()))
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let paper = self.paper();
        let not_kept =
            if matches!(paper, AnyPaper::Own(_)) { t!(handout::own_not_kept) } else { t!(handout::not_kept) };
        let on_paper = |seeded| Worksheet::link_to(seeded, self.lesson(), visit.back_to(Screen::Worksheet));
        let form = PaperForm {
            paper: &paper,
            lesson: self.lesson().map(card::taught),
            is_on_paper: false,
            kind: path::choices(&paper, &send.reform(Action::Path)),
            outputs: paper.seeded().map(|seeded| [self.link(), on_paper(seeded)]),
            send: send.reform(Action::Paper),
        };
        form.html(html! {
            <>
                if !visit.is_kept { <p class="warning">{say(not_kept)}</p> }
                {handout(self, send, visit)}
                <HandInForm paper={self.paper()} handout={self.handout.clone()} on_change={send.reform(Action::UseForm)} />
                {marking(self, send, visit)}
                {recent_sets(self)}
            </>
        })
    }
}

/// The link for pupils, as text and as a QR code.
fn handout(state: &Homework, send: &Callback<Action>, visit: &Visit) -> Html {
    let (paper, address) = (state.paper(), address::shareable(&state.link_to_share()));
    let (sent, title_field, is_set) = (send.clone(), NodeRef::default(), state.is_set());
    let focused = title_field.clone();
    let set_afresh = send.reform(move |_| {
        dom::focus(&focused);
        Action::SetAfresh
    });
    let to_marks = link(
        if is_set { "button primary" } else { "button" },
        t!(homework::mark_the_codes),
        &paper.link_to(Marking::NAME),
    );
    let share = visit.share.reform(move |sharing| {
        sent.emit(Action::HandOut);
        Some(sharing)
    });
    html! {
        <div class="card stack handout">
            if is_set {
                <div class="row already-set">
                    <h2>{say(t!(homework::already_set, progress = &homework_list::progress(&state.book.roll(state.key()))))}</h2>
                    {to_marks.clone()}
                    if !matches!(paper, AnyPaper::Ticket(_)) {
                        <Button action="set-afresh" label={t!(homework::set_afresh)} single=true onclick={set_afresh} />
                    }
                </div>
            }
            {title::field(state, send, title_field)}
            <div class="row next-steps">
                <Button
                    class={(!is_set).then_some("primary")}
                    label={t!(homework::copy_and_enlarge)}
                    onclick={sending(&share, Sharing::new(state.link_to_share(), Invitation::to_homework(&paper)))}
                />
                {link("button", t!(homework::try_it), &state.link_to_share())}
                if !is_set { {to_marks} }
            </div>
            <Qr address={address.clone()} />
            {short_code(&state.link_to_share(), None)}
            if address.len() > address::LONGEST_SAFE_LINK {
                <div class="warning stack long-link">
                    <p>{say(t!(handout::long_link))}</p>
                    <Download
                        paper={paper.clone()}
                        handout={state.handout.clone()}
                        format={Format::Page}
                        on_save={sending(send, Action::HandOut)}
                    />
                </div>
            }
            <div oncopy={sending(send, Action::HandOut)}>
                {to_copy(t!(homework::link_for_pupils), "pupils-link", address)}
            </div>
            if address::is_local() { <Fold title={t!(handout::local)}>{local_warning()}</Fold> }
        </div>
    }
}

/// The two ways in which marks come back.
fn marking(state: &Homework, send: &Callback<Action>, visit: &Visit) -> Html {
    let (paper, handout) = (state.paper(), state.handout.clone());
    html! {
        <div class="card stack getting-marks">
            <Speech by={Character::Warden}><p>{say(t!(homework::pupils_answer))}</p></Speech>
            if visit.is_kept && paper.seed().is_none() { <p>{say(t!(homework::same_for_all))}</p> }
            <div class="row">
                <Download {paper} {handout} format={Format::Scorm} on_save={sending(send, Action::HandOut)} />
            </div>
            <Fold title={t!(homework::about_marks)}>
                <p>{say(t!(scorm::how))}</p>
                <p>{say(t!(homework::not_an_exam))}</p>
            </Fold>
        </div>
    }
}

fn recent_sets(state: &Homework) -> Html {
    const SHOWN: usize = 3;
    let sets = state.earlier_sets();
    let entry = |set: &&RecentSet| {
        html! {
            <div>
                <a class="own-words" href={format!("#{}", set.paper.link_to(Homework::NAME))}>
                    {quote(&homework_list::title(&state.book, set))}
                </a>
                <p class="note">{say(described(set))}</p>
            </div>
        }
    };
    let (latest, older) = sets.split_at(sets.len().min(SHOWN));
    html! {
        if !sets.is_empty() {
            <div class="card stack recent">
                <h2>{say(t!(homework::recent))}</h2>
                <div class="stack">{for latest.iter().map(entry)}</div>
                if !older.is_empty() {
                    <Fold title={t!(homework::older)}>
                        <div class="stack">{for older.iter().map(entry)}</div>
                    </Fold>
                }
            </div>
        }
    }
}

fn described(set: &RecentSet) -> String {
    let described =
        t!(homework::own_summary, title = &homework_list::date(set), count = set.paper.id().count());
    if set.stage > Stage::LookedAt { described } else { t!(homework::only_shown, homework = &described) }
}
