//! Setting homework.

mod package;

use std::rc::Rc;

use parity_activities::{
    material::any_paper::AnyPaper,
    model::{Activity, Named},
    questions::Topic,
    teach::{
        homework::{
            Action, Homework,
            recent::{RecentSet, Stage},
        },
        marking::Marking,
    },
};
use yew::prelude::*;

use self::package::{Download, Format};
use crate::{
    platform::address,
    screens::{Invitation, ScreenView, Sharing, Visit},
    widgets::{
        controls::{button, fold, link, row},
        fields::to_copy,
        paper_form::paper_form,
        prose::{block, heading, paragraph, quote, quoting_heading, steps, title, when},
        qr::{local_warning, qr_code},
        undo::UndoRedo,
    },
    words::{language::readers_locale, questions, t},
};

impl ScreenView for Homework {
    fn name() -> &'static str {
        t!(homework::set_name)
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation::to_homework(&self.paper()))
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        view(self, send, visit)
    }
}

fn view(state: &Homework, send: &Callback<Action>, visit: &Visit) -> Html {
    let paper = state.paper();
    let for_pupils = state.link_to_share();
    let sent = send.clone();
    let hand_out = visit.share.reform(move |sharing| {
        sent.emit(Action::HandOut);
        Some(sharing)
    });
    let address = address::shareable(&for_pupils);
    let download = |format: Format| {
        html! { <Download paper={paper.clone()} {format} on_save={send.reform(|()| Action::HandOut)} /> }
    };
    let not_kept =
        if matches!(paper, AnyPaper::Own(_)) { t!(handout::own_not_kept) } else { t!(handout::not_kept) };
    let handout = block(
        "card stack handout",
        [
            quoting_heading(&questions::name_of(&paper)),
            qr_code(&address),
            local_warning(),
            when(address.len() > address::LONGEST_SAFE_LINK, || {
                block(
                    "warning stack long-link",
                    [paragraph("", t!(handout::long_link)), download(Format::Page)],
                )
            }),
            html! {
                <div oncopy={send.reform(|_| Action::HandOut)}>
                    {to_copy(t!(homework::link_for_pupils), "link", address.clone())}
                </div>
            },
            row([button(t!(homework::copy_and_enlarge), &hand_out, Sharing::homework(&paper))
                .primary()
                .html()]),
        ],
    );
    let package = block(
        "card stack",
        [heading(t!(scorm::heading)), paragraph("", t!(scorm::how)), download(Format::Scorm)],
    );
    block(
        "page beside",
        [
            block(
                "stack",
                [
                    row([title(t!(homework::set_name)), html!(<UndoRedo />)]),
                    when(!visit.is_kept, || paragraph("warning", not_kept)),
                    match paper.seeded() {
                        Some(seeded) => paper_form(&seeded, &send.reform(Action::Paper)),
                        None => block(
                            "card stack",
                            [
                                when(visit.is_kept, || paragraph("", t!(homework::same_for_all))),
                                link("bridge", t!(homework::back_to_set), "show=set"),
                            ],
                        ),
                    },
                    block(
                        "card stack",
                        [
                            steps(
                                [
                                    t!(homework::give_the_link),
                                    t!(homework::pupils_answer),
                                    t!(homework::paste_the_codes),
                                ]
                                .map(String::from)
                                .into(),
                            ),
                            row([
                                link("button", t!(homework::try_it), &for_pupils),
                                link("button", t!(homework::mark_the_codes), &paper.link_to(Marking::NAME)),
                            ]),
                            paragraph("note", t!(homework::not_an_exam)),
                        ],
                    ),
                    recent_sets(&state.earlier_sets()),
                ],
            ),
            block("stack", [handout, package]),
        ],
    )
}

fn recent_sets(sets: &[&RecentSet]) -> Html {
    const SHOWN: usize = 3;
    let entry = |set: &&RecentSet| {
        let name = html! { <a class="own-words" href={format!("#{}", set.paper.link_to(Homework::NAME))}>{quote(&questions::name_of(&set.paper))}</a> };
        block("", [name, paragraph("note", described(set))])
    };
    let (latest, older) = sets.split_at(sets.len().min(SHOWN));
    let older =
        when(!older.is_empty(), || fold(t!(homework::older), block("stack", older.iter().map(entry))));
    when(!sets.is_empty(), || {
        block(
            "card stack recent",
            [heading(t!(homework::recent)), block("stack", latest.iter().map(entry)), older],
        )
    })
}

fn described(set: &RecentSet) -> String {
    let (date, mut asked) = (&readers_locale().date(&set.made), set.paper.plan());
    asked.dedup();
    let topics: &Vec<String> = &asked.iter().map(|&topic| questions::topic(topic).into()).collect();
    let described = if asked.len() == Topic::ALL.len() {
        t!(homework::recent_set_of_all, date)
    } else {
        t!(homework::recent_set, date, topics)
    };
    if set.stage > Stage::LookedAt { described } else { t!(homework::only_shown, set = &described) }
}
