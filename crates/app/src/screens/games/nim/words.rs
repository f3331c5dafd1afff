use parity_activities::{
    games::nim::{Game, Limit, Nim, Panel, Refusal, Reveal, Turn},
    model::{
        game::{First, Opponent, Player},
        insight::Insight,
        typed,
        typed::Reading,
    },
};
use parity_core::nim::{Move, Position, Rule};

use super::limited;
use crate::{
    widgets::game::{Narrated, words as shared},
    words::{numbers, piles, piles::letter, place_values, refusals::skipped, sentences, t},
};

pub fn sizes(position: &Position) -> String {
    typed::piles::write(position, ", ")
}

pub fn bundles(pile: usize, size: u16) -> String {
    match size {
        0 => t!(nim::empty_pile, pile = letter(pile)),
        _ => t!(nim::bundled, pile = letter(pile), size, bundles = &place_values(size)),
    }
}

impl Narrated for Limit {
    fn made(turn: &Turn) -> String {
        t!(
            nim::took,
            player = shared::choice(turn.player),
            count = turn.made.take,
            pile = letter(turn.made.pile)
        )
    }

    fn standing(game: &Game, position: &Position) -> String {
        match (&game.rules, game.rule) {
            (Self::Only(_), Rule::LastLoses) => sizes(position),
            (limit, _) => t!(nim::standing, piles = &sizes(position), nim_sum = limit.nim_sum(position)),
        }
    }

    fn would_have_won(moves: &[Move]) -> String {
        let name = |better: &Move| t!(nim::better_move, count = better.take, pile = letter(better.pile));
        t!(nim::would_have_won, moves = &moves.iter().map(name).collect::<Vec<_>>())
    }
}

fn amounts(game: &Game) -> Vec<String> {
    game.rules.takes().map(|takes| numbers(takes.amounts())).unwrap_or_default()
}

pub fn refusal(refusal: Refusal, state: &Nim) -> String {
    match refusal {
        Refusal::GameOver => t!(games::game_over).into(),
        Refusal::ComputersTurn => t!(games::computers_turn).into(),
        Refusal::NoCount => t!(nim::no_count).into(),
        Refusal::NotWhole => t!(nim::not_whole).into(),
        Refusal::Illegal(illegal) => piles::illegal(illegal, &state.game().position(), state.pile),
        Refusal::NotAllowed => t!(takes::not_allowed, amounts = &amounts(state.game())),
        Refusal::Unsolved => t!(takes::unsolved).into(),
    }
}

pub fn headline(state: &Nim) -> String {
    let game = state.game();
    match state.reveal {
        _ if game.is_over() => shared::turn(game),
        Reveal::Sum | Reveal::Moves => shared::favourite(game),
        _ if state.panel == Panel::Chart => t!(takes::what_worth).into(),
        Reveal::Bundles if game.rules == Limit::None => t!(nim::every_bundle).into(),
        Reveal::Bundles if game.rule == Rule::LastWins => t!(takes::what_worth).into(),
        Reveal::Tokens | Reveal::Bundles => t!(nim::who_can_win).into(),
    }
}

pub fn sentence(state: &Nim) -> String {
    let (game, position) = (state.game(), state.game().position());
    let is_limited = game.rules != Limit::None;
    match (state.reveal, game.turns().last(), state.source()) {
        (_, Some(last), _) if position.is_over() => {
            t!(nim::took_the_last, player = shared::choice(last.player))
        }
        _ if game.is_over() => sentences(&[&shared::last_move(game), t!(takes::tokens_left)]),
        (Reveal::Tokens, ..) if state.panel == Panel::Chart => t!(takes::build_them).into(),

        (Reveal::Tokens, None, _) => t!(nim::invitation).into(),
        (Reveal::Tokens, Some(last), _) => Limit::made(last),
        (Reveal::Bundles, ..) if is_limited && game.rule == Rule::LastLoses => t!(takes::about_losing).into(),
        (Reveal::Bundles, ..) if is_limited => t!(takes::about_values).into(),
        (Reveal::Bundles, ..) if Insight::of(&position, game.rule).is_endgame() => {
            t!(nim::bundles_endgame).into()
        }
        (Reveal::Bundles, ..) => t!(nim::about_bundles).into(),
        (.., Some(board)) => t!(nim::from_a_board, number = board.checksum(), nim_sum = position.nim_sum()),
        (.., None) => verdict(game),
    }
}

