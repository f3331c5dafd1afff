mod names;
mod picture;
mod words;

use parity_activities::{
    codes::block::{Action, CardTrick, Stage},
    model::typed::bits,
    session::Screen,
};
use parity_core::block::{ParityBlock, Verdict};
use yew::prelude::*;

use crate::{
    screens::{Card, Idea, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::mosaic,
        cast::Character,
        controls::{button, row, switch, switch_by_index},
        editor::receipt,
        fields::select_by_index,
        prose::{block, paragraph, when},
        puzzle::{Typing, tools, ways_on},
        scene::Scene,
    },
    words::t,
};

impl PuzzleView for CardTrick {
    const HAS_FACES: bool = true;
    const IDEA: Idea = Idea::Errors;
    const NEXT: Option<Screen> = Some(Screen::Vote);

    fn name() -> &'static str {
        t!(block::name)
    }

    fn card() -> Card {
        Card { about: t!(block::about), picture: mosaic("1010/0x11/1100") }
    }

    fn scene(&self, send: &Callback<Action>) -> Scene {
        let reply = words::reply(self);
        let is_looking_away = self.stage == Stage::Turn && !picture::shows_checks(self);
        let verdict = match self.verdict() {
            Verdict::Intact => "intact",
            Verdict::OneError { .. } => "one-error",
            Verdict::SeveralErrors => "several-errors",
        };
        Scene {
            class: "bits-stage",
            headline: words::headline(self),
            sentence: words::sentence(self),
            news: reply.text.clone(),
            verdict: picture::shows_checks(self).then_some(verdict),
            play: html! { <>{picture::view(self, send)}{tools(send, (!self.has_earned_working()).then_some(self.reveal), Action::Reveal)}</> },
            panel: html! {
                <>
                    {buttons(self, send)}
                    {reply.html(if is_looking_away { Character::Blindfolded } else { Character::Guesser })}
                    {when(!self.block.checks_last_row(self.parity), || paragraph("note", t!(block::last_row_unchecked)))}
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        html! {
            <>
                {row([
                    parts(self, send),
                    switch(t!(common::show), &[t!(block::cards), t!(block::bytes)], self.view, send, Action::View),
                ])}
                {typing(self, send)}
                {self.loaded.as_ref().map(|titles| receipt(&words::loaded(self, titles)))}
            </>
        }
    }
}

fn buttons(state: &CardTrick, send: &Callback<Action>) -> Html {
    let finish = |label| button(label, send, Action::Finish(state.stage)).primary().single();
    let again = || button(t!(block::again), send, Action::Again).single().html();
    let answer = |label, verdict| button(label, send, Action::Answer(verdict)).single().html();
    let next = |label| finish(label).action("next").html();
    match state.stage {
        Stage::Lay => ways_on(None, vec![next(t!(block::add_mine))]),
        Stage::Turn if state.is_checked && !state.turned().is_empty() => {
            ways_on(None, vec![next(t!(block::teach_me)), again()])
        }
        Stage::Turn => ways_on(None, vec![next(t!(block::find_it))]),
        Stage::Add if state.is_checked && state.first_failing().is_none() => {
            ways_on(None, vec![next(t!(common::next))])
        }
        Stage::Add => ways_on(Some("block"), vec![finish(t!(questions::check)).action("check").html()]),
        Stage::Find if state.shows_working() => ways_on(None, vec![next(t!(block::try_to_fool)), again()]),
        Stage::Find => ways_on(
            Some("block"),
            vec![
                answer(t!(block::no_error), Verdict::Intact),
                answer(t!(block::several), Verdict::SeveralErrors),
            ],
        ),
        Stage::Fool => ways_on(
            None,
            vec![finish(t!(block::turn_back)).class("").enabled(!state.turned().is_empty()).html()],
        ),
    }
}

fn parts(state: &CardTrick, send: &Callback<Action>) -> Html {
    const STARTS: [Stage; 4] = [Stage::Lay, Stage::Add, Stage::Find, Stage::Fool];
    let labels = [t!(block::watch), t!(block::add), t!(block::find), t!(block::fool)];
    let current =
        STARTS.iter().rposition(|&start| start <= state.stage).expect("none comes before the first");
    switch_by_index(
        t!(block::part),
        &labels,
        current,
        &send.reform(|index: usize| Action::Start(STARTS[index])),
    )
}

/// To add a row and a column, a teacher types just the data.
fn typing(state: &CardTrick, send: &Callback<Action>) -> Html {
    let (load, is_data) = (send.reform(Action::Load), state.stage == Stage::Add);
    let (block, added) = (&state.block, usize::from(is_data));
    let first = usize::from(is_data && state.layout.parity_column(block) == 0);
    let columns = first..first + block.columns() - added;
    let read = if is_data { bits::read_data } else { bits::read_block };
    html! {
        <Typing
            input="rows"
            help={if is_data { t!(block::typing_data_help) } else { t!(block::typing_help) }}
            position={bits::write_table(block, &state.layout, block.rows() - added, columns)}
            apply={move |typed: String| read(&typed).map(|reading| load.emit(reading))}
            extras={set_up(state, send)}
        />
    }
}

fn set_up(state: &CardTrick, send: &Callback<Action>) -> Html {
    let (rows, columns) = (state.block.rows(), state.block.columns());
    let sides: Vec<String> = (2..=ParityBlock::LONGEST_SIDE).map(|side| side.to_string()).collect();
    block(
        "stack",
        [
            row([
                select_by_index(
                    t!(block::rows),
                    None,
                    &sides,
                    rows - 2,
                    &send.reform(move |index| Action::Resize(index + 2, columns)),
                ),
                select_by_index(
                    t!(block::columns),
                    None,
                    &sides,
                    columns - 2,
                    &send.reform(move |index| Action::Resize(rows, index + 2)),
                ),
            ]),
            switch(t!(bits::parity), &[t!(bits::even), t!(bits::odd)], state.parity, send, Action::Parity),
        ],
    )
}
