//! What every two-player game shows: whose turn it is, the opponent, the ending and the review.

mod ending;
pub mod markup;
mod review;
pub mod words;

use parity_activities::model::game::{Command, Game, Opponent, Player, Rules, Turn};
use yew::prelude::*;

use self::markup::{button, paragraph};
pub use self::{
    ending::{Offer, ending},
    review::review,
};
use super::{
    cast::{Character, portrait},
    controls::{Button, sending},
    delay::Delay,
    fields::select,
    prose::{alert, say},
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

fn character(player: Player) -> Character {
    match player {
        Player::One | Player::You => Character::Flipper,
        Player::Two => Character::Guesser,
        Player::Computer => Character::Warden,
    }
}

/// The two players, with the rule between them. A refusal covers them, so that the picture stays still.
pub fn terms<R: Rules>(game: &Game<R>, rule: &str, refusal: Option<&str>) -> Html {
    let lit = if game.is_over() { game.favourite() } else { game.mover() };
    let seat = |player: Player| {
        let (class, label) = match player == lit {
            true => ("player turn", words::turn(game)),
            false => ("player", words::name(player, game.opponent)),
        };
        html!(<div {class}>{portrait(character(player))}{say(label)}</div>)
    };
    let [first, second] = match game.opponent {
        Opponent::None => [Player::One, Player::Two],
        _ => [Player::You, Player::Computer],
    };
    html!(<div class="row terms">{seat(first)}{paragraph("", rule)}{seat(second)}{alert(refusal)}</div>)
}

/// Makes the computer's move, when it is due.
pub fn computer<R: Rules>(game: &Game<R>, command: &Callback<Command>) -> Html {
    html! {
        if game.awaits_computer() {
            <Delay milliseconds={COMPUTER_PAUSE_MS} then={command.reform(|()| Command::ComputerMoves)} />
        }
    }
}

/// The stylesheet hides them until there is a move, unless one has the focus.
pub fn review_and_restart<R: Rules>(
    game: &Game<R>,
    is_reviewing: bool,
    review: Callback<MouseEvent>,
    command: &Callback<Command>,
) -> Html {
    let (class, enabled) = ("quiet after-a-move", !game.moves.is_empty());
    let restart = sending(&to_top(command), Command::Rewind(0));
    html! {
        <>
            <Button {class} label={t!(games::review)} pressed={is_reviewing} enabled={enabled || is_reviewing} onclick={review} />
            <Button {class} label={t!(games::restart)} {enabled} onclick={restart} />
        </>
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

/// The button that brings in the computer, until both people have moved.
pub fn offer_computer<R: Rules>(game: &Game<R>, class: &'static str, command: &Callback<Command>) -> Html {
    if game.opponent != Opponent::None || game.moves.len() > 1 {
        return Html::default();
    }
    button(class, t!(games::play_computer), sending(&to_top(command), Command::Opponent(Opponent::Easy)))
}

/// For a command that changes the position, which on a phone may have scrolled out of sight.
fn to_top(command: &Callback<Command>) -> Callback<Command> {
    command.reform(|command| {
        dom::scroll_to_top();
        command
    })
}
