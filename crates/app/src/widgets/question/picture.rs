//! The coins, piles or sum that a question is about.

use parity_activities::{
    games::nim::Limit,
    questions::{
        Question,
        attempt::{Action, Attempt},
        exam::Exam,
        unpack,
    },
};
use parity_core::{Board, Group, Square};
use yew::prelude::*;

use super::{blamed_column, exam, hinted_group};
use crate::{
    widgets::{
        board::{self, Counting, Mark},
        cards::cards,
        cast::{Character, portrait},
        controls::flag,
        piles::{Events, MOST_TOKENS, Piles},
        prose::{say, verbatim},
    },
    words::t,
};

/// It fills the box that it is put in.
pub fn picture(attempt: &Attempt, send: &Callback<Action>) -> Html {
    // The styles size a row by the number of things in it.
    let (kind, across) = match &attempt.question {
        Question::Xor(..) => ("sum", 0),
        &Question::Binary { digits, .. } => ("cards", digits.into()),
        Question::Exam(Exam::Vote(received)) => ("threes", received.count() / 3),
        Question::Exam(Exam::Block(..)) => ("block", 0),
        Question::Exam(Exam::Check(data)) => ("check", data.values().len() + 1),
        Question::Exam(_) => ("bits", 0),
        Question::NimSum(position) | Question::Verdict(position, _) | Question::Move(position, _) => {
            // A larger pile is at most five sacks.
            (
                "piles",
                position
                    .piles()
                    .iter()
                    .map(|&size| if size > MOST_TOKENS { 5 } else { size.into() })
                    .max()
                    .unwrap_or(0),
            )
        }
        _ => ("board", 0),
    };
    html! {
        <div class="question-picture" data-picture={kind} ~style={format!("--things:{across}")}>
            {drawing(attempt, send)}
        </div>
    }
}

fn drawing(attempt: &Attempt, send: &Callback<Action>) -> Html {
    let (question, finished) = (attempt.question, attempt.is_finished());
    if let Question::Exam(exam) = &question {
        return exam::picture(exam, attempt, send);
    }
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
            limit: Limit::None,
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
        // The mark is removed once that card has been turned.
        let blamed = blamed_column(attempt).filter(|card| !finished && card.contains(attempt.cards ^ number));
        let face_up = if finished { number } else { attempt.cards };
        return cards(digits, face_up, blamed, (!finished).then(|| send.reform(Action::TurnCard)));
    }
    if let Question::Xor(first, second) = question {
        let held = |by, number: Square| html!(<b>{portrait(by)}{verbatim(number)}</b>);
        let result = if finished { question.solution().to_string() } else { "?".into() };
        return html! {
            <div class="xor-sum" dir="ltr" data-solved={flag(finished)}>
                {held(Character::Warden, first)}
                {say(t!(questions::xor))}
                {held(Character::Guesser, second)}
                {verbatim("=")}
                <b>{verbatim(result)}</b>
            </div>
        };
    }
    let coins = *question.board().expect("it has neither piles nor a sum");
    let (counted, is_answered_by_square) = match question {
        Question::Parity(_, group) => {
            (Some(group).filter(|_| attempt.hints >= 2 || attempt.given.is_some()), false)
        }
        _ => (blamed_column(attempt), true),
    };
    let hinted = hinted_group(attempt);
    let named = if let Question::Parity(_, group) = question { Some(group) } else { None };
    board::Props {
        marks: if is_answered_by_square { marks(attempt, &coins) } else { Vec::new() },
        rails: Some(counted.or(hinted).or(named).map_or(0, Group::value)),
        counting: counted.map(Counting::Group).or(hinted.map(Counting::Lit)).unwrap_or(Counting::None),
        on_square: (is_answered_by_square && !finished)
            .then(|| send.reform(|square: Square| Action::Type(square.to_string()))),
        ..board::Props::new(coins)
    }
    .html()
}

/// The key, the latest answer with its verdict, and the solution or the square about to be checked.
fn marks(attempt: &Attempt, coins: &Board) -> Vec<(Square, Mark)> {
    let key = if let Question::Flip(_, key) = attempt.question { Some(key.number()) } else { None };
    let verdict = if attempt.result() == Some(Ok(())) { Mark::Right } else { Mark::Wrong };
    let chosen =
        if attempt.is_finished() { Some(attempt.question.solution()) } else { attempt.entered().ok() };
    [(key, Mark::Key), (attempt.given, verdict), (chosen.filter(|_| chosen != attempt.given), Mark::Answer)]
        .into_iter()
        .filter_map(|(number, mark)| Some((coins.size().square(number?)?, mark)))
        .collect()
}
