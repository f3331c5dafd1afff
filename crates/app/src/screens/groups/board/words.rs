use parity_activities::{
    groups::board::{Action, Chessboard, Event, Method, Position, Reveal, XorLine},
    model::{Direction, layout::Labels},
};

use crate::{
    widgets::board::{group_count, spelling},
    words::{refusals::skipped, sentences, t},
};

pub fn headline(state: &Chessboard) -> String {
    let (Position { board, key, flipped }, labels) = (state.position, state.view.labels);
    match state.view.reveal {
        Reveal::Coins => t!(board::which_coin).into(),
        Reveal::Groups if state.view.method == Method::Xor => t!(board::xor_the_heads).into(),
        Reveal::Groups => t!(board::which_groups).into(),
        Reveal::Checksum => t!(board::says, checksum = board.checksum()),
        Reveal::Flip if flipped.is_some() => t!(board::guesser_reads, checksum = board.checksum()),
        Reveal::Flip => {
            let square = board.flip_for(key);
            match labels.of(square, board.size()).filter(|_| labels != Labels::Decimal) {
                Some(label) => t!(board::flip_labelled, square, label = &label),
                None => t!(board::flip_square, square),
            }
        }
    }
}

pub fn sentence(state: &Chessboard) -> String {
    let Position { board, key, flipped } = state.position;
    match (state.view.reveal, state.view.group, flipped) {
        (Reveal::Coins, ..) => t!(board::predict, key),
        _ if state.view.method == Method::Xor => xor_line(state.xor_line()),
        (_, Some(group), _) => group_count(&board, group),
        (Reveal::Groups, ..) => t!(board::choose_a_group).into(),
        (Reveal::Checksum, ..) => spelling(&board),
        (Reveal::Flip, _, Some(square)) => t!(board::after_flip, square, groups = square.number(), key),
        (Reveal::Flip, _, None) => {
            t!(board::flip_reason, key, groups = board.flip_for(key).number())
        }
    }
}

fn xor_line(XorLine { done, heads, before, head, total }: XorLine) -> String {
    match head {
        None if heads == 0 => t!(board::xor_nothing).into(),
        None => t!(board::xor_start).into(),
        Some(square) if done == heads => t!(board::xor_last, square, before, total),
        Some(square) => t!(board::xor_step, done, heads, square, before, total),
    }
}

/// What was read from typed text, until the next action. It quotes the user, so it has no markup.
pub fn loaded(state: &Chessboard) -> Option<String> {
    let Some(Event::Action(Action::Load(reading))) = &state.last else { return None };
    let (board, rows, key, old_key) = (reading.value, reading.rows, state.position.key, state.key_before);
    let read = t!(
        board::read,
        rows,
        width = usize::from(board.size().count()) / rows,
        heads = board.heads().count()
    );
    let key = if key == old_key { t!(board::key_stayed, key) } else { t!(board::key_moved, key, old_key) };
    Some(sentences(&[&read, &skipped(&reading.titles), &key]))
}

pub fn news(state: &Chessboard) -> String {
    let Position { board, key, .. } = state.position;
    let heads = || board.heads().count();
    let action = match &state.last {
        None => return String::new(),
        Some(Event::UndoOrRedo(Direction::Undo)) => return t!(board::undone, heads = heads()),
        Some(Event::UndoOrRedo(Direction::Redo)) => return t!(board::redone, heads = heads()),
        Some(Event::Action(action)) => action,
    };
    match *action {
        Action::Click(square) => t!(board::turned, square, is_heads = board.is_heads(square)),
        Action::HideKey(_) => t!(board::key_hidden, key),
        Action::Fill { heads } => t!(board::filled, is_heads = heads),
        Action::Load(_) => loaded(state).unwrap_or_default(),
        Action::Shuffle | Action::Resize(_) => {
            t!(board::new_board, squares = board.size().count(), heads = heads())
        }
        _ => sentence(state),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: Chessboard = open(link);
            [headline(&state), sentence(&state)].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "coins=HTTHTHHT&key=5&reveal=none",
                    "Which coin would you flip? | The key is under square *5*. Say your guess aloud, then press Groups.",
                ),
                (
                    "coins=HTTHTHHT&key=5&reveal=groups",
                    "Which groups are odd? | Each [parity group](#group) is half of the board. Pick one in the table to count its heads.",
                ),
                (
                    "coins=HTTHTHHT&key=5&reveal=checksum",
                    "The board says 0 | No group is odd, so the board says *0*.",
                ),
                (
                    "coins=HTTHTHHT&key=5&reveal=all",
                    "Flip square 5 | The 4s and 1s [parity groups](#group) change, and then the board says *5*.",
                ),
                (
                    "coins=HTTHTHHT&key=5&reveal=all&group=2",
                    "Flip square 5 | The 2s group is the lit half of the board. It holds *2 heads*. That is *even*, so its digit is *0*.",
                ),
                (
                    "coins=HTTTTTHT&key=5&reveal=all",
                    "Flip square 3 | The 2s and 1s [parity groups](#group) change, and then the board says *5*.",
                ),
                (
                    "coins=HTTHTHHT&key=0&reveal=all",
                    "Flip square 0 | The board already says *0*. Square 0 is in no [parity group](#group), so it changes nothing.",
                ),
            ],
        );
    }
}
