mod chart;
mod set_up;
mod words;

use parity_activities::{
    games::pattern::{Action, Check, MOST_PILES, Pattern},
    model::link::Shown,
};
use yew::prelude::*;

use self::set_up::SetUp;
use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::mosaic,
        cast::Character,
        controls::{Button, check_button, link, next_button, sending, switch, switch_by_index},
        prose::alert,
        puzzle::{Actions, tools_with_answers},
        scene::Scene,
    },
    words::{piles, sentences, t},
};

impl PuzzleView for Pattern {
    fn name() -> &'static str {
        t!(pattern::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Games,
            youngest: 11,
            minutes: 20,
            about: t!(pattern::about),
            picture: mosaic("0100/1000/0001/00x0"),
        })
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        Scene {
            class: if self.piles == 1 { "pattern one-pile" } else { "pattern" },
            headline: t!(pattern::headline).into(),
            sentence: sentences(&[
                &piles::allowed(&self.limit),
                piles::ending(&self.limit, self.rule),
                t!(pattern::for_the_mover),
            ]),
            news: words::reply(self).text,
            play: html! {
                <>
                    if self.reveal == Shown::None { {brush(self, send)} }
                    {chart::view(self, send)}
                    {tools_with_answers(send, self.reveal, Action::Reveal)}
                </>
            },
            panel: panel(self, send),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let largest = self.position_at(0, self.marks(0).len() - 1);
        let set_piles = send.reform(|index| Action::Piles(index + 1));
        html! {
            <>
                <div class="row">
                    {switch_by_index(t!(pattern::piles), &["1", "2", "3"], self.piles - 1, &set_piles)}
                    <SetUp limit={self.limit.clone()} rule={self.rule} {largest} {send} />
                </div>
                {alert(self.is_refused.then_some(t!(takes::unsolved)))}
            </>
        }
    }
}

fn brush(state: &Pattern, send: &Callback<Action>) -> Html {
    let labels = [t!(pattern::a_loss), t!(pattern::a_win)];
    switch(t!(pattern::colour_as), &labels, state.brush, send, Action::Brush)
}

fn panel(state: &Pattern, send: &Callback<Action>) -> Html {
    let summary = state.losing_thirds();
    let tested = state.is_checked.then(|| state.check().wrong_cell()).flatten().or(state.claim);
    html! {
        <>
            if summary.is_none() { {buttons(state, send)} }
            {words::reply(state).html(Character::Flipper)}
            if let Some(target) = tested.and_then(|cell| state.link_to_test(cell)) {
                {link("bridge", t!(pattern::test_it), &target)}
            }
            if state.piles == MOST_PILES { {chart::sheets(state, send)} }
            {summary.as_deref().map(chart::summary).unwrap_or_default()}
        </>
    }
}

fn buttons(state: &Pattern, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All || state.is_checked && state.check() == Check::Finished {
        let label = [t!(pattern::try_two), t!(pattern::try_three), t!(pattern::next_grid)][state.piles - 1];
        return html!(<Actions>{next_button(label, sending(send, Action::Next))}</Actions>);
    }
    html! {
        <Actions question="pattern">
            {check_button(t!(questions::check), sending(send, Action::Check))}
            <Button
                label={t!(pattern::rest_are_wins)}
                single=true
                onclick={sending(send, Action::FillWins)}
            />
        </Actions>
    }
}