fn verdict(game: &Game) -> String {
    if game.rules != Limit::None {
        return limited::verdict(game);
    }
    let (position, rule) = (&game.position(), game.rule);
    let nim_sum = position.nim_sum();
    match Insight::of(position, rule) {
        Insight::Over => t!(nim::over).into(),
        Insight::Unbalanced(_) => t!(nim::unbalanced, groups = nim_sum.number(), nim_sum),
        Insight::Balanced => t!(nim::balanced).into(),
        Insight::Mirror if rule == Rule::LastWins => t!(nim::mirror_wins).into(),
        Insight::Mirror => t!(nim::mirror_loses).into(),
        Insight::LastBigPile { .. } => t!(nim::last_big_pile).into(),
        Insight::OnlySingles(count) if position.mover_wins(rule) => t!(nim::even_singles, nim_sum, count),
        Insight::OnlySingles(count) => t!(nim::odd_singles, nim_sum, count),
    }
}

/// What was read from typed text. It quotes the user, so it has no markup.
pub fn loaded(Reading { value, titles, .. }: &Reading<Position>) -> String {
    sentences(&[&t!(nim::read, count = value.piles().len(), piles = &sizes(value)), &skipped(titles)])
}

pub fn news(state: &Nim) -> String {
    let game = state.game();
    let cause = state
        .loaded
        .as_ref()
        .filter(|_| game.moves.is_empty())
        .map_or_else(|| shared::last_move(game), loaded);
    let working = if state.reveal >= Reveal::Sum && !game.is_over() { verdict(game) } else { String::new() };
    sentences(&[
        &cause,
        &t!(nim::piles_are, piles = &sizes(&game.position())),
        &shared::what_next(game),
        &working,
    ])
}

/// The claim from the pupil's chart that this game tests, and what the game has shown.
pub fn claim(game: &Game) -> String {
    let claim = t!(pattern::claim, piles = &sizes(&game.start), wins = game.first == First::You);
    match (game.is_over(), game.favourite()) {
        _ if game.opponent != Opponent::Perfect => String::new(),
        (false, _) => claim,
        _ if game.favoured_computer() => sentences(&[&claim, t!(pattern::claim_fails)]),
        (true, Player::You) => sentences(&[&claim, t!(pattern::claim_holds)]),
        (true, _) => sentences(&[&claim, t!(pattern::claim_unsettled)]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Nim = open(link);
            [headline(&state), sentence(&state)].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "piles=3,5,7",
                    "Nim: who can force a win? | Two players take turns. Is it better to go first or second?",
                ),
                ("piles=3,5,7&moves=C2", "Nim: who can force a win? | Player 1 took 2 from pile C."),
                (
                    "piles=1,2,4&reveal=sum",
                    "Player 1 can force a win | The 4s, 2s and 1s columns are odd, so the [nim-sum](#nim-sum) is *7*. To win, make every column even.",
                ),
                (
                    "piles=1,2,3&reveal=sum",
                    "Player 2 can force a win | Every column is even, so the [nim-sum](#nim-sum) is *0*. Any move makes a column odd, and then the other player can win.",
                ),
                (
                    "piles=4,4&reveal=sum",
                    "Player 2 can force a win | Two equal piles have [nim-sum](#nim-sum) *0*. The other player wins by *mirroring*: copying each move on the other pile.",
                ),
                (
                    "piles=1,1,1&rule=last-loses&reveal=sum",
                    "Player 2 can force a win | The [nim-sum](#nim-sum) is 1, but here it misleads. Only single tokens are left, and 3 is *odd*, so the player to move takes the last one and loses.",
                ),
                (
                    "piles=1,5&rule=last-loses&reveal=sum",
                    "Player 1 can force a win | Only one pile is larger than 1, and the last token loses. Do not aim for [nim-sum](#nim-sum) 0: leave an *odd* number of single tokens.",
                ),
                ("piles=2&moves=A2", "Player 1 wins! | Player 1 took the last token."),
            ],
        );
    }
}
