mod chart;
mod grids;
mod set_up;
mod strip;
mod words;

use parity_activities::{
    games::pattern::{Action, Check, MOST_PILES, Pattern},
    model::link::Shown,
};
use yew::prelude::*;

use self::{chart::Chart, set_up::SetUp};
use crate::{
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::mosaic,
        cast::Speech,
        controls::{check_button, link, next_button, sending, switch, switch_by_index},
        game::markup::{block, button, paragraph},
        puzzle::{Actions, Reply, tools_with_answers},
        scene::{Scene, Shape},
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
        let (is_strip, reply) = (self.piles == 1, words::reply(self));
        let key = vec![brush(self, send), paragraph("axes", &words::axes(self))];
        Scene {
            shape: if is_strip { Shape::Wide } else { Shape::Square },
            class: if is_strip { "pattern one-pile" } else { "pattern" },
            headline: t!(pattern::headline).into(),
            sentence: sentences(&[
                &piles::allowed(&self.limit),
                piles::ending(&self.limit, self.rule),
                t!(pattern::for_the_mover),
            ]),
            play: html! {
                <div class="card pattern-chart">
                    {block("row chart-key", key)}
                    <Chart state={self.clone()} {send} />
                </div>
            },
            panel: panel(self, &reply, send),
            news: reply.text,
            tools: tools_with_answers(send, self.reveal, Action::Reveal),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        let largest = self.position_at(0, self.marks(0).len() - 1);
        let set_piles = send.reform(|index| Action::Piles(index + 1));
        html! {
            <>
                {switch_by_index(t!(pattern::piles), &["1", "2", "3"], self.piles - 1, &set_piles)}
                <SetUp limit={self.limit.clone()} rule={self.rule} {largest} is_refused={self.is_refused} {send} />
            </>
        }
    }
}

fn brush(state: &Pattern, send: &Callback<Action>) -> Html {
    if state.reveal == Shown::All {
        return Html::default();
    }
    let labels = [t!(pattern::a_loss), t!(pattern::a_win)];
    switch(t!(pattern::colour_as), &labels, state.brush, send, Action::Brush)
}

fn panel(state: &Pattern, reply: &Reply, send: &Callback<Action>) -> Html {
    let summary = state.losing_thirds();
    let test = state.wrong_cell().or(state.claim).and_then(|cell| state.link_to_test(cell));
    html! {
        <>
            if summary.is_none() { {buttons(state, send)} }
            <Speech is_right={reply.is_right}>
                {paragraph("", &reply.text)}
                if let Some(target) = test { {link("bridge", t!(pattern::test_it), &target)} }
            </Speech>
            if state.piles == 2 { {grids::chosen_piles(state)} }
            if state.piles == MOST_PILES { {grids::sheets(state, send)} }
            if let Some(summary) = summary { {grids::summary(&summary)} }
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
            {button("", t!(pattern::rest_are_wins), sending(send, Action::FillWins))}
        </Actions>
    }
}
