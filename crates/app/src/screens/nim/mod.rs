mod play;
mod review;
mod set_up;
mod why;
mod words;

use std::rc::Rc;

use parity_activities::nim::{Action, Nim, Panel, Reveal};
use yew::prelude::*;

use self::play::Play;
use super::{Exhibit, Menu, ScreenView, Sentences, Shared, Visit};
use crate::{
    widgets::{
        controls::{button, switch},
        editor::receipt,
        prose::{block, paragraph, steps, when},
        scene::Scene,
        sender::Sender,
    },
    words::t,
};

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
            play: play.piles(),
            working: when(state.reveal >= Reveal::Sum, || play.table()),
        }),
        None => scene(&play, is_editing),
    }
}

fn scene(play: &Play, is_editing: UseStateHandle<bool>) -> Html {
    let (state, send, game) = (play.state, play.send, play.state.game());
    let position = game.position();
    let panel_button =
        |label, panel| button(label, send, Action::Panel(panel)).pressed(state.panel == panel).html();
    let working = match (state.panel, state.reveal) {
        (Panel::Why, _) if !position.is_over() => why::view(game, play.previewed),
        (Panel::Review, _) => review::view(game, send),
        (_, Reveal::Sum | Reveal::Moves) => play.table(),
        (_, Reveal::Bundles) => {
            let split = |(pile, &size): (usize, &u16)| paragraph("", words::bundles(pile, size));
            block("card stack", position.piles().iter().enumerate().map(split))
        }
        (_, Reveal::Tokens) => block(
            "card",
            [steps(
                [t!(nim::how_to_take), t!(nim::how_to_pick), t!(nim::how_to_confirm)]
                    .map(String::from)
                    .into(),
            )],
        ),
    };
    let verdict = if position.mover_wins(game.rule) { "win" } else { "lose" };
    let reveals = [t!(nim::show_tokens), t!(nim::show_bundles), t!(nim::show_sum), t!(nim::show_moves)];
    Scene {
        class: "nim",
        intro: None,
        headline: words::headline(state),
        sentence: words::sentence(state),
        news: words::news(state),
        verdict: (state.reveal >= Reveal::Sum && !position.is_over()).then_some(verdict),
        play: play.piles(),
        panel: html! {
            <>
                {working}
                {when(state.reveal == Reveal::Moves, || play.winning_moves())}
                {switch(t!(common::show), &reveals, state.reveal, send, Action::Reveal)}
                {set_up::view(game, send, is_editing, html! {
                    <>
                        {panel_button(t!(nim::why), Panel::Why)}
                        {panel_button(t!(nim::review), Panel::Review)}
                        {button(t!(nim::restart), send, Action::Rewind(0)).enabled(!game.moves.is_empty()).html()}
                    </>
                })}
                {state.loaded.as_ref().map(|reading| receipt(&words::loaded(reading)))}
            </>
        },
    }
    .html()
}
