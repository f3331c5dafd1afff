pub mod review;
pub mod why;

use parity_activities::{
    nim::{Game, Insight, Nim, Player, Refusal, Reveal, Turn, pile_letter},
    typed::{Reading, piles},
};
use parity_core::{
    Board, Group,
    nim::{IllegalMove, Move, Position, Rule},
};

use super::{board::skipped, counted, groups, parity};

pub const TYPING_HELP: &str = "For example 3, 5, 7. Up to 16 piles of up to 1,023 tokens.";
pub const HOW_TO_PLAY: [&str; 3] = [
    "Take turns. On your turn, take *as many tokens as you like* from *one pile*.",
    "Pick a token to choose it and those to its right.",
    "Press *Take* to make the move.",
];

/// "Pile B: 5 = 4 + 1".
pub fn bundles(index: usize, size: u16) -> String {
    let parts: Vec<String> = Group::containing(size).map(|bundle| bundle.value().to_string()).collect();
    match size {
        0 => format!("{} is empty.", pile(index)),
        _ => format!("{}: {size} = *{}*", pile(index), parts.join(" + ")),
    }
}

pub fn pile(pile: usize) -> String {
    format!("Pile {}", pile_letter(pile))
}

pub fn pile_after(chosen: Move) -> String {
    format!("{} − {}", pile(chosen.pile), chosen.take)
}

pub fn pile_spoken(index: usize, size: u16, playable: bool) -> String {
    format!("{}, {}{}", pile(index), counted(size, "token"), if playable { ". Number to take" } else { "" })
}

pub fn taken(count: u16) -> String {
    format!("{count} taken")
}

pub fn winning_take(count: u16) -> String {
    format!("take {count}")
}

pub fn short_move(chosen: Move) -> String {
    format!("Take {} from {}", chosen.take, pile_letter(chosen.pile))
}

pub fn player(player: Player) -> &'static str {
    match player {
        Player::One => "Player 1",
        Player::Two => "Player 2",
        Player::You => "You",
        Player::Computer => "The computer",
    }
}

pub fn rule(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => "Whoever takes the last token *wins*.",
        Rule::LastLoses => "Whoever takes the last token *loses*.",
    }
}

pub fn turn(game: &Game) -> String {
    match (game.position().is_over(), game.favourite(), game.mover()) {
        (true, Player::You, _) => "You win!".into(),
        (true, winner, _) => format!("{} wins!", player(winner)),
        (.., Player::You) => "Your move".into(),
        (.., Player::Computer) => "The computer is thinking…".into(),
        (.., mover) => format!("{} to move", player(mover)),
    }
}

pub fn refusal(refusal: Refusal, position: &Position, index: usize) -> String {
    match (refusal, position.piles().get(index).copied().unwrap_or(0)) {
        (Refusal::GameOver, _) => "The game is over. Restart it, or undo a move.".into(),
        (Refusal::ComputersTurn, _) => "It is the computer’s turn.".into(),
        (Refusal::NoCount, _) => "Pick some tokens first, or type how many to take.".into(),
        (Refusal::NotWhole, _) => "Take a whole number of tokens.".into(),
        (Refusal::Illegal(IllegalMove::TakesNothing), _) => "A move must take at least one token.".into(),
        (Refusal::Illegal(_), 0) => format!("{} is empty. Choose another pile.", pile(index)),
        (Refusal::Illegal(_), size) => format!("{} has only {}.", pile(index), counted(size, "token")),
    }
}

pub fn made(turn: &Turn) -> String {
    format!("{} took {} from pile {}.", player(turn.player), turn.made.take, pile_letter(turn.made.pile))
}

pub fn headline(state: &Nim) -> String {
    let game = state.game();
    match state.reveal {
        _ if game.position().is_over() => turn(game),
        Reveal::Tokens => "Nim: who can force a win?".into(),
        Reveal::Bundles => "Does every bundle have a partner?".into(),
        Reveal::Sum | Reveal::Moves => format!("{} can force a win", player(game.favourite())),
    }
}

