//! What the path asks, and how it coaches. It uses only words that the pupil has met.

use parity_activities::{
    learn::path::{
        Challenge, Help, Kind, Outcome, Phase, Place, Stop,
        cells::{Cell, Line},
    },
    questions::{Question, unpack},
};
use parity_core::Group;

use crate::{
    widgets::board::group_squares,
    words::{piles::letter, sentences, t},
};

pub fn headline(challenge: &Challenge) -> String {
    match (challenge.phase(), challenge.question) {
        (Phase::Fill(_), _) if challenge.help() == Help::Plain => t!(path::ask_lit).into(),
        (Phase::Fill(Cell { line, group, .. }), _) => match line {
            Line::Heads => t!(path::ask_heads, group),
            Line::Key => t!(path::ask_key, group),
            Line::Change => t!(path::ask_change, group),
            Line::Bundles => t!(path::ask_bundles, value = group.value()),
        },
        (_, Question::Flip(..)) => t!(path::ask_flip).into(),
        (_, Question::Binary { number, .. }) => t!(path::ask_cards, number),
        (Phase::Wait, _) => t!(path::wardens_move).into(),
        (Phase::Done(Outcome::Right), _) if challenge.place.task().kind == Kind::Game => {
            t!(path::you_win).into()
        }
        (_, Question::Move(..)) => t!(path::ask_move).into(),
        _ => t!(path::ask_guess).into(),
    }
}

/// The buttons for 0 and for 1.
pub fn choices(challenge: &Challenge, cell: Cell) -> [&'static str; 2] {
    match cell.line {
        Line::Heads if challenge.help() != Help::Plain => [t!(path::even_is_zero), t!(path::odd_is_one)],
        Line::Heads | Line::Bundles => [t!(questions::even), t!(questions::odd)],
        Line::Key | Line::Change => [t!(path::no_is_zero), t!(path::yes_is_one)],
    }
}

/// Names the cell that the next note goes in.
pub fn note(Cell { line, group, .. }: Cell) -> String {
    match line {
        Line::Heads | Line::Bundles => t!(path::note_heads, group),
        Line::Key => t!(path::note_key, group),
        Line::Change => t!(path::note_change, group),
    }
}

/// What to do now. It follows any reply.
pub fn coaching(challenge: &Challenge) -> String {
    let has_moved = challenge.game.as_ref().is_some_and(|nim| !nim.game().moves.is_empty());
    let is_opening = !has_moved && (challenge.written.is_empty() || challenge.help() == Help::Alone);
    match challenge.phase() {
        Phase::Done(_) | Phase::Wait => String::new(),
        Phase::Fill(cell) if challenge.has_hint => cell_hint(challenge, cell),
        Phase::Fill(cell) if challenge.slip().is_some() => {
            let was_just_written = challenge.latest.is_some_and(|index| challenge.cells()[index] == cell);
            if was_just_written { "" } else { t!(path::next_wrong_note) }.into()
        }
        Phase::Answer if challenge.has_hint => answer_hint(challenge),
        _ if is_opening => opening(challenge),
        Phase::Fill(cell) => about_cell(challenge, cell),
        Phase::Answer => about_answer(challenge),
    }
}

fn key_of(challenge: &Challenge) -> u16 {
    if let Question::Flip(_, key) = challenge.question { key.number() } else { 0 }
}

