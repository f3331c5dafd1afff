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
    screens::{Card, Section, puzzle_view::PuzzleView},
    widgets::{
        bit_grid::mosaic,
        cast::Character,
        controls::{Button, check_button, next_button, sending, switch, switch_by_index},
        editor::what_was_read,
        fields::select_by_index,
        prose::say,
        puzzle::{Actions, Typing, tools},
        scene::Scene,
    },
    words::t,
};

impl PuzzleView for CardTrick {
    const HAS_FACES: bool = true;
    const NEXT: Option<Screen> = Some(Screen::Vote);

    fn name() -> &'static str {
        t!(block::name)
    }

    fn card() -> Option<Card> {
        Some(Card {
            section: Section::Favourites,
            youngest: 8,
            minutes: 10,
            about: t!(block::about),
            picture: mosaic("1010/0x11/1001"),
        })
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
            class: "card-trick",
            headline: words::headline(self),
            sentence: words::sentence(self),
            news: reply.text.clone(),
            verdict: picture::shows_checks(self).then_some(verdict),
            play: picture::view(self, send),
            panel: html! {
                <>
                    {buttons(self, send)}
                    <div class="magician">
                        {reply.html(if is_looking_away { Character::Blindfolded } else { Character::Guesser })}
                        {top_hat()}
                    </div>
                    if !self.block.checks_last_row(self.parity) {
                        <p class="note">{say(t!(block::last_row_unchecked))}</p>
                    }
                </>
            },
            tools: tools(send, (!self.has_earned_working()).then_some(self.reveal), Action::Reveal),
            ..Scene::default()
        }
    }

    fn settings(&self, send: &Callback<Action>) -> Html {
        html! {
            <>
                {typing(self, send)}
                if let Some(titles) = self.loaded.as_ref() {
                    {what_was_read(&words::loaded(self, titles))}
                }
            </>
        }
    }
}

/// The hat that the rabbit looks out of, with a wand and stars.
fn top_hat() -> Html {
    html! {
        <svg class="top-hat" viewBox="0 0 220 80" aria-hidden="true">
            <path d="M8 2q42 10 84 0q12 3 0 9l-11 3 4 60q-35 10-70 0l4-60-11-3q-12-6 0-9zM112 73l54-34 4 6-54 34z" />
            <path class="gold" d="M19 19q31 6 62 0l1 11q-32 7-64 0zM188 14l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM158 10l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM204 48l2 6 6 2-6 2-2 6-2-6-6-2 6-2z" />
            <path class="tip" d="M155 46l11-7 4 6-11 7z" />
        </svg>
    }
}

fn buttons(state: &CardTrick, send: &Callback<Action>) -> Html {
    let finish = || sending(send, Action::Finish(state.stage));
    let plain =
        |label: &'static str, action| html!(<Button {label} single=true onclick={sending(send, action)} />);
    let again = plain(t!(block::again), Action::Again);
    match state.stage {
        Stage::Lay => html!(<Actions>{next_button(t!(block::add_mine), finish())}</Actions>),
        Stage::Turn if state.is_checked && !state.turned().is_empty() => {
            html!(<Actions>{next_button(t!(block::teach_me), finish())}{again}</Actions>)
        }
        Stage::Turn => html!(<Actions>{next_button(t!(block::find_it), finish())}</Actions>),
        Stage::Add if state.is_checked && state.first_failing().is_none() => {
            html!(<Actions>{next_button(t!(common::next), finish())}</Actions>)
        }
        Stage::Add => {
            html!(<Actions question="block">{check_button(t!(questions::check), finish())}</Actions>)
        }
        Stage::Find if state.shows_working() => {
            html!(<Actions>{next_button(t!(block::try_to_fool), finish())}{again}</Actions>)
        }
        Stage::Find => html! {
            <Actions question="block">
                {plain(t!(block::no_error), Action::Answer(Verdict::Intact))}
                {plain(t!(block::several), Action::Answer(Verdict::SeveralErrors))}
            </Actions>
        },
        Stage::Fool => html! {
            <Actions>
                <Button
                    label={t!(block::flip_back)}
                    enabled={!state.turned().is_empty()}
                    single=true
                    onclick={finish()}
                />
            </Actions>
        },
    }
}

fn parts(state: &CardTrick, send: &Callback<Action>) -> Html {
    const STARTS: [Stage; 4] = [Stage::Lay, Stage::Add, Stage::Find, Stage::Fool];
    let labels = [t!(block::watch), t!(block::add), t!(block::find), t!(block::fool)];
    let current =
        STARTS.iter().rposition(|&start| start <= state.stage).expect("none comes before the first");
    let choose = send.reform(|index: usize| Action::Start(STARTS[index]));
    switch_by_index(t!(block::part), &labels, current, &choose)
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
    let set_rows = send.reform(move |index| Action::Resize(index + 2, columns));
    let set_columns = send.reform(move |index| Action::Resize(rows, index + 2));
    let sides: Vec<String> = (2..=ParityBlock::LONGEST_SIDE).map(|side| side.to_string()).collect();
    html! {
        <div class="stack">
            {parts(state, send)}
            {switch(t!(block::drawn_as), &[t!(block::cards), t!(block::bytes)], state.view, send, Action::View)}
            <div class="row">
                {select_by_index(t!(block::rows), None, &sides, rows - 2, &set_rows)}
                {select_by_index(t!(block::columns), None, &sides, columns - 2, &set_columns)}
            </div>
            {switch(t!(bits::parity), &[t!(bits::even), t!(bits::odd)], state.parity, send, Action::Parity)}
            {switch(t!(parity::parity_bit), &[t!(bits::comes_last), t!(bits::comes_first)], state.layout.parity_at, send, Action::ParityAt)}
        </div>
    }
}
