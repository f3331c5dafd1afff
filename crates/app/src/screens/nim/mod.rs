mod review;
mod set_up;
mod why;

use parity_activities::nim::{Action, Nim, Panel, Reveal};
use yew::prelude::*;

use crate::{
    text::nim as text,
    widgets::{
        controls::{button, switch},
        editor::receipt,
        nim::{self, Senders},
        prose::{block, paragraph, steps, when},
        stage::Stage,
    },
};

pub fn view(state: &Nim, senders: &Senders) -> Html {
    let (game, send) = (state.game(), &senders.action);
    let position = game.position();
    let panel_button =
        |label, panel| button(label, send, Action::Panel(panel)).pressed(state.panel == panel).html();
    let working = match state.panel {
        Panel::Why if !position.is_over() => why::view(state, senders),
        Panel::Review => review::view(game, send),
        _ if state.reveal >= Reveal::Sum => nim::live_table(state, senders),
        _ if state.reveal == Reveal::Bundles => {
            let split = |(pile, &size): (usize, &u16)| paragraph("", text::bundles(pile, size));
            block("card stack", position.piles().iter().enumerate().map(split))
        }
        _ => block("card", [steps(text::HOW_TO_PLAY.map(String::from).into())]),
    };
    let verdict = if position.mover_wins(game.rule) { "win" } else { "lose" };
    Stage {
        class: "nim",
        headline: text::headline(state),
        sentence: text::sentence(state),
        news: text::news(state),
        verdict: (state.reveal >= Reveal::Sum && !position.is_over()).then_some(verdict),
        play: nim::play(state, senders),
        panel: html! {
            <>
                {working}
                {when(state.reveal == Reveal::Moves, || nim::winning_moves(state, senders))}
                {switch("Show", &["Tokens", "Bundles", "Nim-sum", "Winning moves"], state.reveal, send, Action::Reveal)}
                {set_up::view(game, send, html! {
                    <>
                        {panel_button("Why this move?", Panel::Why)}
                        {panel_button("Review", Panel::Review)}
                        {button("Restart", send, Action::Rewind(0)).enabled(!game.moves.is_empty()).html()}
                    </>
                })}
                {state.loaded.as_ref().map(|reading| receipt(&text::loaded(reading)))}
            </>
        },
        ..Stage::default()
    }
    .html()
}
