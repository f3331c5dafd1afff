use parity_activities::{
    board::{Action, Chessboard, Method, Puzzle, Reveal, XorStep},
    layout::{Labels, binary},
    typed::Reading,
};
use parity_core::{Board, Group, Size, Square};

use super::{counted, face, group, groups, list, parity, refusals::quoted};
use crate::widgets::board::Mark;

pub const PUZZLE: &str = "A warden lays out coins and hides a key under one square. The *flipper* sees where, and must turn over exactly one coin. The *guesser* then sees only the coins, and must name the key’s square.";
pub const TYPING_HELP: &str = "H or 1 is heads; T or 0 is tails. Square 0 comes first, then row by row. Cells from a spreadsheet work too.";
pub const DRAFT_KEPT: &str =
    "You typed this earlier, and have not used it yet. To drop it, empty the box and close it.";
pub const GROUPS: &str = "The bars mark *groups* of squares. Add up the groups with an odd number of heads: that is what the board *spells*.";
pub const NO_COIN: &str = "No coin";

/// A mark's class, and the word on its tag.
pub fn mark(mark: Mark) -> (&'static str, &'static str) {
    match mark {
        Mark::Key => ("key", "key"),
        Mark::Flip => ("flip", "flip"),
        Mark::Turned => ("turned", "turned"),
        Mark::Current => ("current", "now"),
        Mark::Guess => ("guess", "guess"),
        Mark::Answer => ("chosen", "answer"),
        Mark::Check => ("check", "check"),
        Mark::Error => ("error", "error"),
        Mark::Repaired => ("repaired", "fixed"),
    }
}

/// "21", or "21 (f6)" on a board labelled that way.
fn name(square: Square, size: Size, labels: Labels) -> String {
    match labels.of(square, size) {
        Some(label) if labels != Labels::Decimal => format!("{square} ({label})"),
        _ => square.to_string(),
    }
}

pub fn square(
    square: Square,
    size: Size,
    labels: Labels,
    heads: bool,
    marks: &[Option<Mark>],
    count: Option<u16>,
) -> String {
    let label = labels.of(square, size).filter(|_| labels != Labels::Decimal);
    let mut spoken =
        format!("Square {square}, {}{}", label.map(|label| label + ", ").unwrap_or_default(), face(heads));
    for &marked in marks.iter().flatten() {
        spoken.extend([", ", mark(marked).1]);
    }
    spoken.extend(count.map(|count| format!(", head number {count}")));
    spoken
}

pub fn probe(square: Option<Square>, size: Size) -> String {
    let Some(square) = square else { return "Point at any square to see which groups it is in.".into() };
    let digits = binary(square.number(), size.digits());
    match square.number() {
        0 => format!("Square *0* is *{digits}*: it toggles no group."),
        number => format!("Square *{number}* is *{digits}*: it toggles the {}.", groups(number)),
    }
}

pub fn count_group(chosen: Group) -> String {
    format!("Count the {} group", group(chosen))
}

pub fn size(size: Size) -> String {
    counted(size.count(), "square")
}

pub fn is_heads(symbol: char) -> String {
    format!("{symbol} is heads")
}

pub fn group_count(board: &Board, chosen: Group) -> String {
    let heads = board.heads_in(chosen);
    let digit = u8::from(chosen.contains(board.checksum().number()));
    format!(
        "The {} group is the lit half of the board. It holds *{}*. That is *{}*, so its digit is *{digit}*.",
        group(chosen),
        counted(heads, "head"),
        parity(heads)
    )
}

pub fn spelling(checksum: u16) -> String {
    let values: Vec<String> = Group::containing(checksum).map(|group| group.value().to_string()).collect();
    match values.len() {
        0 => "Every group has an even number of heads, so the checksum is *0*.".into(),
        1 => format!(
            "Only the {} group has an odd number of heads, so the checksum is *{checksum}*.",
            groups(checksum)
        ),
        _ => format!(
            "The {} have an odd number of heads, so the checksum is {} = *{checksum}*.",
            groups(checksum),
            values.join(" + ")
        ),
    }
}

/// Without bold, which would make it markup to parse at every click.
fn flip_reason(checksum: Square, key: Square, flip: Square) -> String {
    let differing = groups(flip.number());
    match flip.groups().count() {
        0 => format!(
            "The board already spells the key, {key}, but one coin must be turned. Square 0 is in no group, so it changes nothing."
        ),
        1 => format!(
            "The board spells {checksum} and the key is {key}. They differ in the {differing}. Square {flip} is in that group and no other."
        ),
        _ => format!(
            "The board spells {checksum} and the key is {key}. They differ in the {differing}. Square {flip} is in those groups and no other."
        ),
    }
}

