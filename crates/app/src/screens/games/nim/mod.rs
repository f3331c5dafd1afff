mod limited;
mod play;
mod set_up;
mod strip;
mod why;
mod words;

use std::rc::Rc;

use parity_activities::{
    games::nim::{self, Action, Harder, LIMITED, Limit, Nim, Panel, Reveal},
    model::insight::Insight,
    session::Screen,
};
use yew::prelude::*;

use crate::{
    screens::{ExhibitView, ScreenView, Sentences, Shared, Slide, Visit},
    widgets::{
        controls::{Button, link, sending, switch},
        editor::what_was_read,
        game::{self, Offer, words::last_move},
        piles::MOST_PAIRED_TOKENS,
        prose::say,
        scene::Scene,
    },
    words::{numbers, t},
};
use play::{Play, use_play};
use set_up::SetUp;

/// More piles than this leave no room for the lines between them.
const MOST_PAIRED_PILES: usize = 6;

impl ScreenView for Nim {
    const TAB: Option<Screen> = Some(Screen::Nim);

    fn name() -> &'static str {
        t!(nim::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        html! {
            <NimScreen state={Shared(self.clone())} {send} chart={visit.back_to(Screen::Pattern).to_owned()} />
        }
    }
}

impl ExhibitView for Nim {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        html!(<NimSlide state={Shared(self.clone())} {send} {frame} />)
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self),
            sentence: words::sentence(self),
            last_move: last_move(self.game()),
        }
    }
}

#[derive(Properties, PartialEq)]
struct SlideProps {
    state: Shared<Nim>,
    send: Callback<Action>,
    /// Lays out the piles and their table.
    frame: Callback<Slide, Html>,
}

#[component]
fn NimSlide(SlideProps { state: Shared(state), send, frame }: &SlideProps) -> Html {
    let play = use_play(state, send);
    frame.emit(Slide {
        play: play.piles(state.shows_pairs, Html::default()),
        working: match state.panel {
            Panel::Chart => strip::view(state, send, None),
            _ if state.reveal >= Reveal::Sum => play.table(),
            _ => Html::default(),
        },
    })
}

#[derive(Properties, PartialEq)]
struct Props {
    state: Shared<Nim>,
    send: Callback<Action>,
    /// The link to the pupil's chart of wins and losses.
    chart: String,
}

#[component]
fn NimScreen(Props { state: Shared(state), send, chart }: &Props) -> Html {
    let (play, is_editing) = (use_play(state, send), use_state(|| false));
    let (play, game) = (&play, state.game());
    let (is_over, is_limited) = (game.is_over(), game.rules != Limit::None);
    let panel_button = |label, panel| {
        html! {
            <Button
                class="quiet"
                pressed={state.panel == panel}
                onclick={sending(send, Action::Panel(panel))}
            >
                {say(label)}
            </Button>
        }
    };
    let verdict = if game.mover_wins() { "win" } else { "lose" };
    let second_step = if is_limited { t!(takes::values) } else { t!(nim::show_bundles) };
    let reveals = [t!(nim::show_tokens), second_step, t!(games::show_sum), t!(games::show_moves)];
    Scene {
        class: match state.panel {
            _ if is_over => "nim over",
            Panel::Chart => "nim charting",
            _ => "nim",
        },
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: if state.panel == Panel::Chart { strip::reply(state).text } else { words::news(state) },
        verdict: (state.reveal >= Reveal::Sum && !is_over).then_some(verdict),
        play: play.piles(
            pairs_help(state),
            html! {
                if is_over { {ending(play)} }
            },
        ),
        panel: html! {
            <>
                if state.is_testing {
                    <div class="card stack">
                        <p>{say(words::claim(game))}</p>
                        {link("bridge", t!(pattern::back_to_chart), chart)}
                    </div>
                }
                {switch(t!(common::show), &reveals, state.reveal, send, Action::Reveal)}
                if state.reveal == Reveal::Moves && state.panel != Panel::Review { {play.winning_moves()} }
                {working(play, *is_editing, chart)}
                <SetUp
                    game={game.clone()}
                    refusal={state.refusal}
                    send={send.clone()}
                    is_open={is_editing}
                    beside={html! {
                        <>
                            if !is_over { {panel_button(t!(nim::why), Panel::Why)} }
                            if is_limited || state.panel == Panel::Chart {
                                {panel_button(t!(takes::strip), Panel::Chart)}
                            }
                            {panel_button(t!(games::review), Panel::Review)}
                            {game::restart(game, &play.command)}
                        </>
                    }}
                />
                if let Some(reading) = state.loaded.as_ref() { {what_was_read(&words::loaded(reading))} }
            </>
        },
        ..Scene::default()
    }
    .html()
}

fn working(play: &Play, is_editing: bool, chart: &str) -> Html {
    let (state, game) = (play.state, play.state.game());
    let is_limited = game.rules != Limit::None;
    match (state.panel, state.reveal) {
        (Panel::Why, _) if is_limited && !game.is_over() => limited::why(game, play.previewed),
        (Panel::Why, _) if !game.is_over() => why::view(game, play.previewed),
        (Panel::Review, _) => game::review(game, &play.command),
        (Panel::Chart, _) => strip::view(state, play.send, Some(chart)),
        (_, Reveal::Sum | Reveal::Moves) => play.table(),
        (_, Reveal::Bundles) if is_limited => limited::table(game, play.previewed, false),
        (_, Reveal::Bundles) => {
            let split = |(pile, &size): (usize, &u16)| html!(<p>{say(words::bundles(pile, size))}</p>);
            html! {
                <div class="card stack">{for game.position().piles().iter().enumerate().map(split)}</div>
            }
        }
        (_, Reveal::Tokens) => {
            let how = if is_limited { t!(takes::how_to_move) } else { t!(nim::how_to_move) };
            html! {
                if !game.is_over() && !is_editing { {game::welcome(game, how, &play.command)} }
            }
        }
    }
}

fn ending(play: &Play) -> Html {
    let (state, send) = (play.state, play.send);
    let label = |harder| match harder {
        Harder::Piles(start) => t!(nim::try_piles, piles = &words::sizes(&start)),
        Harder::Limited(index) => {
            t!(takes::try_next, amounts = &numbers(LIMITED[index].1), count = LIMITED[index].0.len())
        }
        Harder::LastLoses => t!(nim::try_last_loses).into(),
    };
    let harder = nim::harder(state.game()).filter(|_| !state.is_testing);
    let review = (state.panel != Panel::Review).then(|| send.reform(|()| Action::Panel(Panel::Review)));
    game::ending(
        state.game(),
        &play.command,
        harder.map(|harder| Offer::new(label(harder), send, Action::PlayHarder(harder))),
        review,
    )
}

/// Pairs answer the Bundles step's question, so they wait for the next step. In the endgame they mislead.
fn pairs_help(state: &Nim) -> bool {
    let game = state.game();
    state.reveal >= Reveal::Sum
        && game.rules == Limit::None
        && game.start.piles().len() <= MOST_PAIRED_PILES
        && game.start.piles().iter().all(|&size| size <= MOST_PAIRED_TOKENS)
        && !Insight::of(&game.position(), game.rule).is_endgame()
}
