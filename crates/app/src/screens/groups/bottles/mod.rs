mod picture;
mod words;

use parity_activities::{
    groups::bottles::{Action, BOTTLE_COUNTS, Bottles, Part},
    model::link::Shown,
};
use parity_core::bottles::strips_for;
use yew::prelude::*;

use crate::{
    screens::{Card, Idea, puzzle_view::PuzzleView},
    widgets::{
        cast::Character,
        controls::{Button, sending, switch},
        fields::{Entry, entry, select_by_index},
        prose::{alert, say, value},
        puzzle::{tools, ways_on},
        scene::Scene,
    },
    words::{quoted, t},
};

impl PuzzleView for Bottles {
    const IDEA: Idea = Idea::Groups;

    fn name() -> &'static str {
        t!(bottles::name)
    }

    fn card() -> Card {
        Card { about: t!(bottles::about), picture: picture::bottle() }
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (reply, is_plan) = (words::reply(self), self.part == Part::Plan);
        let refusal = self
            .is_refused
            .then(|| t!(bottles::not_a_bottle, found = &quoted(&self.typed), last = self.count - 1));
        Scene {
            class: "bits-stage",
            headline: words::headline(self),
            sentence: if is_plan {
                t!(bottles::plan_rule).into()
            } else {
                t!(bottles::read_rule, last = self.count - 1)
            },
            news: reply.text.clone(),
            play: html! {
                <>
                    {picture::view(self, send)}
                    {tools(send, Some(self.reveal), Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    if is_plan {
                        {planning(self, send)}
                    } else {
                        {reading(self, send)}
                    }
                    {alert(refusal.as_deref())}
                    {reply.html(Character::Flipper)}
                    if self.reveal == Shown::All { {working(self)} }
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        html! {
            <div class="row">
                {switch(t!(block::part), &[t!(bottles::plan), t!(bottles::read)], self.part, send, Action::Part)}
                if self.part == Part::Read { {cellar(self.count, send)} }
            </div>
        }
    }
}

fn planning(state: &Bottles, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All || state.is_checked && state.confused().is_none() {
        return ways_on(
            None,
            vec![html! {
                <Button
                    class="primary"
                    action="next"
                    single=true
                    onclick={sending(send, Action::Poison(BOTTLE_COUNTS[0]))}
                >
                    {say(t!(bottles::poison_one))}
                </Button>
            }],
        );
    }
    ways_on(
        Some("bottles"),
        vec![html! {
            <Button class="primary" action="check" single=true onclick={sending(send, Action::Check)}>
                {say(t!(bottles::test))}
            </Button>
        }],
    )
}

fn reading(state: &Bottles, send: &Callback<Action>) -> Html {
    if state.is_found() {
        let (label, count) = match BOTTLE_COUNTS.into_iter().find(|&count| count > state.count) {
            Some(count) => (t!(bottles::try_with, count), count),
            None => (t!(bottles::poison_another).into(), state.count),
        };
        return ways_on(
            None,
            vec![html! {
                <Button
                    class="primary"
                    action="next"
                    single=true
                    onclick={sending(send, Action::Poison(count))}
                >
                    {say(label)}
                </Button>
            }],
        );
    }
    let field = entry(
        Entry::Digits,
        t!(bottles::bottle),
        "answer",
        &state.typed,
        send.reform(Action::Type),
        send.reform(|()| Action::Check),
    );
    ways_on(
        Some("bottles"),
        vec![
            field,
            html! {
                <Button class="primary" action="check" single=true onclick={sending(send, Action::Check)}>
                    {say(t!(questions::check))}
                </Button>
            },
        ],
    )
}

fn cellar(count: u16, send: &Callback<Action>) -> Html {
    let mut counts = BOTTLE_COUNTS.to_vec();
    let chosen = counts.partition_point(|&usual| usual < count);
    if !counts.contains(&count) {
        counts.insert(chosen, count);
    }
    let labels: Vec<String> = counts.iter().map(u16::to_string).collect();
    select_by_index(
        t!(bottles::bottles),
        None,
        &labels,
        chosen,
        &send.reform(move |index: usize| Action::Poison(counts[index])),
    )
}

fn working(state: &Bottles) -> Html {
    let count = if state.part == Part::Plan { BOTTLE_COUNTS[0] } else { state.count };
    let strips = strips_for(count).count();
    html! {
        <div class="card stack">
            <div class="row">{say(t!(bottles::strips_needed))}{value("strips", strips)}</div>
            <p class="note">{say(t!(bottles::why_so_many, strips, patterns = 1u16 << strips, count))}</p>
        </div>
    }
}
