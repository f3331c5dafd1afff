//! Fills a step's `{placeholders}` from its position, so that no number is ever written by hand.

use parity_activities::{
    board::Chessboard,
    code::Code,
    layout::binary,
    nim::{Insight, Nim, heads_as_piles},
    page::Page,
    small::Small,
    trick::{Round, Stage},
    typed::piles,
};
use parity_core::{Group, Square, nim::Position};

use crate::text::{self, counted, groups, list, parity};

pub fn fill(template: &str, widget: &Page) -> String {
    let fact = |name: &str| match widget {
        Page::Board(board) => of_board(name, board),
        Page::Trick(trick) => of_trick(name, trick.round()),
        Page::Nim(nim) => of_nim(name, nim),
        Page::Small(small) => of_small(name, small),
        Page::Code(code) => of_code(name, code),
        _ => None,
    };
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => fact(part).unwrap_or_else(|| format!("{{{part}}}")),
    };
    template.split(['{', '}']).enumerate().map(part).collect()
}

/// "4 + 1 = 5", or just "4".
fn sum(number: u16) -> String {
    let parts: Vec<String> = Group::containing(number).map(|group| group.value().to_string()).collect();
    if parts.len() < 2 { format!("*{number}*") } else { format!("{} = *{number}*", parts.join(" + ")) }
}

/// "the 4s and 1s groups", or "no group".
fn these_groups(number: u16) -> String {
    match number.count_ones() {
        0 => "no group".into(),
        1 => format!("the {} group", groups(number)),
        _ => format!("the {} groups", groups(number)),
    }
}

fn squares(squares: impl Iterator<Item = Square>) -> String {
    Some(list(squares.map(|square| square.to_string()).collect(), "and"))
        .filter(|list| !list.is_empty())
        .unwrap_or("none".into())
}

fn of_board(name: &str, state: &Chessboard) -> Option<String> {
    let puzzle = state.puzzle();
    let (board, key, size) = (puzzle.board, puzzle.key, puzzle.board.size());
    let (flip, heads) = (puzzle.flipped.unwrap_or(puzzle.flip()), board.heads().count() as u16);
    Some(match name {
        "squares" => size.count().to_string(),
        "last square" => (size.count() - 1).to_string(),
        "digits" => size.digits().to_string(),
        "all groups" => groups(size.count() - 1),
        "doubling" => vec!["2"; size.digits().into()].join(" × "),
        "heads" => counted(heads, "head"),
        "heads list" => squares(board.heads()),
        "parity" => parity(heads).into(),
        "key" => key.to_string(),
        "key groups" => these_groups(key.number()),
        "key sum" => sum(key.number()),
        "key binary" => binary(key.number(), size.digits()),
        "spells" => board.checksum().to_string(),
        "spelled" => puzzle.flipped.map_or(board, |flipped| board.turned(flipped)).checksum().to_string(),
        "odd groups" => these_groups(board.checksum().number()),
        "odd sum" => sum(board.checksum().number()),
        "flip" => flip.to_string(),
        "flip groups" => these_groups(flip.number()),
        "only flip" if flip == Square::ZERO => "So turn square *0*, which toggles nothing.".into(),
        "only flip" => format!("Only square *{flip}* toggles {} and no other.", these_groups(flip.number())),
        "flip binary" => binary(flip.number(), size.digits()),
        "nim-sum" => heads_as_piles(&board)?.nim_sum().to_string(),
        "flipped" if puzzle.flipped.is_some() => format!(
            "Turning square *{flip}* toggled {}. The board now spells *{key}*: the key.",
            these_groups(flip.number())
        ),
        "flipped" => format!(
            "The board spells *{}* and the key is under *{key}*, so the coin to turn is *{flip}*.",
            board.checksum()
        ),
        "lit" => state.view.group.map_or(String::new(), |group| {
            let count = board.heads_in(group);
            format!(
                "The lit part is the *{} group*. It holds {}: *{}*.",
                text::group(group),
                counted(count, "head"),
                parity(count)
            )
        }),
        _ => return None,
    })
}

fn of_trick(name: &str, round: &Round) -> Option<String> {
    Some(match name {
        "squares" => round.start.size().count().to_string(),
        "key" => round.key.to_string(),
        "flip" => round.flip.unwrap_or(round.start.flip_for(round.key)).to_string(),
        "guess" => round.guess?.to_string(),
        "turn" => format!("*{}*", text::trick::headline(round)),
        "how" if round.stage == Stage::Warden => {
            "Take turns as flipper and guesser. Scan the *Join in* code to play on your own device, or use real coins.".into()
        }
        "how" => text::trick::sentence(round),
        _ => return None,
    })
}

fn of_nim(name: &str, nim: &Nim) -> Option<String> {
    let (game, position) = (nim.game(), nim.game().position());
    let advice = |position: &Position| {
        let moves: Vec<String> = position
            .winning_moves(game.rule)
            .map(|winning| text::nim::short_move(winning).replace("Take", "take"))
            .collect();
        if moves.is_empty() {
            "The nim-sum is 0, so the player to move has no winning move.".into()
        } else {
            format!("To win, *{}*.", list(moves, "or"))
        }
    };
    let sum = position.nim_sum().number();
    Some(match name {
        "piles" => list(position.piles().iter().map(u16::to_string).collect(), "and"),
        "start" => piles::write(&game.start, ", "),
        "advice" => advice(&position),
        "first advice" => advice(&game.start),
        "first nim-sum" => game.start.nim_sum().to_string(),
        "last move" => game.turns().last().map(text::nim::made).unwrap_or_default(),
        "nim-sum" => sum.to_string(),
        "unpaired" if sum == 0 => "Every bundle has a partner.".into(),
        "unpaired" if sum.is_power_of_two() => {
            format!("One of the *{}* is left without a partner.", groups(sum))
        }
        "unpaired" => format!("The *{}* each have one bundle left without a partner.", groups(sum)),
        "pairing" if sum == 0 => "Can the next move keep it that way?".into(),
        "pairing" => "Which move would leave every bundle with a partner?".into(),
        "equal" if Insight::of(&position, game.rule) == Insight::Mirror => "The piles are *equal*.".into(),
        "equal" => String::new(),
        _ => return None,
    })
}

fn of_small(name: &str, small: &Small) -> Option<String> {
    let squares = small.strategy().squares();
    Some(match name {
        "squares" => squares.to_string(),
        "boards" => small.strategy().corners().len().to_string(),
        "challenge" => text::small::sentence(small),
        "score" => text::small::headline(small),
        "strategies" => text::thousands(u64::from(squares).pow(1 << squares)),
        "working" => small.search.as_ref().map_or("…".into(), |search| search.found.len().to_string()),
        _ => return None,
    })
}

fn of_code(name: &str, code: &Code) -> Option<String> {
    match name {
        "verdict" => Some(format!("*{}.*", text::code::headline(code))),
        "reason" => Some(text::code::sentence(code)),
        _ => None,
    }
}