/// Each task brings one new idea.
fn opening(challenge: &Challenge) -> String {
    let (Place { stop, index }, key) = (challenge.place, key_of(challenge));
    match (stop, index) {
        (Stop::Two, 0) => t!(path::two_signal),
        (Stop::Two, 1) => t!(path::two_signal_again),
        (Stop::Two, 2) => return t!(path::two_flip, key),
        (Stop::Two, _) => return t!(path::two_must_flip, key),
        (Stop::Four, 0) => t!(path::four_row),
        (Stop::Four, 1) => t!(path::four_groups),
        (Stop::Four, _) => {
            let says = challenge.question.solution() ^ key;
            return if index == 2 {
                t!(path::four_flip, says, key)
            } else {
                t!(path::four_flip_again, says, key)
            };
        }
        (Stop::Cards, 0) => t!(path::cards_first),
        (Stop::Cards, 1) => t!(path::cards_biggest),
        (Stop::Cards, _) => t!(path::cards_binary),
        (Stop::Eight, 0) => t!(path::eight_groups),
        (Stop::Eight, 1) => t!(path::eight_bars),
        (Stop::Eight, _) => return t!(path::eight_flip, key),
        (Stop::Sixteen, 0) => t!(path::sixteen_groups),
        (Stop::Sixteen, 1) => t!(path::sixteen_guess),
        (Stop::Sixteen, _) => return t!(path::sixteen_flip, key),
        (Stop::Chessboard, 0) => t!(path::escape_as_guesser),
        (Stop::Chessboard, _) => return t!(path::escape_as_flipper, key),
        (Stop::TwoPiles, 0) => t!(path::nim_rules),
        (Stop::TwoPiles, _) => t!(path::nim_again),
        (Stop::ThreePiles, 0) => t!(path::nim_bundles),
        (Stop::ThreePiles, 1) => t!(path::nim_bundles_again),
        (Stop::ThreePiles, 2) => t!(path::nim_game),
        (Stop::ThreePiles, _) => t!(path::nim_alone),
    }
    .into()
}

/// Said on coming to a cell. Once a pupil is past needing it, only a new row is introduced.
fn about_cell(challenge: &Challenge, Cell { line, group, .. }: Cell) -> String {
    let starts_row = group.bit() + 1 == challenge.question.columns();
    match line {
        Line::Heads if challenge.help() == Help::Plain => t!(path::four_column).into(),
        Line::Heads if challenge.help() == Help::Guided || challenge.place.task().kind == Kind::Flip => {
            t!(path::count_lit, group)
        }
        Line::Heads => t!(path::follow_bar, group),
        Line::Key if starts_row => t!(path::about_key_row, key = key_of(challenge)),
        Line::Change if starts_row || challenge.help() == Help::Guided => t!(path::about_change_row).into(),
        Line::Key | Line::Change | Line::Bundles => t!(path::next_column, group),
    }
}

fn about_answer(challenge: &Challenge) -> String {
    match (challenge.question, challenge.help()) {
        (Question::Move(..), help) if help == Help::Alone || challenge.place.stop == Stop::TwoPiles => {
            t!(path::your_move).into()
        }
        (Question::Move(..), _) => t!(path::make_even).into(),
        (question, Help::Plain) => t!(path::four_where, square = question.solution()),
        (question @ Question::Flip(..), Help::Guided) => t!(path::flip_the_one, groups = question.solution()),
        (Question::Flip(..), _) => t!(path::add_changes).into(),
        (question, Help::Guided) => t!(path::add_these, groups = question.solution()),
        _ => t!(path::add_odd_groups).into(),
    }
}

fn cell_hint(challenge: &Challenge, Cell { line, group, .. }: Cell) -> String {
    let Some(board) = challenge.question.board() else {
        return t!(path::hint_bundles, value = group.value());
    };
    let squares = match challenge.help() {
        Help::Plain => t!(path::lit_squares, first = group.value()),
        _ => group_squares(board, group),
    };
    match line {
        Line::Key => sentences(&[&squares, &t!(path::hint_key, key = key_of(challenge))]),
        Line::Change => t!(path::hint_change, group),
        Line::Heads | Line::Bundles => sentences(&[&squares, t!(path::hint_heads)]),
    }
}

fn answer_hint(challenge: &Challenge) -> String {
    let question = challenge.asked();
    let solution = question.solution();
    match (challenge.place.stop, question) {
        (Stop::Two, Question::Flip(board, key)) => t!(path::hint_two_flip, says = board.checksum(), key),
        (Stop::Two, _) => t!(path::hint_two_guess, says = solution),
        (Stop::TwoPiles, _) => t!(path::hint_two_piles).into(),
        (_, Question::Move(position, _)) => {
            let group = Group::containing(position.nim_sum().number()).next().expect("the pupil can win");
            t!(path::hint_pile, value = group.value(), pile = letter(unpack(solution).pile))
        }
        (_, Question::Binary { number, .. }) => {
            let card = Group::containing(number).next().expect("the number is not 0").value();
            t!(path::hint_cards, value = card, number = number - card)
        }
        _ if challenge.help() == Help::Plain => t!(path::hint_four).into(),
        _ => t!(path::hint_square, groups = solution),
    }
}
