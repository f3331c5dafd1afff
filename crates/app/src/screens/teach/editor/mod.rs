//! The teacher's own set: its steps, what can be added, and the three ways to use it.

mod adding;
mod paper;
mod steps;
mod wording;

use std::rc::Rc;

use parity_activities::{
    material::set::{LONGEST_FILE, MOST_STEPS, Set},
    model::Activity,
    session::Screen,
    teach::{
        editor::{Action, Editor, Field, Refusal, SavedSet, saved::Damaged},
        homework::Homework,
        lesson::Lesson,
        worksheet::Worksheet,
    },
};
use web_sys::Element;
use yew::prelude::*;

use super::other_tabs::OtherTabs;
use crate::{
    platform::{address, files},
    screens::{Invitation, ScreenView, Sharing, Visit},
    widgets::{
        announcer::Announcer,
        controls::{Button, Fold, download, link, sending},
        fields::{Entry, entry},
        files::{FileField, long_link_warning, save_set},
        prose::{alert, quote, say},
        undo::UndoRedo,
    },
    words::{refusals, sentences, t},
};

impl ScreenView for Editor {
    const TAB: Option<Screen> = Some(Screen::Teachers);

    fn name() -> &'static str {
        t!(set::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (set, is_choosing) = (self.set(), self.is_choosing());
        let type_title = send.reform(|typed| Action::Type(Field::Title, typed));
        let refusal = self.refusal.map(refusal);
        html! {
            <div class={classes!("page", "own-set", is_choosing.then_some("choosing"))}>
                <div class="stack">
                    <div class="row own-title">
                        <h1>{say(t!(set::name))}</h1>
                        if !is_choosing {
                            {entry(Entry::Text, t!(set::title), "title", wording::shown(self, Field::Title, &set.title, &paper::our_title(set)), type_title, Callback::noop())}
                        }
                        <UndoRedo />
                    </div>
                    <OtherTabs dispatch={&visit.dispatch}>
                        {alert(refusal.as_deref())}
                        if self.deleted_elsewhere.is_some() { {deleted_elsewhere(send)} }
                    </OtherTabs>
                    if !visit.is_kept { <p class="warning">{say(t!(set::not_kept))}</p> }
                    if let Some(source) = self.waiting.as_ref() { {adding::waiting(source, send, visit)} }
                    if !set.items.is_empty() {
                        {steps::list(self, send, visit)}
                    } else if is_choosing {
                        {adding::our_lessons(send)}
                    } else if self.waiting.is_none() {
                        {adding::no_steps()}
                    }
                </div>
                if !set.items.is_empty() { {uses(self, visit)} }
                <div class="stack">
                    if !self.unsaved.is_empty() { {unsaved(self, send)} }
                    if !is_choosing { <adding::Sources {send} /> }
                    {saved_sets(self, visit, send)}
                    for set in &self.damaged { {damaged(set, send)} }
                </div>
                <Announcer text={t!(set::counted, count = set.items.len(), limit = MOST_STEPS)} />
            </div>
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(set::invitation), opens: t!(set::invitation_opens) })
    }
}

fn deleted_elsewhere(send: &Callback<Action>) -> Html {
    html! {
        <div class="warning row" role="alert">
            <p>{say(t!(set::deleted_elsewhere))}</p>
            <Button label={t!(set::bring_back)} onclick={sending(send, Action::BringBack)} />
        </div>
    }
}

fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Full => t!(set::too_many_steps, limit = MOST_STEPS),
        Refusal::TooLong(limit) => t!(set::too_long, limit),
        Refusal::ChangedElsewhere => t!(set::changed_elsewhere).into(),
        Refusal::File(error) => sentences(&[&refusals::set(error), t!(set::unchanged)]),
    }
}

/// Where the lesson has written answers, the letters start on, so that a clicker alone reaches them.
fn link_to_present(set: &Set) -> String {
    let has_letters = set.items.iter().any(|item| item.is_copy || !item.lettered().is_empty());
    set.for_pupils().link_to(Lesson::NAME) + if has_letters { "&choices=yes" } else { "" }
}

