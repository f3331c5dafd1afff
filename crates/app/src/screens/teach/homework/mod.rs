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
        controls::{Button, fold, link, sending},
        fields::to_copy,
        paper_form::paper_form,
        prose::{quote, quoting_heading, say, steps},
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
        html! {
            <Download paper={paper.clone()} {format} on_save={send.reform(|()| Action::HandOut)} />
        }
    };
    let not_kept =
        if matches!(paper, AnyPaper::Own(_)) { t!(handout::own_not_kept) } else { t!(handout::not_kept) };
    let handout = html! {
        <div class="card stack handout">
            {quoting_heading(&questions::name_of(&paper))}
            {qr_code(&address)}
            {local_warning()}
            if address.len() > address::LONGEST_SAFE_LINK {
                <div class="warning stack long-link">
                    <p>{say(t!(handout::long_link))}</p>
                    {download(Format::Page)}
                </div>
            }
            <div oncopy={send.reform(|_| Action::HandOut)}>
                {to_copy(t!(homework::link_for_pupils), "link", address.clone())}
            </div>
            <div class="row">
                <Button class="primary" onclick={sending(&hand_out, Sharing::homework(&paper))}>
                    {say(t!(homework::copy_and_enlarge))}
                </Button>
            </div>
        </div>
    };
    html! {
        <div class="page beside">
            <div class="stack">
                <div class="row"><h1>{say(t!(homework::set_name))}</h1><UndoRedo /></div>
                if !visit.is_kept { <p class="warning">{say(not_kept)}</p> }
                {match paper.seeded() {
                    Some(seeded) => paper_form(&seeded, &send.reform(Action::Paper)),
                    None => html! {
                        <div class="card stack">
                            if visit.is_kept { <p>{say(t!(homework::same_for_all))}</p> }
                            {link("bridge", t!(homework::back_to_set), "show=set")}
                        </div>
                    },
                }}
                <div class="card stack">
                    {steps(
                        [
                            t!(homework::give_the_link),
                            t!(homework::pupils_answer),
                            t!(homework::paste_the_codes),
                        ]
                        .map(String::from)
                        .into(),
                    )}
                    <div class="row">
                        {link("button", t!(homework::try_it), &for_pupils)}
                        {link("button", t!(homework::mark_the_codes), &paper.link_to(Marking::NAME))}
                    </div>
                    <p class="note">{say(t!(homework::not_an_exam))}</p>
                </div>
                {recent_sets(&state.earlier_sets())}
            </div>
            <div class="stack">
                {handout}
                <div class="card stack">
                    <h2>{say(t!(scorm::heading))}</h2>
                    <p>{say(t!(scorm::how))}</p>
                    {download(Format::Scorm)}
                </div>
            </div>
        </div>
    }
}

fn recent_sets(sets: &[&RecentSet]) -> Html {
    const SHOWN: usize = 3;
    let entry = |set: &&RecentSet| {
        html! {
            <div>
                <a class="own-words" href={format!("#{}", set.paper.link_to(Homework::NAME))}>
                    {quote(&questions::name_of(&set.paper))}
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
                    {fold(t!(homework::older), html!(<div class="stack">{for older.iter().map(entry)}</div>))}
                }
            </div>
        }
    }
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
