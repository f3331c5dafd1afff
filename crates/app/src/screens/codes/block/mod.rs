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
        controls::{Button, sending, switch, switch_by_index},
        editor::receipt,
        fields::select_by_index,
        prose::say,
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
            play: html! {
                <>
                    {picture::view(self, send)}
                    {tools(send, (!self.has_earned_working()).then_some(self.reveal), Action::Reveal)}
                </>
            },
            panel: html! {
                <>
                    {buttons(self, send)}
                    {reply.html(if is_looking_away { Character::Blindfolded } else { Character::Guesser })}
                    if !self.block.checks_last_row(self.parity) {
                        <p class="note">{say(t!(block::last_row_unchecked))}</p>
                    }
                </>
            },
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        html! {
            <>
                <div class="row">
                    {parts(self, send)}
                    {switch(t!(common::show), &[t!(block::cards), t!(block::bytes)], self.view, send, Action::View)}
                </div>
                {typing(self, send)}
                {self.loaded.as_ref().map(|titles| receipt(&words::loaded(self, titles)))}
            </>
        }
    }
}

fn buttons(state: &CardTrick, send: &Callback<Action>) -> Html {
    let again = || {
        html! {
            <Button single=true onclick={sending(send, Action::Again)}>{say(t!(block::again))}</Button>
        }
    };
    let answer = |label, verdict| {
        html! {
            <Button single=true onclick={sending(send, Action::Answer(verdict))}>{say(label)}</Button>
        }
    };
    let next = |label| {
        html! {
            <Button
                class="primary"
                action="next"
                single=true
                onclick={sending(send, Action::Finish(state.stage))}
            >
                {say(label)}
            </Button>
        }
    };
    match state.stage {
        Stage::Lay => ways_on(None, vec![next(t!(block::add_mine))]),
        Stage::Turn if state.is_checked && !state.turned().is_empty() => {
            ways_on(None, vec![next(t!(block::teach_me)), again()])
        }
        Stage::Turn => ways_on(None, vec![next(t!(block::find_it))]),
        Stage::Add if state.is_checked && state.first_failing().is_none() => {
            ways_on(None, vec![next(t!(common::next))])
        }
        Stage::Add => ways_on(
            Some("block"),
            vec![html! {
                <Button
                    class="primary"
                    action="check"
                    single=true
                    onclick={sending(send, Action::Finish(state.stage))}
                >
                    {say(t!(questions::check))}
                </Button>
            }],
        ),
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
            vec![html! {
                <Button
                    enabled={!state.turned().is_empty()}
                    single=true
                    onclick={sending(send, Action::Finish(state.stage))}
                >
                    {say(t!(block::turn_back))}
                </Button>
            }],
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
    html! {
        <div class="stack">
            <div class="row">
                {select_by_index(
                    t!(block::rows),
                    None,
                    &sides,
                    rows - 2,
                    &send.reform(move |index| Action::Resize(index + 2, columns)),
                )}
                {select_by_index(
                    t!(block::columns),
                    None,
                    &sides,
                    columns - 2,
                    &send.reform(move |index| Action::Resize(rows, index + 2)),
                )}
            </div>
            {switch(t!(bits::parity), &[t!(bits::even), t!(bits::odd)], state.parity, send, Action::Parity)}
        </div>
    }
}
