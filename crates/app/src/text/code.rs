use parity_activities::{
    code::{Code, Tool},
    link::Shown,
};
use parity_core::{
    Square,
    hamming::{Verdict, carries_message},
};

use super::{board::group_count, counted, face, groups};

pub const INTRO: &str = "Most coins carry a message. The *check* coins are set so that every group has an even number of heads. If one coin is turned on the way, the odd groups spell its square.";
pub const MEMORY: &str = "Error-correcting memory in servers uses this idea to repair one flipped bit in a word, and to notice two.";

pub fn length(length: usize) -> String {
    if length.is_power_of_two() {
        format!("{length} coins, with square 0")
    } else {
        format!("{length} coins, plain")
    }
}

pub fn headline(state: &Code) -> String {
    let now = state.now();
    let fooled = now.errors().is_some_and(|errors| errors.len() > 1);
    match (now.received.verdict(), now.repaired) {
        _ if state.reveal == Shown::None => "Has a coin been turned?".into(),
        (Verdict::Intact, Some(_)) if fooled => "The repair went wrong".into(),
        (Verdict::Intact, Some(square)) => format!("Square {square} is repaired"),
        (Verdict::Intact, None) if fooled => "The block looks intact, but is not".into(),
        (Verdict::Intact, None) => "The block is intact".into(),
        (Verdict::OneError(square), _) if fooled => format!("The code wrongly blames square {square}"),
        (Verdict::OneError(square), _) => format!("The error is on square {square}"),
        (Verdict::TwoErrors, _) => "The code detects two errors".into(),
    }
}

pub fn sentence(state: &Code) -> String {
    let (now, block) = (state.now(), state.now().received);
    let (errors, heads) = (now.errors().map_or(0, |errors| errors.len()), block.board().heads().count());
    let writing = state.tool == Tool::Write;
    match (block.verdict(), state.group) {
        _ if writing && state.clicked.is_some_and(|square| !carries_message(square)) => {
            "That is a check coin. It follows the message by itself, so click one of the others.".into()
        }
        _ if state.reveal == Shown::None => "Every group had an even number of heads when the block was sent. Count them, then show the working.".into(),
        (_, Some(group)) => group_count(block.board(), group),
        (Verdict::Intact, _) if errors > 0 => format!("Every group is even, yet *{errors} coins* differ from those sent. The receiver cannot tell."),
        (Verdict::Intact, _) if now.repaired.is_some() => "Every group is even again, and the message can be read back.".into(),
        (Verdict::Intact, _) if writing => "Click coins to write the message, and watch the check coins keep every group even.".into(),
        (Verdict::Intact, _) => "Every group is even, so the *syndrome* (the block’s checksum) is 0. Turn any coin, or let noise turn one in secret.".into(),
        (Verdict::OneError(_), _) if errors == 2 => "In truth *2 coins* were turned. The plain code reads two errors as one. A block with square 0 would catch them.".into(),
        (Verdict::OneError(_), _) if errors > 2 && errors % 2 == 0 => format!("In truth *{errors} coins* were turned. The plain code reads them as one error."),
        (Verdict::OneError(_), _) if errors > 2 => format!("In truth *{errors} coins* were turned. That many look like one error, even with square 0."),
        (Verdict::OneError(Square::ZERO), _) => format!("Every group is even, but the block has {}, which is odd. Only square 0 does that.", counted(heads, "head")),
        (Verdict::OneError(square), _) => format!("The odd groups spell *{square}*: only that square toggles just the {}.", groups(square.number())),
        (Verdict::TwoErrors, _) if errors > 2 => format!("In truth *{errors} coins* were turned. The code sees that something is wrong, but cannot repair it."),
        (Verdict::TwoErrors, _) => format!("Some groups are odd, yet the block has {}, which is even. One error cannot do that. The code cannot tell where they are.", counted(heads, "head")),
    }
}

pub fn news(state: &Code) -> String {
    let board = state.now().received;
    state
        .clicked
        .map(|square| format!("Square {square} is {}. ", face(board.board().is_heads(square))))
        .unwrap_or_default()
}

pub fn comparison(state: &Code) -> &'static str {
    let now = state.now();
    match now.sent {
        _ if state.hides_errors() => "The message that was sent stays hidden for now.",
        None => "The message is the coins that are not check coins, in order.",
        Some(sent) if sent.message().eq(now.received.message()) => "The message reads *as it was sent*.",
        Some(_) => "The message reads *wrongly*.",
    }
}
