//! The coins, cards or piles of a challenge, with its hint or its diagnosis drawn on them.

use parity_activities::{
    games::nim::{self, Limit, Nim},
    learn::path::{Challenge, Help, Kind, Outcome, Phase, Stop, cells::Line, challenge::Action},
    questions::{Mistake, Question, unpack},
};
use parity_core::{Board, Group, Square};
use yew::prelude::*;

use crate::widgets::{
    board::{self, Counting, Mark},
    cards::cards,
    controls::flag,
    game,
    piles::{Events, Piles},
};

pub fn view(challenge: &Challenge, send: &Callback<Action>) -> Html {
    match (challenge.question, &challenge.game) {
        (_, Some(nim)) => piles(challenge, nim, &send.reform(Action::Play)),
        (Question::Binary { number, digits }, _) => {
            let (phase, chosen) = (challenge.phase(), challenge.chosen.unwrap_or(0));
            let face_up = if phase == Phase::Done(Outcome::Shown) { number } else { chosen };
            let is_wrong = matches!(phase, Phase::Done(Outcome::Wrong(_)));
            let blamed = Group::containing(number ^ chosen).next().filter(|_| is_wrong);
            cards(digits, face_up, blamed, (phase == Phase::Answer).then(|| send.reform(Action::TurnCard)))
        }
        (question, _) => coins(challenge, *question.board().expect("it has neither piles nor cards"), send),
    }
}

fn coins(challenge: &Challenge, board: Board, send: &Callback<Action>) -> Html {
    let square = |number| board.size().square(number).expect("an answer is a square");
    let (phase, solution) = (challenge.phase(), square(challenge.question.solution()));
    let key = if let Question::Flip(_, key) = challenge.question { Some(key) } else { None };
    let chosen = challenge.chosen.map(square);
    let right = (solution, if key.is_some() { Mark::Flip } else { Mark::Key });
    let mut marks: Vec<(Square, Mark)> = match phase {
        Phase::Done(Outcome::Right) if key.is_some() => vec![(solution, Mark::Turned)],
        Phase::Done(Outcome::Right) => vec![(solution, Mark::Right), right],
        Phase::Done(Outcome::Wrong(_)) => {
            chosen.map(|chosen| (chosen, Mark::Wrong)).into_iter().chain([right]).collect()
        }
        Phase::Done(Outcome::Shown) => vec![right],
        _ => chosen.map(|chosen| (chosen, Mark::Answer)).into_iter().collect(),
    };
    marks.extend(key.map(|key| (key, Mark::Key)));
    let is_turned = phase == Phase::Done(Outcome::Right) && key.is_some();
    let is_done = matches!(phase, Phase::Done(_));
    let counting = counting(challenge);
    let filled = match (counting, challenge.cursor()) {
        (Counting::Group(group) | Counting::Lit(group), _) => group.value(),
        _ if is_done => solution.number(),
        (_, Some(cell)) => cell.group.value(),
        _ if challenge.help() == Help::Guided || challenge.has_hint => solution.number(),
        _ => 0,
    };
    let board = board::Props {
        marks,
        counting,
        rails: (challenge.help() != Help::Plain).then_some(filled),
        on_square: (!is_done).then(|| send.reform(Action::Click)),
        ..board::Props::new(if is_turned { board.turned(solution) } else { board })
    };
    html!(<div class="path-board" data-found={flag(is_done && key.is_none())}>{board.html()}</div>)
}

/// What is lit, and whether its heads are numbered.
fn counting(challenge: &Challenge) -> Counting {
    match challenge.phase() {
        _ if challenge.place.stop == Stop::Two => Group::new(1).map_or(Counting::None, Counting::Lit),
        Phase::Done(_) => match (miscounted(challenge), challenge.phase()) {
            (Some(group), Phase::Done(Outcome::Wrong(_))) => Counting::Group(group),
            _ => Counting::None,
        },
        Phase::Fill(cell) if challenge.has_hint || challenge.slip().is_some() => {
            if cell.line == Line::Heads {
                Counting::Group(cell.group)
            } else {
                Counting::Lit(cell.group)
            }
        }
        Phase::Fill(cell) if challenge.help() <= Help::Guided && cell.line != Line::Change => {
            Counting::Lit(cell.group)
        }
        // The whole table is new here, so reading the board is made easy again.
        Phase::Fill(cell) if challenge.place.task().kind == Kind::Flip && cell.line == Line::Heads => {
            Counting::Lit(cell.group)
        }
        _ => challenge.lit.map_or(Counting::None, Counting::Lit),
    }
}

/// The group to count again, for a pupil whose counts nobody checked.
pub fn miscounted(challenge: &Challenge) -> Option<Group> {
    let mut noted = challenge.cells().into_iter().zip(&challenge.written);
    let wrong_note = noted.find(|(cell, written)| cell.line == Line::Heads && cell.is_one != **written);
    match (challenge.help(), challenge.phase()) {
        (Help::Alone, _) if wrong_note.is_some() => wrong_note.map(|(cell, _)| cell.group),
        (Help::Alone, Phase::Done(Outcome::Wrong(Mistake::Miscounted(group))))
            if challenge.written.is_empty() =>
        {
            Some(group)
        }
        _ => None,
    }
}

fn piles(challenge: &Challenge, nim: &Nim, send: &Callback<nim::Action>) -> Html {
    let (game, phase) = (nim.game(), challenge.phase());
    let picked = nim.picked().ok();
    let events = Events {
        point: Callback::noop(),
        pick: send.reform(nim::Action::Pick),
        confirm: send.reform(|()| nim::Action::Take),
    };
    let is_shown = phase == Phase::Done(Outcome::Shown);
    let piles = Piles {
        position: game.position(),
        start: game.start,
        limit: Limit::None,
        // A move seldom takes whole bundles, so they would point at the wrong tokens.
        bundles: shows_bundles(challenge) && phase != Phase::Answer,
        going: picked,
        picked,
        gone: game
            .moves
            .last()
            .copied()
            .filter(|_| !(shows_bundles(challenge) && matches!(phase, Phase::Done(_)))),
        winning: is_shown.then(|| unpack(challenge.asked().solution())).into_iter().collect(),
        events: (!matches!(phase, Phase::Done(_))).then_some(events),
    };
    html! {
        <>
            {piles.html_with_pairs(shows_bundles(challenge) && matches!(phase, Phase::Done(_) | Phase::Wait))}
            if phase == Phase::Wait { {game::computer(nim.game(), &send.reform(nim::Action::Game))} }
        </>
    }
}

pub fn shows_bundles(challenge: &Challenge) -> bool {
    let has_erred = matches!(challenge.phase(), Phase::Done(Outcome::Wrong(_)));
    challenge.place.stop == Stop::ThreePiles && (challenge.help() != Help::Alone || has_erred)
}
