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
        controls::{Button, link, sending, switch, switch_by_index},
        prose::{alert, say},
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
        let counts = switch_by_index(
            t!(pattern::piles),
            &["1", "2", "3"],
            self.piles - 1,
            &send.reform(|index| Action::Piles(index + 1)),
        );
        html! {
            <>
                <div class="row">
                    {counts}
                    <SetUp limit={self.limit.clone()} rule={self.rule} {largest} send={send.clone()} />
                </div>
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
            if summary.is_none() { {buttons(state, send)} }
            {words::reply(state).html(Character::Flipper)}
            {test}
            if state.piles == MOST_PILES { {chart::sheets(state, send)} }
            {summary.as_deref().map(chart::summary)}
        </>
    }
}

fn buttons(state: &Pattern, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All || state.is_checked && state.check() == Check::Finished {
        let label = [t!(pattern::try_two), t!(pattern::try_three), t!(pattern::next_grid)][state.piles - 1];
        return ways_on(
            None,
            vec![html! {
                <Button class="primary" action="next" single=true onclick={sending(send, Action::Next)}>
                    {say(label)}
                </Button>
            }],
        );
    }
    ways_on(
        Some("pattern"),
        vec![
            html! {
                <Button class="primary" action="check" single=true onclick={sending(send, Action::Check)}>
                    {say(t!(questions::check))}
                </Button>
            },
            html! {
                <Button single=true onclick={sending(send, Action::FillWins)}>
                    {say(t!(pattern::rest_are_wins))}
                </Button>
            },
        ],
    )
}
