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
        cast::{Character, Speech},
        controls::{link, sending, switch},
        editor::what_was_read,
        game::{
            self, Offer,
            markup::{block, paragraph, toggle},
            words::last_move,
        },
        menu::PopUpMenu,
        piles::MOST_PAIRED_TOKENS,
        scene::{Scene, Shape},
    },
    words::{numbers, t},
};
use play::{Play, use_play};
use set_up::SetUp;

/// More piles than this leave no room for the lines between them.
const MOST_PAIRED_PILES: usize = 6;

/// With more piles than this, the table leaves no room for the speaker.
const MOST_PILES_WITH_SPEAKER: usize = 4;
/// What follows from one pile with limited takes.
const GRUNDY_VALUES: &str = "show=nim&piles=6,9,12&take=1,3,4&panel=chart";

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
    if state.panel == Panel::Chart {
        return frame.emit(Slide {
            shape: Shape::Wide,
            play: strip::view(state, send, None),
            ..Slide::default()
        });
    }
    frame.emit(Slide {
        play: play.piles(state.shows_pairs, Html::default()),
        working: if state.reveal >= Reveal::Sum { play.table() } else { Html::default() },
        ..Slide::default()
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
    let play = &use_play(state, send);
    let game = state.game();
    let (is_over, is_limited) = (game.is_over(), game.rules != Limit::None);
    let verdict = if game.mover_wins() { "win" } else { "lose" };

    let shows_only_ending = is_over && matches!(state.panel, Panel::Table | Panel::Why);
    let claim = || {
        let back = link("bridge", t!(pattern::back_to_chart), chart);
        block("card claim", vec![paragraph("", &words::claim(game)), back])
    };
    Scene {
        shape: if shows_only_ending { Shape::Wide } else { Shape::Square },
        class: match state.panel {
            _ if is_over => "nim over",
            Panel::Chart => "nim charting",
            _ if state.reveal < Reveal::Sum => "nim without-sum",
            _ => "nim",
        },
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: if state.panel == Panel::Chart { strip::reply(state).text } else { words::news(state) },
        verdict: (state.reveal >= Reveal::Sum && !is_over).then_some(verdict),
        play: play.piles(pairs_help(state), if is_over { ending(play) } else { Html::default() }),
        panel: html! {
            <>
                if state.is_testing { {claim()} }
                if !is_limited { {reveal_switch(play)} }
                if state.reveal == Reveal::Moves && state.panel != Panel::Review && !is_over && !has_speaker(state) {
                    {play.winning_moves()}
                }
                if !shows_only_ending { {working(play, chart)} }
                if has_speaker(state) { {speaker(play)} }
            </>
        },
        tools: tools(play),
        ..Scene::default()
    }
    .html()
}

fn working(play: &Play, chart: &str) -> Html {
    let (state, game) = (play.state, play.state.game());
    let is_limited = game.rules != Limit::None;
    match (state.panel, state.reveal) {
        (Panel::Why, _) if is_limited => limited::why(game, play.previewed),
        (Panel::Why, _) => why::view(game, play.previewed),
        (Panel::Review, _) => game::review(game, &play.command),
        (Panel::Chart, _) => strip::view(state, play.send, Some(chart)),
        (_, Reveal::Sum | Reveal::Moves) => play.table(),
        (_, Reveal::Bundles) if is_limited => limited::table(game, play.previewed, false),
        (_, Reveal::Bundles) => {
            let split = |(pile, &size): (usize, &u16)| paragraph("", &words::bundles(pile, size));
            block("card splits", game.position().piles().iter().enumerate().map(split).collect())
        }
        (_, Reveal::Tokens) => Html::default(),
    }
}

fn reveal_switch(play: &Play) -> Html {
    let is_limited = play.state.game().rules != Limit::None;
    let second_step = if is_limited { t!(takes::values) } else { t!(nim::show_bundles) };
    let reveals = [t!(nim::show_tokens), second_step, t!(games::show_sum), t!(games::show_moves)];
    switch(t!(common::show), &reveals, play.state.reveal, play.send, Action::Reveal)
}

fn has_speaker(state: &Nim) -> bool {
    let game = state.game();
    let has_room = state.reveal == Reveal::Tokens || game.start.piles().len() <= MOST_PILES_WITH_SPEAKER;
    state.panel == Panel::Table && has_room && !game.is_over()
}

/// The winning moves if they are shown. Otherwise how to move, and the offer of an opponent.
fn speaker(play: &Play) -> Html {
    let (state, game) = (play.state, play.state.game());
    let how = if game.rules == Limit::None { t!(nim::how_to_move) } else { t!(takes::how_to_move) };
    let said = match state.reveal {
        Reveal::Moves => vec![play.winning_moves()],
        _ if play.is_lone_and_limited() => vec![paragraph("", t!(takes::how_many)), play.take_buttons()],
        _ => vec![paragraph("", how), game::offer_computer(game, "", &play.command)],
    };
    html!(<Speech by={Character::Warden}>{Html::from_iter(said)}</Speech>)
}

fn tools(play: &Play) -> Html {
    let (state, game, send) = (play.state, play.state.game(), play.send);
    let open = |panel| sending(send, Action::Panel(panel));
    let opener = |label, panel| toggle(label, state.panel == panel, open(panel));
    let is_limited = game.rules != Limit::None;
    let explanations = html! {
        <>
            if !game.is_over() { {opener(t!(nim::why), Panel::Why)} }
            if is_limited || state.panel == Panel::Chart { {opener(t!(takes::strip), Panel::Chart)} }
        </>
    };
    html! {
        <>
            if is_limited {
                <PopUpMenu label={t!(common::show_working)}>
                    {reveal_switch(play)}
                    {block("row", vec![explanations])}
                </PopUpMenu>
            } else {
                {explanations}
            }
            <SetUp game={game.clone()} refusal={state.refusal} send={send.clone()} />
            if (state.reveal == Reveal::Moves || play.is_lone_and_limited()) && !game.is_over() {
                {game::offer_computer(game, "quiet", &play.command)}
            }
            {game::review_and_restart(game, state.panel == Panel::Review, open(Panel::Review), &play.command)}
            if play.is_lone_and_limited() && !state.is_testing {
                {link("button next-puzzle", t!(takes::several_piles), GRUNDY_VALUES)}
            }
            if let Some(reading) = state.loaded.as_ref() { {what_was_read(&words::loaded(reading))} }
        </>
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
