use parity_activities::{
    kit::typed::{self, Reading},
    nim::{Game, Insight, Nim, Opponent, Player, Refusal, Reveal, Turn},
};
use parity_core::nim::{Position, Rule};

use crate::words::{
    piles::{self, letter},
    place_values,
    refusals::skipped,
    sentences, t,
};

fn choice(player: Player) -> &'static str {
    match player {
        Player::One => "first",
        Player::Two => "second",
        Player::You => "you",
        Player::Computer => "computer",
    }
}

pub fn sizes(position: &Position) -> String {
    typed::piles::write(position, ", ")
}

pub fn bundles(pile: usize, size: u16) -> String {
    match size {
        0 => t!(nim::empty_pile, pile = letter(pile)),
        _ => t!(nim::bundled, pile = letter(pile), size, bundles = &place_values(size)),
    }
}

pub fn turn(game: &Game) -> String {
    if game.position().is_over() {
        t!(nim::wins, player = choice(game.favourite()))
    } else {
        t!(nim::to_move, player = choice(game.mover()))
    }
}

pub fn opponent(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::None => "",
        Opponent::Easy => t!(nim::against_easy),
        Opponent::Medium => t!(nim::against_medium),
        Opponent::Perfect => t!(nim::against_perfect),
    }
}

/// What is said to the players once the game is over.
pub fn parting(game: &Game) -> &'static str {
    match (game.favourite(), game.opponent) {
        (Player::Computer, _) if game.favoured_computer() => t!(nim::lost_from_the_start),
        (Player::Computer, _) => t!(nim::could_be_won),
        (_, Opponent::None) => t!(nim::beat_a_person),
        (_, Opponent::Easy) => t!(nim::beat_easy),
        (_, Opponent::Medium) => t!(nim::beat_medium),
        (_, Opponent::Perfect) => t!(nim::beat_perfect),
    }
}

pub fn refusal(refusal: Refusal, position: &Position, pile: usize) -> String {
    match refusal {
        Refusal::GameOver => t!(nim::game_over).into(),
        Refusal::ComputersTurn => t!(nim::computers_turn).into(),
        Refusal::NoCount => t!(nim::no_count).into(),
        Refusal::NotWhole => t!(nim::not_whole).into(),
        Refusal::Illegal(illegal) => piles::illegal(illegal, position, pile),
    }
}

pub fn made(turn: &Turn) -> String {
    t!(nim::took, player = choice(turn.player), count = turn.made.take, pile = letter(turn.made.pile))
}

/// The sentence about the last move, which is empty before the first.
pub fn last_move(game: &Game) -> String {
    game.turns().last().map(made).unwrap_or_default()
}

pub fn headline(state: &Nim) -> String {
    let game = state.game();
    match state.reveal {
        _ if game.position().is_over() => turn(game),
        Reveal::Tokens => t!(nim::who_can_win).into(),
        Reveal::Bundles => t!(nim::every_bundle).into(),
        Reveal::Sum | Reveal::Moves => t!(nim::can_force_a_win, player = choice(game.favourite())),
    }
}

pub fn sentence(state: &Nim) -> String {
    let (game, position) = (state.game(), state.game().position());
    match (state.reveal, game.turns().last(), state.source()) {
        (_, Some(last), _) if position.is_over() => t!(nim::took_the_last, player = choice(last.player)),
        (Reveal::Tokens, None, _) => t!(nim::invitation).into(),
        (Reveal::Tokens, Some(last), _) => made(last),
        (Reveal::Bundles, ..) if Insight::of(&position, game.rule).is_endgame() => {
            t!(nim::bundles_endgame).into()
        }
        (Reveal::Bundles, ..) => t!(nim::about_bundles).into(),
        (.., Some(board)) => t!(nim::from_a_board, checksum = board.checksum(), nim_sum = position.nim_sum()),
        (.., None) => verdict(&position, game.rule),
    }
}

fn verdict(position: &Position, rule: Rule) -> String {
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
    let (game, position) = (state.game(), state.game().position());
    let cause =
        state.loaded.as_ref().filter(|_| game.moves.is_empty()).map_or_else(|| last_move(game), loaded);
    let next = if position.is_over() {
        parting(game).into()
    } else {
        t!(nim::to_move_spoken, player = choice(game.mover()))
    };
    let working = if state.reveal >= Reveal::Sum { verdict(&position, game.rule) } else { String::new() };
    sentences(&[&cause, &t!(nim::piles_are, piles = &sizes(&position)), &next, &working])
}