fn after_flip(flipped: Square, key: Square) -> String {
    match flipped.number() {
        0 => format!("Turning square 0 toggled no group. The odd groups still spell *{key}*."),
        number => format!(
            "Turning square {number} toggled the {}. The odd groups now spell *{key}*, and the guesser needs only the coins to see it.",
            groups(number)
        ),
    }
}

fn xor_step(step: XorStep) -> String {
    let XorStep { done, heads, before, total, .. } = step;
    match step.head {
        None if heads == 0 => "There are no heads, so the total stays at *0*. That is the checksum.".into(),
        None => "Start at 0, and XOR in each head’s square number. XOR writes 1 where two binary digits differ, and 0 where they match.".into(),
        Some(head) if done == heads => format!("The last head is on square {head}: {before} XOR {head} = *{total}*. That is the checksum, the same as the groups give."),
        Some(head) => format!("Head {done} of {heads} is on square {head}. The total becomes {before} XOR {head} = *{total}*."),
    }
}

pub fn headline(state: &Chessboard) -> String {
    let Puzzle { board, key, flipped } = *state.puzzle();
    match state.view.reveal {
        Reveal::Coins => "Which coin would you turn?".into(),
        Reveal::Groups if state.view.method == Method::Xor => "XOR the heads, one by one".into(),
        Reveal::Groups => "Which groups are odd?".into(),
        Reveal::Checksum => format!("The board spells {}", board.checksum()),
        Reveal::Flip if flipped.is_some() => format!("The guesser reads {}: the key", board.checksum()),
        Reveal::Flip => {
            format!("Turn over square {}", name(board.flip_for(key), board.size(), state.view.labels))
        }
    }
}

pub fn sentence(state: &Chessboard) -> String {
    let Puzzle { board, key, flipped } = *state.puzzle();
    match (state.view.reveal, state.view.group, flipped) {
        (Reveal::Coins, ..) => format!("The key is under square *{key}*. Make a prediction, then show the working one step at a time."),
        _ if state.view.method == Method::Xor => xor_step(state.xor_step()),
        (_, Some(chosen), _) => group_count(&board, chosen),
        (Reveal::Groups, ..) => "Each group is half of the board, and only its heads count. Choose a group in the table to count along. Zero is even.".into(),
        (Reveal::Checksum, ..) => spelling(board.checksum().number()),
        (Reveal::Flip, _, Some(flipped)) => after_flip(flipped, key),
        (Reveal::Flip, _, None) => flip_reason(board.checksum(), key, board.flip_for(key)),
    }
}

/// What was read from typed text, until the next action. It quotes the user, so it has no markup.
pub fn loaded(state: &Chessboard) -> Option<String> {
    let Some(Action::Load(reading)) = &state.last else { return None };
    let (board, key, before) = (reading.value, state.puzzle().key, state.key_before);
    let key = if key == before {
        format!("The key is still under square {key}.")
    } else {
        format!("This board has no square {before}, so the key moved to square {key}.")
    };
    Some(format!(
        "Read {} of {}, with {}. {}{key}",
        counted(reading.rows, "row"),
        usize::from(board.size().count()) / reading.rows,
        counted(board.heads().count(), "head"),
        skipped(reading)
    ))
}

/// The sentence about skipped lines, with a space after it, or nothing.
pub fn skipped<T>(reading: &Reading<T>) -> String {
    const MOST_SHOWN: usize = 3;
    let mut shown: Vec<String> = reading.titles.iter().take(MOST_SHOWN).map(|title| quoted(title)).collect();
    match reading.titles.len() {
        0 => String::new(),
        1 => format!("Skipped {} as a title. ", shown[0]),
        count => {
            shown.extend((count > MOST_SHOWN).then(|| counted(count - MOST_SHOWN, "more line")));
            format!("Skipped {} as titles. ", list(shown, "and"))
        }
    }
}

pub fn news(state: &Chessboard) -> String {
    let Puzzle { board, key, .. } = state.puzzle();
    match state.last {
        None => String::new(),
        Some(Action::Click(square)) => format!("Square {square} is now {}.", face(board.is_heads(square))),
        Some(Action::HideKey(_)) => format!("The key is under square {key}."),
        Some(Action::Fill { heads }) => format!("Every coin shows {}.", face(heads)),
        Some(Action::Load(_)) => loaded(state).unwrap_or_default(),
        Some(Action::Shuffle | Action::Resize(_)) => {
            format!("A new board of {}, with {}.", size(board.size()), counted(board.heads().count(), "head"))
        }
        Some(Action::Undo) => format!("Undone. The board has {}.", counted(board.heads().count(), "head")),
        Some(Action::Redo) => format!("Redone. The board has {}.", counted(board.heads().count(), "head")),
        Some(_) => sentence(state),
    }
}
