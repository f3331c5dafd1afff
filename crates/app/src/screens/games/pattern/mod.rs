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
    screens::{Card, Idea, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::mosaic,
        cast::Character,
        controls::{button, link, row, switch, switch_by_index},
        prose::{alert, when},
        puzzle::{tools_with_answers, ways_on},
        scene::Scene,
    },
    words::{piles, sentences, t},
};

impl PuzzleView for Pattern {
    const IDEA: Idea = Idea::Games;

    fn name() -> &'static str {
        t!(pattern::name)
    }

    fn card() -> Card {
        Card { about: t!(pattern::about), picture: mosaic("0100/1000/0001/00x0") }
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
                    {when(self.reveal == Shown::None, || brush(self, send))}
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
        let counts = switch_by_index(
            t!(pattern::piles),
            &["1", "2", "3"],
            self.piles - 1,
            &send.reform(|index| Action::Piles(index + 1)),
        );
        html! {
            <>
                {row([counts, html!(<SetUp limit={self.limit.clone()} rule={self.rule} {largest} send={send.clone()} />)])}
                {alert(self.is_refused.then_some(t!(takes::unsolved)))}
            </>
        }
    }
}

fn brush(state: &Pattern, send: &Callback<Action>) -> Html {
    switch(
        t!(pattern::colour_as),
        &[t!(pattern::a_loss), t!(pattern::a_win)],
        state.brush,
        send,
        Action::Brush,
    )
}

fn panel(state: &Pattern, send: &Callback<Action>) -> Html {
    let summary = state.losing_thirds();
    let tested = state.is_checked.then(|| state.check().wrong_cell()).flatten().or(state.claim);
    let test = tested
        .and_then(|cell| state.link_to_test(cell))
        .map(|target| link("bridge", t!(pattern::test_it), &target));
    html! {
        <>
            {when(summary.is_none(), || buttons(state, send))}
            {words::reply(state).html(Character::Flipper)}
            {test}
            {when(state.piles == MOST_PILES, || chart::sheets(state, send))}
            {summary.as_deref().map(chart::summary)}
        </>
    }
}

fn buttons(state: &Pattern, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All || state.is_checked && state.check() == Check::Finished {
        let label = [t!(pattern::try_two), t!(pattern::try_three), t!(pattern::next_grid)][state.piles - 1];
        return ways_on(
            None,
            vec![button(label, send, Action::Next).primary().action("next").single().html()],
        );
    }
    ways_on(
        Some("pattern"),
        vec![
            button(t!(questions::check), send, Action::Check).primary().action("check").single().html(),
            button(t!(pattern::rest_are_wins), send, Action::FillWins).single().html(),
        ],
    )
}
