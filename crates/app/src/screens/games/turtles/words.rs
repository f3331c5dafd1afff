use parity_activities::{
    games::turtles::{Game, Refusal, Reveal, TurtleGame},
    model::game::Turn,
};
use parity_core::{
    Bits,
    turtles::{Coins, IllegalTurn, Turtles},
};

use crate::{
    widgets::game::{Narrated, words as shared},
    words::{refusals::skipped, sentences, t},
};

pub fn list(coins: Coins) -> Vec<String> {
    coins.iter().map(|coin| coin.to_string()).collect()
}

impl Narrated for Turtles {
    fn made(turn: &Turn<Self>) -> String {
        t!(turtles::flipped, player = shared::choice(turn.player), turtles = &list(turn.made))
    }

    fn standing(game: &Game, row: &Bits) -> String {
        let heads = Coins::heads_of(*row);
        sentences(&[
            &t!(turtles::standing, turtles = &list(heads)),
            &t!(turtles::nim_sum_is, nim_sum = game.rules.nim_sum(heads)),
        ])
    }

    fn would_have_won(moves: &[Coins]) -> String {
        t!(turtles::would_have_won, turtles = &list(moves[0]))
    }
}

pub fn rule(rules: Turtles) -> &'static str {
    match rules {
        Turtles::Turning => t!(turtles::turning_rule),
        Turtles::Mock => t!(turtles::mock_rule),
    }
}

pub fn headline(state: &TurtleGame) -> String {
    match (state.reveal, state.game()) {
        (_, game) if game.is_over() => shared::turn(game),
        (Reveal::Sum | Reveal::Moves, game) => shared::favourite(game),
        (_, game) => t!(turtles::who_can_win, is_mock = game.rules == Turtles::Mock),
    }
}

fn verdict(game: &Game) -> String {
    t!(turtles::verdict, nim_sum = game.rules.nim_sum(Coins::heads_of(game.position())))
}

/// What the speaker says: the next thing to press, or once they are shown, what the piles do.
pub fn remark(state: &TurtleGame) -> String {
    let (game, picked) = (state.game(), state.picked);
    let shows_piles = state.reveal >= Reveal::Piles;
    match (state.after(picked), game.turns().last()) {
        (Ok(_), _) if shows_piles => as_nim(game.rules, game.position(), picked),
        (Ok(_), _) => t!(turtles::how_to_finish, has_room = picked.iter().count() < game.rules.most_turned()),
        (Err(Refusal::Illegal(IllegalTurn::NotHeads(coin))), _) => {
            t!(turtles::pick_a_larger, turtle = coin)
        }
        _ if state.reveal >= Reveal::Sum => sentences(&[&shared::last_move(game), &verdict(game)]),
        (_, Some(last)) if shows_piles => {
            sentences(&[&Turtles::made(last), &as_nim(game.rules, last.before, last.made)])
        }
        _ if shows_piles => t!(turtles::piles_are, is_mock = game.rules == Turtles::Mock),
        (Err(Refusal::ComputersTurn), _) => sentences(&[&shared::last_move(game), t!(games::computers_turn)]),
        _ => sentences(&[&shared::last_move(game), t!(turtles::how_to_move)]),
    }
}

/// What a move does to the piles, in Nim's own terms.
fn as_nim(rules: Turtles, before: Bits, coins: Coins) -> String {
    let mut from_right = coins.iter().rev();
    let Some(size) = from_right.next() else { return String::new() };
    match (rules, from_right.next()) {
        (Turtles::Mock, _) => {
            t!(turtles::like_mock, size = rules.value(size), left = rules.nim_sum(coins.toggled(size)))
        }
        (_, None) => t!(turtles::like_taking_all, size),
        (_, Some(left)) => {
            t!(
                turtles::like_taking,
                size,
                left,
                count = size - left,
                cancels = Coins::heads_of(before).contains(left)
            )
        }
    }
}

pub fn refusal(refusal: Refusal, rules: Turtles) -> String {
    match refusal {
        Refusal::GameOver => t!(games::game_over).into(),
        Refusal::ComputersTurn => t!(games::computers_turn).into(),
        Refusal::Illegal(IllegalTurn::NoCoin) => t!(turtles::none_picked).into(),
        Refusal::Illegal(IllegalTurn::TooMany) => t!(turtles::too_many, count = rules.most_turned()),
        Refusal::Illegal(IllegalTurn::NotHeads(coin)) => t!(turtles::not_standing, turtle = coin),
    }
}

/// What was read from typed text. It quotes the user, so it has no markup.
pub fn loaded(state: &TurtleGame) -> Option<String> {
    let reading = state.loaded.as_ref()?;
    Some(sentences(&[&t!(turtles::read, count = reading.value.count()), &skipped(&reading.titles)]))
}

pub fn news(state: &TurtleGame) -> String {
    let game = state.game();
    let heads = t!(turtles::standing, turtles = &list(Coins::heads_of(game.position())));
    let working = if state.reveal >= Reveal::Sum && !game.is_over() { verdict(game) } else { String::new() };
    sentences(&[
        &loaded(state).unwrap_or_else(|| shared::last_move(game)),
        &heads,
        &shared::what_next(game),
        &working,
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn the_speaker_follows_the_picked_turtles() {
        let say = |(link, picks): (&str, &[u8])| {
            let mut state: TurtleGame = open(link);
            state.picked = picks.iter().copied().fold(Coins::NONE, Coins::toggled);
            remark(&state)
        };
        assert_eq!(say(("reveal=none&moves=7", &[])), "Player 1 flipped 7. *Pick a standing turtle.*");
        assert_eq!(
            say(("reveal=none", &[5])),
            "Press *Flip*, or first pick another turtle with a smaller number."
        );
        assert_eq!(say(("reveal=none", &[2, 5])), "Now press *Flip*.");
        assert_eq!(say(("reveal=none&game=mock", &[2, 5])), say(("reveal=none", &[5])));
        assert_eq!(say(("reveal=none", &[2])), "Now pick a *standing* turtle with a number above 2.");
        assert_eq!(say(("reveal=piles", &[5])), "That is like taking the whole pile of 5.");
    }

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: TurtleGame = open(link);
            [headline(&state), news(&state)].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "coins=THHTH",
                    "Turning Turtles: who can win? | Turtles 2, 3 and 5 are standing. Player 1 to move.",
                ),
                (
                    "coins=THHTH&reveal=all",
                    "Player 1 can force a win | Turtles 2, 3 and 5 are standing. Player 1 to move. The piles have [nim-sum](#nim-sum) *4*. To win, make it 0.",
                ),
                (
                    "coins=THHTH&moves=1-5&reveal=all",
                    "Player 1 can force a win | Player 1 flipped 1 and 5. Turtles 1, 2 and 3 are standing. Player 2 to move. The piles have [nim-sum](#nim-sum) *0*. Any move changes that, and then the other player can win.",
                ),
            ],
        );
    }
}