fn uses(editor: &Editor, visit: &Visit) -> Html {
    let (set, shared) = (editor.set(), editor.link_to_share());
    let (homework, printed) = (paper::titled(set).for_homework(), paper::for_paper(set));
    let sharing = Sharing::new(shared.clone(), Invitation::to_same_screen());
    let present = if editor.waiting.is_none() { "button primary" } else { "button" };
    html! {
        <div class="card stack uses">
            {link(present, t!(set::present), &link_to_present(set))}
            if printed.items.is_empty() {
                <p class="note">{say(t!(set::needs_a_question))}</p>
            } else {
                <div class="row">
                    {link("button", t!(set::print), &printed.link_to(Worksheet::NAME))}
                    if !homework.items.is_empty() {
                        {link("button", t!(set::homework), &homework.link_to(Homework::NAME))}
                    }
                </div>
            }
            <Button class="quiet" label={t!(set::share_link)} onclick={sending(&visit.share, Some(sharing))} />
            {long_link_warning(&address::shareable(&shared), set)}
        </div>
    }
}

fn switch_button(other: &SavedSet, send: &Callback<Action>) -> Html {
    let (id, title) = (other.id, &listed_title(&other.set));
    let label = quote(&t!(set::listed, title, count = other.set.items.len()));
    html!(<Button single=true onclick={send.reform(move |_| Action::Switch(id))}>{label}</Button>)
}

fn unsaved(editor: &Editor, send: &Callback<Action>) -> Html {
    html! {
        <div class="card stack unsaved">
            <h2>{say(t!(set::unsaved))}</h2>
            <p class="warning">{say(t!(set::unsaved_advice))}</p>
            <div class="stack shelf">
                <>{for editor.unsaved.iter().map(|draft| switch_button(&draft.saved, send))}</>
            </div>
        </div>
    }
}

fn damaged(set: &Damaged, send: &Callback<Action>) -> Html {
    let remains = files::address_of("text/plain", &set.text());
    html! {
        <div class="card stack damaged-set">
            <p class="warning">{say(t!(set::damaged))}</p>
            <div class="row">{download(t!(set::save_remains), "parity-lab-damaged-set.txt", remains)}</div>
            {discard(true, sending(send, Action::DiscardDamaged(set.clone())))}
        </div>
    }
}

fn saved_sets(editor: &Editor, visit: &Visit, send: &Callback<Action>) -> Html {
    let content = html! {
        <>
            <div class="stack shelf">{for editor.others.iter().map(|other| switch_button(other, send))}</div>
            if !editor.is_choosing() {
                // The key closes it again for another set.
                <div class="row" key={editor.open.id}>
                    <Button label={t!(set::new_set)} onclick={sending(send, Action::NewSet)} />
                    if !editor.set().items.is_empty() { {save_set(editor.set())} }
                    {discard(false, sending(send, Action::Discard))}
                </div>
            }
            <FileField
                title={t!(set::open_file)}
                most_bytes={LONGEST_FILE}
                objection={|text: String| Set::read_whole(&text).err().map(refusals::set)}
                open={send.reform(Action::OpenFile)}
            />
        </>
    };
    html!(<OnDevice is_choosing={editor.is_choosing()} is_kept={visit.is_kept}>{content}</OnDevice>)
}

#[derive(Properties, PartialEq)]
struct OnDeviceProps {
    is_choosing: bool,
    is_kept: bool,
    children: Html,
}

/// It is folded away while a lesson is being edited, unless that lesson must be saved as a file.
#[component]
fn OnDevice(&OnDeviceProps { is_choosing, is_kept, ref children }: &OnDeviceProps) -> Html {
    let fold = use_node_ref();
    let opened = fold.clone();
    // A program can choose a file while this is closed, and a refusal must then be seen.
    let onchange = move |_| drop(opened.cast::<Element>().map(|fold| fold.set_attribute("open", "")));
    let title = if is_choosing { t!(set::on_this_device) } else { t!(set::files_and_others) };
    html! {
        <details class="card fold on-device" ref={fold} open={is_choosing || !is_kept} {onchange}>
            <summary>{say(title)}</summary>
            <div class="stack">{children.clone()}</div>
        </details>
    }
}

fn listed_title(set: &Set) -> String {
    Some(paper::titled(set).title)
        .filter(|title| !title.is_empty())
        .unwrap_or_else(|| t!(set::untitled).into())
}

/// It takes two presses, since Undo lasts only as long as the tab's memory.
fn discard(single: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <Fold title={t!(set::discard)}>
            <div class="stack">
                <p class="note">{say(t!(set::discard_warning))}</p>
                <div class="row"><Button label={t!(set::discard_for_good)} {single} {onclick} /></div>
            </div>
        </Fold>
    }
}