pub fn sentence(state: &Nim) -> String {
    let (game, position) = (state.game(), state.game().position());
    match (state.reveal, game.turns().last(), state.source()) {
        (_, Some(last), _) if position.is_over() => {
            format!("{} took the last token. Open the *review* to see where the game turned.", player(last.player))
        }
        (Reveal::Tokens, None, _) => "From every position, one of the two players can be sure to win. Play a few games, then show the working one step at a time.".into(),
        (Reveal::Tokens, Some(last), _) => made(last),
        (Reveal::Bundles, ..) if Insight::of(&position, game.rule).is_endgame() => {
            "The last token loses, and at most one pile is larger than 1. Pairing bundles no longer wins: count the single tokens.".into()
        }
        (Reveal::Bundles, ..) => "Each pile is split into bundles of 1, 2, 4, 8 and so on, with no size used twice. Try to pair each bundle with an equal one in another pile.".into(),
        (.., Some(board)) => bridge(&board, &position),
        _ => verdict(&position, game.rule),
    }
}

fn bridge(board: &Board, position: &Position) -> String {
    format!(
        "Each head on the board became a pile as large as its square’s number. The board’s checksum is *{}* and the nim-sum is *{}*: it is the same table.",
        board.checksum(),
        position.nim_sum()
    )
}

pub fn verdict(position: &Position, rule: Rule) -> String {
    let sum = position.nim_sum().number();
    match Insight::of(position, rule) {
        Insight::Over => "No tokens are left.".into(),
        Insight::Unbalanced(_) if sum.is_power_of_two() => {
            format!("The {} column is odd, so the nim-sum is *{sum}*. A winning move makes every column even.", groups(sum))
        }
        Insight::Unbalanced(_) => format!("The {} columns are odd, so the nim-sum is *{sum}*. A winning move makes every column even.", groups(sum)),
        Insight::Balanced => "Every column is even, so the nim-sum is *0*. Any move makes some column odd, which hands the other player a winning move.".into(),
        Insight::Mirror if rule == Rule::LastWins => {
            "Two equal piles have nim-sum *0*. The other player wins by *mirroring*: copying each move on the other pile.".into()
        }
        Insight::Mirror => "Two equal piles have nim-sum *0*. The other player wins by *mirroring*, until a pile drops below 2.".into(),
        Insight::LastBigPile { .. } => {
            "Only one pile is larger than 1, and the last token loses. Do not aim for nim-sum 0: leave an *odd* number of single tokens.".into()
        }
        Insight::OnlySingles(count) => format!(
            "The nim-sum is {sum}, but here it misleads. Only single tokens are left, and {count} is *{}*, so the {} takes the last one and loses.",
            parity(count),
            if position.mover_wins(rule) { "other player" } else { "player to move" }
        ),
    }
}

/// What was read from typed text. It quotes the user, so it has no markup.
pub fn loaded(reading: &Reading<Position>) -> String {
    let (count, sizes) = (counted(reading.value.piles().len(), "pile"), piles::write(&reading.value, ", "));
    format!("Read {count}: {sizes}. {}", skipped(reading))
}

pub fn news(state: &Nim) -> String {
    let game = state.game();
    let last = game.turns().last().map(made).or(state.loaded.as_ref().map(loaded)).unwrap_or_default();
    let working =
        if state.reveal >= Reveal::Sum { verdict(&game.position(), game.rule) } else { String::new() };
    let whose_turn = if game.position().is_over() { String::new() } else { turn(game) + "." };
    format!("{last} The piles are {}. {whose_turn} {working}", piles::write(&game.position(), ", "))
}

pub fn resize(index: usize, grow: bool) -> String {
    format!("{} token in pile {}", if grow { "One more" } else { "One less" }, pile_letter(index))
}

pub fn pile_of(index: usize, size: u16) -> String {
    format!("{}: *{size}*", pile(index))
}
