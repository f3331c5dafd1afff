//! The teacher's own set: its steps, what can be added, and the three ways to use it.

mod adding;
mod steps;

use std::rc::Rc;

use parity_activities::{
    material::set::{LONGEST_FILE, MOST_STEPS, Set, Source},
    model::{Activity, text_file::Needs},
    teach::{
        editor::{Action, Editor, Field, Refusal, SavedSet, saved::Damaged},
        homework::Homework,
        lesson::Lesson,
        worksheet::Worksheet,
    },
};
use yew::prelude::*;

use crate::{
    platform::{address, files},
    screens::{Invitation, ScreenView, Sharing, Visit, teach::lesson::lesson_name},
    widgets::{
        announcer::announcement,
        controls::{Button, button, download, fold, link, row},
        fields::{Entry, entry},
        files::{FileField, long_link_warning, save_set},
        prose::{alert, block, heading, paragraph, quote, title, when},
        undo::UndoRedo,
    },
    words::{refusals, sentences, t},
};

impl ScreenView for Editor {
    fn name() -> &'static str {
        t!(set::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let set = self.set();
        let name = entry(
            Entry::Text,
            t!(set::title),
            "title",
            &set.title,
            send.reform(|typed| Action::Type(Field::Title, typed)),
            Callback::noop(),
        );
        let refusal = self.refusal.map(refusal);
        let making = [
            row([title(t!(set::name)), html!(<UndoRedo />)]),
            self.waiting.as_ref().map(|source| adding::waiting(source, send, visit)).unwrap_or_default(),
            name,
            when(!visit.is_kept, || paragraph("warning", t!(set::not_kept))),
            steps::list(self, send, visit),
            alert(refusal.as_deref()),
            html! { <adding::Sources send={send.clone()} /> },
        ];
        let using = [
            when(!set.items.is_empty(), || uses(self, visit)),
            when(!self.unsaved.is_empty(), || unsaved(self, send)),
            shelf(self, send),
            self.damaged.iter().map(|set| damaged(set, send)).collect(),
        ];
        block(
            "page own-set",
            [
                block("stack", making),
                block("stack", using),
                announcement(t!(set::counted, count = set.items.len(), limit = MOST_STEPS)),
            ],
        )
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(set::invitation), opens: t!(set::invitation_opens) })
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

fn uses(editor: &Editor, visit: &Visit) -> Html {
    let (set, shared) = (editor.set(), editor.link_to_share());
    let homework = set.for_homework();
    let for_pupils = [
        link("button", t!(set::print), &set.for_paper().link_to(Worksheet::NAME)),
        link("button", t!(set::homework), &homework.link_to(Homework::NAME)),
    ];
    block(
        "card stack",
        [
            heading(t!(set::use_it)),
            row([link("button primary", t!(set::present), &set.for_pupils().link_to(Lesson::NAME))]
                .into_iter()
                .chain(for_pupils.into_iter().filter(|_| !homework.items.is_empty()))),
            paragraph("note", t!(set::questions_in_it, count = homework.items.len())),
            heading(t!(set::pass_it_on)),
            row([
                button(
                    t!(set::share_link),
                    &visit.share,
                    Some(Sharing::new(shared.clone(), Invitation::to_same_screen())),
                )
                .html(),
                save_set(set),
            ]),
            long_link_warning(&address::shareable(&shared), set),
        ],
    )
}

fn switch_button(other: &SavedSet, send: &Callback<Action>) -> Html {
    let (id, title) = (other.id, &listed_title(&other.set));
    let label = quote(&t!(set::listed, title, count = other.set.items.len()));
    Button::new(label, send.reform(move |_| Action::Switch(id))).single().html()
}

fn unsaved(editor: &Editor, send: &Callback<Action>) -> Html {
    html! {
        <div class="card stack unsaved">
            {heading(t!(set::unsaved))}
            {paragraph("warning", t!(set::unsaved_advice))}
            {block("stack shelf", editor.unsaved.iter().map(|draft| switch_button(&draft.saved, send)))}
        </div>
    }
}

fn damaged(set: &Damaged, send: &Callback<Action>) -> Html {
    let remains = files::address_of("text/plain", &set.text());
    let discard = button(t!(set::discard_for_good), send, Action::DiscardDamaged(set.clone())).single();
    html! {
        <div class="card stack damaged-set">
            {paragraph("warning", t!(set::damaged))}
            {row([download(t!(set::save_remains), "parity-lab-damaged-set.txt", remains)])}
            {fold(t!(set::discard), block("stack", [paragraph("note", t!(set::discard_warning)), row([discard.html()])]))}
        </div>
    }
}

fn shelf(editor: &Editor, send: &Callback<Action>) -> Html {
    let has_any = *editor.set() != Set::default();
    block(
        "card stack",
        [
            heading(t!(set::on_this_device)),
            block("stack shelf", editor.others.iter().map(|other| switch_button(other, send))),
            row([button(t!(set::new_set), send, Action::NewSet).enabled(has_any).html()]),
            when(has_any, || deleting(editor, send)),
            html! {
                <FileField
                    title={t!(set::open_file)}
                    most_bytes={LONGEST_FILE}
                    needs={Needs::AllText}
                    objection={|text: String| Set::read_whole(&text).err().map(refusals::set)}
                    open={send.reform(Action::OpenFile)}
                />
            },
        ],
    )
}

/// A copy of one of our lessons goes by its name until it has a title.
fn listed_title(set: &Set) -> String {
    match set.items.first().map(|item| &item.source) {
        _ if !set.title.trim().is_empty() => set.title.clone(),
        Some(&Source::Step(lesson, _)) => lesson_name(lesson),
        _ => t!(set::untitled).into(),
    }
}

/// It takes two presses, since Undo lasts only as long as the tab's memory. The key folds it again for another set.
fn deleting(editor: &Editor, send: &Callback<Action>) -> Html {
    let confirm = [
        paragraph("note", t!(set::discard_warning)),
        row([button(t!(set::discard_for_good), send, Action::Discard).html()]),
    ];
    html! { <><div key={editor.open.id}>{fold(t!(set::discard), block("stack", confirm))}</div></> }
}
