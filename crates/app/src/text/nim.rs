use parity_activities::{
    nim::{Game, Insight, Nim, Player, Refusal, Reveal, Turn, pile_letter},
    typed::piles,
};
use parity_core::{
    Board, Group,
    nim::{IllegalMove, Move, Position, Rule},
};

use super::{counted, group, groups, list, parity};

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

pub fn news(state: &Nim) -> String {
    let game = state.game();
    let last = game.turns().last().map(made).unwrap_or_default();
    let working =
        if state.reveal >= Reveal::Sum { verdict(&game.position(), game.rule) } else { String::new() };
    let whose_turn = if game.position().is_over() { String::new() } else { turn(game) + "." };
    format!("{last} The piles are {}. {whose_turn} {working}", piles::write(&game.position(), ", "))
}

/// The construction of a winning move that leaves `left`, from the highest odd column.
pub fn construction(position: &Position, highest: Group, chosen: Move, left: u16) -> Vec<String> {
    let (size, sum, name) = (position.piles()[chosen.pile], position.nim_sum(), pile_letter(chosen.pile));
    let column = group(highest);
    vec![
        format!("The highest odd column is the *{column}*."),
        format!("An odd column holds at least one 1. *Pile {name}* has one there."),
        format!(
            "Switch pile {name}’s digit in each odd column: {size} XOR {sum} = *{left}*. Now every column is even."
        ),
        format!(
            "Its 1 in the {column} became 0, and lower columns add up to less than {}. So it shrinks: *take {}*.",
            highest.value(),
            chosen.take
        ),
    ]
}

pub fn why_no_move_wins(example: Move, before: &Position, after: &Position, rule: Rule) -> Vec<String> {
    let (name, was, now) =
        (pile_letter(example.pile), before.piles()[example.pile], after.piles()[example.pile]);
    vec![
        "Every column is even. A move changes just one pile, so at least one of its digits changes, and that column turns odd.".into(),
        format!("For example, pile {name} from {was} to {now} upsets the {}. Point at any token to try another.", groups(after.nim_sum().number())),
        match Insight::of(after, rule) {
            Insight::LastBigPile { .. } => "Just one pile is then larger than 1, so the other player leaves an odd number of single tokens.".into(),
            _ => "The other player can then make every column even again.".into(),
        },
    ]
}

pub fn why_mirroring(rule: Rule) -> &'static str {
    match rule {
        Rule::LastWins => {
            "With two equal piles that reply is *mirroring*: take the same number from the other pile."
        }
        Rule::LastLoses => {
            "With two equal piles that reply is *mirroring*. Once a pile drops below 2, they leave one token instead."
        }
    }
}

pub fn why_endgame(chosen: Option<Move>, position: &Position) -> Vec<String> {
    let singles = |position: &Position| position.piles().iter().filter(|&&size| size == 1).count();
    let outcome = match chosen.and_then(|chosen| Some((chosen, position.after(chosen).ok()?))) {
        Some((chosen, after)) => {
            format!("*{}* to leave {}.", short_move(chosen), counted(singles(&after), "single token"))
        }
        None => format!(
            "The player to move faces {}, and cannot escape.",
            counted(singles(position), "single token")
        ),
    };
    vec![
        "When only single tokens are left, every move takes exactly one.".into(),
        "So whoever faces an *odd* number of them takes the last token, and loses.".into(),
        outcome,
    ]
}

pub fn review_summary(turns: &[Turn]) -> String {
    match turns.iter().position(|turn| turn.missed_win) {
        _ if turns.is_empty() => "No moves have been made yet.".into(),
        Some(index) => format!("The first missed win was *move {}*.", index + 1),
        None => "Nobody has missed a win.".into(),
    }
}

pub fn missed_win(turn: &Turn, rule: Rule, first: bool) -> String {
    let better = turn
        .before
        .winning_moves(rule)
        .map(|better| format!("{} from {}", better.take, pile_letter(better.pile)));
    let better = list(better.collect(), "or");
    if first {
        format!("*First missed win.* Taking {better} would have won.")
    } else {
        format!("*Missed win.* Taking {better} would have won.")
    }
}

pub fn standing(position: &Position) -> String {
    format!("{} · nim-sum *{}*", piles::write(position, ", "), position.nim_sum())
}

pub fn play_on(index: usize) -> String {
    format!("Play on from here, before move {}", index + 1)
}

pub fn resize(index: usize, grow: bool) -> String {
    format!("{} token in pile {}", if grow { "One more" } else { "One less" }, pile_letter(index))
}

pub fn pile_of(index: usize, size: u16) -> String {
    format!("{}: *{size}*", pile(index))
}
