mod ending;
mod play;
mod review;
mod set_up;
mod why;
mod words;

use std::rc::Rc;

use parity_activities::nim::{Action, Game, Insight, Nim, Opponent, Panel, Reveal};
use yew::prelude::*;

use self::{play::Play, review::Review};
use super::{Exhibit, Menu, ScreenView, Sentences, Shared, Visit};
use crate::{
    platform::dom,
    widgets::{
        cast::{Character, speech},
        controls::{button, switch},
        editor::receipt,
        piles::MOST_PAIRED_TOKENS,
        prose::{block, paragraph, when},
        scene::Scene,
        sender::Sender,
    },
    words::t,
};

/// More piles than this leave no room for the lines between them.
const MOST_PAIRED_PILES: usize = 6;

impl ScreenView for Nim {
    const MENU: Menu = Menu::Puzzles;

    fn name() -> &'static str {
        t!(nim::name)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, _: &Visit) -> Html {
        html! { <NimScreen state={Shared(self.clone())} send={send.clone()} frame={None} /> }
    }

    fn in_lesson(self: &Rc<Self>, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
        html! { <NimScreen state={Shared(self.clone())} send={send.clone()} frame={Some(frame)} /> }
    }

    fn sentences(&self) -> Sentences {
        Sentences {
            headline: words::headline(self),
            sentence: words::sentence(self),
            last_move: words::last_move(self.game()),
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    state: Shared<Nim>,
    send: Sender<Action>,
    /// In a lesson: what lays out the piles and their table.
    frame: Option<Callback<Exhibit, Html>>,
}

/// Holds the move that is being pointed at, which the piles and the table both preview.
#[component]
fn NimScreen(Props { state: Shared(state), send, frame }: &Props) -> Html {
    // With the ticket of the game in which it was pointed at.
    let (pointed, is_editing) = (use_state_eq(|| None), use_state(|| false));
    let ticket = state.ticket;
    let previewed = state.previewed(pointed.filter(|&(then, _)| then == ticket).map(|(_, pointed)| pointed));
    let point = Callback::from(move |at: Option<_>| pointed.set(at.map(|at| (ticket, at))));
    let play = Play { state, send, previewed, point };
    match frame {
        Some(frame) => frame.emit(Exhibit {
            play: play.piles(state.shows_pairs, Html::default()),
            working: when(state.reveal >= Reveal::Sum, || play.table()),
        }),
        None => scene(&play, is_editing),
    }
}

fn scene(play: &Play, is_editing: UseStateHandle<bool>) -> Html {
    let (state, send, game) = (play.state, play.send, play.state.game());
    let position = game.position();
    let panel_button = |label, panel| {
        button(label, send, Action::Panel(panel)).class("quiet").pressed(state.panel == panel).html()
    };
    let working = match (state.panel, state.reveal) {
        (Panel::Why, _) if !position.is_over() => why::view(game, play.previewed),
        (Panel::Review, _) => html! { <Review game={game.clone()} send={to_piles(send)} /> },
        (_, Reveal::Sum | Reveal::Moves) => play.table(),
        (_, Reveal::Bundles) => {
            let split = |(pile, &size): (usize, &u16)| paragraph("", words::bundles(pile, size));
            block("card stack", position.piles().iter().enumerate().map(split))
        }
        (_, Reveal::Tokens) => when(!position.is_over() && !*is_editing, || welcome(game, send)),
    };
    let verdict = if position.mover_wins(game.rule) { "win" } else { "lose" };
    let reveals = [t!(nim::show_tokens), t!(nim::show_bundles), t!(nim::show_sum), t!(nim::show_moves)];
    let ending = when(position.is_over(), || ending::view(game, state.panel == Panel::Review, send));
    Scene {
        class: if position.is_over() { "nim over" } else { "nim" },
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        verdict: (state.reveal >= Reveal::Sum && !position.is_over()).then_some(verdict),
        play: play.piles(pairs_help(state), ending),
        panel: html! {
            <>
                {switch(t!(common::show), &reveals, state.reveal, send, Action::Reveal)}
                {when(state.reveal == Reveal::Moves && state.panel != Panel::Review, || play.winning_moves())}
                {working}
                {set_up::view(game, send, is_editing, html! {
                    <>
                        {when(!position.is_over(), || panel_button(t!(nim::why), Panel::Why))}
                        {panel_button(t!(nim::review), Panel::Review)}
                        {button(t!(nim::restart), &to_piles(send), Action::Rewind(0)).class("quiet").enabled(!game.moves.is_empty()).html()}
                    </>
                })}
                {state.loaded.as_ref().map(|reading| receipt(&words::loaded(reading)))}
            </>
        },
        ..Scene::default()
    }
    .html()
}

/// Pairs answer the Bundles step's question, so they wait for the next step. In the endgame they mislead.
fn pairs_help(state: &Nim) -> bool {
    let game = state.game();
    state.reveal >= Reveal::Sum
        && game.start.piles().len() <= MOST_PAIRED_PILES
        && game.start.piles().iter().all(|&size| size <= MOST_PAIRED_TOKENS)
        && !Insight::of(&game.position(), game.rule).is_endgame()
}

/// For an action that changes the piles, which on a phone may have scrolled out of sight.
fn to_piles(send: &Callback<Action>) -> Callback<Action> {
    send.reform(|action| {
        dom::scroll_to_top();
        action
    })
}

/// How to move, and an opponent for someone who has none.
fn welcome(game: &Game, send: &Callback<Action>) -> Html {
    let how = paragraph("", t!(nim::how_to_move));
    if game.opponent != Opponent::None || game.moves.len() > 1 {
        return speech(Character::Flipper, how);
    }
    let accept = button(t!(nim::play_computer), &to_piles(send), Action::Opponent(Opponent::Easy)).primary();
    block(
        "stack welcome",
        [
            speech(Character::Warden, html! { <>{paragraph("", t!(nim::on_your_own))}{accept.html()}</> }),
            speech(Character::Flipper, how),
        ],
    )
}
