mod picture;
mod words;

use parity_activities::{
    groups::bottles::{Action, BOTTLE_COUNTS, Bottles, Part},
    model::link::Shown,
};
use parity_core::bottles::strips_for;
use yew::prelude::*;

use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        cast::Character,
        controls::{Button, check_button, next_button, sending, switch},
        fields::{Entry, entry, select_by_index},
        menu::PopUpMenu,
        prose::{alert, say, value},
        puzzle::{Actions, tools},
        scene::{Scene, Shape},
    },
    words::{quoted, t},
};

impl PuzzleView for Bottles {
    fn name() -> &'static str {
        t!(bottles::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Groups,
            youngest: 12,
            minutes: 15,
            about: t!(bottles::about),
            picture: picture::bottle(),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let (reply, is_plan) = (words::reply(self), self.part == Part::Plan);
        let refusal = self
            .is_refused
            .then(|| t!(bottles::not_a_bottle, found = &quoted(&self.typed), last = self.count - 1));
        Scene {
            shape: Shape::Wide,
            class: "bottles",
            headline: words::headline(self),
            sentence: words::sentence(self),
            news: reply.text.clone(),
            play: html! {
                <>
                    {picture::view(self, send)}
                    if self.reveal == Shown::All { {working(self)} }
                </>
            },
            panel: html! {
                <>
                    if refusal.is_none() { {reply.html(Character::Flipper)} }
                    {alert(refusal.as_deref())}
                    {if is_plan { planning(self, send) } else { reading(self, send) }}
                </>
            },
            tools: tools(send, Some(self.reveal), Action::Reveal),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let parts = [t!(bottles::plan), t!(bottles::read)];
        html! {
            <PopUpMenu label={t!(common::set_up)}>
                {switch(t!(bottles::part), &parts, self.part, send, Action::Part)}
                if self.part == Part::Read { {bottles_select(self.count, send)} }
            </PopUpMenu>
        }
    }
}

fn planning(state: &Bottles, send: &Callback<Action>) -> Html {
    html! {
        if state.reveal == Shown::All || state.is_checked && state.confused().is_none() {
            <Actions>
                {next_button(t!(bottles::poison_one), sending(send, Action::Poison(BOTTLE_COUNTS[0])))}
            </Actions>
        } else {
            <Actions question="bottles">
                {check_button(t!(bottles::test), sending(send, Action::Check))}
            </Actions>
        }
    }
}

fn reading(state: &Bottles, send: &Callback<Action>) -> Html {
    if state.is_found() {
        let (label, count) = match BOTTLE_COUNTS.into_iter().find(|&count| count > state.count) {
            Some(count) => (t!(bottles::try_with, count), count),
            None => (t!(bottles::poison_another).into(), state.count),
        };
        return html!(<Actions>{next_button(label, sending(send, Action::Poison(count)))}</Actions>);
    }
    // Where the bottles can be tapped, typing is the second way to answer.
    let is_only_way = state.count > picture::MOST_DRAWN;
    let title = if is_only_way { t!(bottles::bottle) } else { t!(bottles::or_type) };
    let (on_input, on_enter) = (send.reform(Action::Type), sending(send, Action::Check));
    html! {
        <Actions question="bottles">
            {entry(Entry::Digits, title, "answer", &state.typed, on_input, on_enter)}
            <Button
                class={if is_only_way { "primary" } else { "quiet" }}
                action="check"
                label={t!(questions::check)}
                single=true
                onclick={sending(send, Action::Check)}
            />
        </Actions>
    }
}

fn bottles_select(count: u16, send: &Callback<Action>) -> Html {
    let mut counts = BOTTLE_COUNTS.to_vec();
    let chosen = counts.partition_point(|&usual| usual < count);
    if !counts.contains(&count) {
        counts.insert(chosen, count);
    }
    let labels: Vec<String> = counts.iter().map(u16::to_string).collect();
    let choose = send.reform(move |index: usize| Action::Poison(counts[index]));
    select_by_index(t!(bottles::bottles), None, &labels, chosen, &choose)
}

fn working(state: &Bottles) -> Html {
    let count = if state.part == Part::Plan { BOTTLE_COUNTS[0] } else { state.count };
    let strips = strips_for(count).count();
    html! {
        <p class="strips-needed">
            {say(t!(bottles::strips_needed))}
            {value("strips", strips)}
            {say(t!(bottles::why_so_many, strips, patterns = 1u16 << strips, count))}
        </p>
    }
}
