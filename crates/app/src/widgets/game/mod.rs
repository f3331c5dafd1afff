//! What every two-player game shows: whose turn it is, the opponent, the ending and the review.

mod ending;
mod review;
pub mod words;

use parity_activities::model::game::{Command, Game, Opponent, Rules, Turn};
use yew::prelude::*;

pub use self::{
    ending::{Offer, ending},
    review::review,
};
use super::{
    cast::{Character, Speech},
    controls::{Button, sending},
    delay::Delay,
    fields::select,
    prose::say,
};
use crate::{platform::dom, words::t};

/// Long enough to see one's own move before the reply.
const COMPUTER_PAUSE_MS: u32 = 900;

/// A game's own words for its moves and positions.
pub trait Narrated: Rules {
    fn made(turn: &Turn<Self>) -> String;

    /// A position with its nim-sum.
    fn standing(game: &Game<Self>, position: &Self::Position) -> String;

    /// The sentence that names moves which would have won.
    fn would_have_won(moves: &[Self::Move]) -> String;
}

/// Whose turn it is, beside the rule and the opponent.
pub fn terms<R: Rules>(game: &Game<R>, rule: &str) -> Html {
    html! {
        <div class="row terms">
            <p class="turn">{say(words::turn(game))}</p>
            <div><p>{say(rule)}</p><p>{say(words::opponent(game.opponent))}</p></div>
        </div>
    }
}

/// Makes the computer's move, when it is due.
pub fn computer<R: Rules>(game: &Game<R>, command: &Callback<Command>) -> Html {
    html! {
        if game.awaits_computer() {
            <Delay milliseconds={COMPUTER_PAUSE_MS} then={command.reform(|()| Command::ComputerMoves)} />
        }
    }
}

pub fn restart<R: Rules>(game: &Game<R>, command: &Callback<Command>) -> Html {
    html! {
        <Button
            class="quiet"
            label={t!(games::restart)}
            enabled={!game.moves.is_empty()}
            onclick={sending(&to_top(command), Command::Rewind(0))}
        />
    }
}

/// The choice of opponent, and of who starts.
pub fn players<R: Rules>(game: &Game<R>, command: &Callback<Command>) -> Html {
    let opponents = [t!(games::two_players), t!(games::easy), t!(games::medium), t!(games::perfect)];
    let starters = [t!(games::you), t!(games::computer)];
    html! {
        <>
            {select(t!(games::game), &opponents, game.opponent, command, Command::Opponent)}
            if game.opponent != Opponent::None {
                {select(t!(games::first), &starters, game.first, command, Command::First)}
            }
        </>
    }
}

/// How to move, and an opponent for someone who has none.
pub fn welcome<R: Rules>(game: &Game<R>, how: &str, command: &Callback<Command>) -> Html {
    let how = html!(<Speech><p>{say(how)}</p></Speech>);
    if game.opponent != Opponent::None || game.moves.len() > 1 {
        return how;
    }
    html! {
        <div class="stack welcome">
            <Speech by={Character::Warden}>
                <p>{say(t!(games::on_your_own))}</p>
                <Button
                    class="primary"
                    label={t!(games::play_computer)}
                    onclick={sending(&to_top(command), Command::Opponent(Opponent::Easy))}
                />
            </Speech>
            {how}
        </div>
    }
}

/// For a command that changes the position, which on a phone may have scrolled out of sight.
fn to_top(command: &Callback<Command>) -> Callback<Command> {
    command.reform(|command| {
        dom::scroll_to_top();
        command
    })
}
