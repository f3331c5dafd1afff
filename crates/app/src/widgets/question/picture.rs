//! The coins, piles or sum that a question is about.

use parity_activities::course::questions::{
    Question,
    attempt::{Action, Attempt},
    unpack,
};
use parity_core::{Group, Square};
use yew::prelude::*;

use super::blamed_column;
use crate::{
    widgets::{
        board::{self, Counting, Mark},
        cards::cards,
        piles::{Events, Piles},
        prose::{block, verbatim},
        sender::Sender,
    },
    words::t,
};

pub fn picture(attempt: &Attempt, send: &Sender<Action>) -> Html {
    let (question, finished) = (attempt.question, attempt.is_finished());
    if let Some(&position) = question.position() {
        let asks_for_move = matches!(question, Question::Move(..));
        let picked = attempt.entered().ok().filter(|_| asks_for_move).map(unpack);
        let events = Events {
            point: Callback::noop(),
            pick: send.reform(Action::Pick),
            confirm: send.reform(|()| Action::Check),
        };
        return Piles {
            position,
            start: position,
            bundles: attempt.hints > 0 || attempt.given.is_some(),
            going: picked,
            picked,
            gone: None,
            winning: Vec::new(),
            events: (asks_for_move && !finished).then_some(events),
        }
        .html();
    }
    if let Question::Binary { number, digits } = question {
        // The blame goes once that card has been turned.
        let blamed = blamed_column(attempt).filter(|card| !finished && card.contains(attempt.cards ^ number));
        let face_up = if finished { number } else { attempt.cards };
        return cards(digits, face_up, blamed, (!finished).then(|| send.reform(Action::TurnCard)));
    }
    if let Question::Xor(first, second) = question {
        return block("sum", [verbatim(t!(questions::xor_picture, first, second))]);
    }
    let coins = *question.board().expect("it has neither piles nor a sum");
    let square = |number| coins.size().square(number);
    let (key, lit, answered_by_square) = match question {
        Question::Parity(_, group) => {
            (None, Some(group).filter(|_| attempt.hints >= 2 || attempt.given.is_some()), false)
        }
        Question::Flip(_, key) => (Some(key), blamed_column(attempt), true),
        _ => (None, blamed_column(attempt), true),
    };
    let chosen = if finished { Some(question.solution()) } else { attempt.entered().ok() };
    let chosen = chosen.filter(|_| answered_by_square).and_then(square).map(|square| (square, Mark::Answer));
    board::Props {
        marks: key.map(|key| (key, Mark::Key)).into_iter().chain(chosen).collect(),
        rails: Some(lit.map_or(0, Group::value)),
        counting: lit.map_or(Counting::None, Counting::Group),
        on_square: (answered_by_square && !finished)
            .then(|| send.map(|square: Square| Action::Type(square.to_string()))),
        ..board::Props::new(coins)
    }
    .html()
}
