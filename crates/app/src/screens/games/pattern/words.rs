use parity_activities::{
    games::{
        nim::Limit,
        pattern::{Check, Outcome, Pattern},
    },
    model::{link::Shown, typed},
};
use parity_core::nim::{Move, Position, Rule};

use crate::{
    widgets::puzzle::Reply,
    words::{piles::letter, sentences, t},
};

fn sizes(position: &Position) -> String {
    typed::piles::write(position, ",\u{A0}")
}

/// What the chart's cells stand for.
pub fn axes(state: &Pattern) -> String {
    match state.piles {
        1 => t!(pattern::strip_axis).into(),
        2 => t!(pattern::grid_axes).into(),
        _ => sentences(&[t!(pattern::grid_axes), &t!(pattern::third_is, size = state.third)]),
    }
}

pub fn reply(state: &Pattern) -> Reply {
    let position = |cell| state.position_at(state.third, cell);
    let left = |cell, made: Move| position(cell).after(made).expect("the check's move is legal");
    let wrong = |why: String| Reply::to_answer(false, sentences(&[t!(path::wrong), &why]));
    match (state.is_checked.then(|| state.check()), state.claim) {
        _ if state.reveal == Shown::All => Reply::remark(what_to_notice(state)),
        (Some(Check::Finished), _) => {
            Reply::to_answer(true, sentences(&[t!(pattern::finished), what_to_notice(state)]))
        }
        (Some(Check::RightSoFar { coloured: 0, .. }), _) => Reply::remark(t!(pattern::nothing_yet)),
        (None, None) => Reply::remark(t!(pattern::how_to, is_strip = state.piles == 1)),
        (Some(Check::RightSoFar { blank, .. }), _) => {
            Reply::to_answer(true, t!(pattern::right_so_far, count = blank))
        }
        (Some(Check::Ended(cell)), _) => {
            wrong(t!(pattern::ended, piles = &sizes(&position(cell)), wins = state.rule == Rule::LastLoses))
        }
        (Some(Check::CanWin(cell, made)), _) => wrong(t!(
            pattern::can_win,
            piles = &sizes(&position(cell)),
            count = made.take,
            pile = letter(made.pile),
            left = &sizes(&left(cell, made))
        )),
        (Some(Check::CannotWin(cell, tried, answer)), _) => {
            let (piles, left) = (&sizes(&position(cell)), &sizes(&left(cell, tried)));
            let example = match answer {
                Some(answer) => {
                    t!(pattern::answered_by, left, count = answer.take, pile = letter(answer.pile))
                }
                None => t!(pattern::would_be_last, left),
            };
            wrong(sentences(&[&t!(pattern::cannot_win, piles), &example]))
        }
        (None, Some(cell)) => {
            let wins = state.marks(state.third)[cell] == Some(Outcome::Win);
            Reply::remark(t!(pattern::you_say, piles = &sizes(&position(cell)), wins))
        }
    }
}

fn what_to_notice(state: &Pattern) -> &'static str {
    match (state.piles, state.losing_thirds()) {
        (1, _) => t!(pattern::notice_strip),
        (2, _) => t!(pattern::notice_grid),
        (_, None) => t!(pattern::notice_sheet),
        (_, Some(_)) if state.limit == Limit::None && state.rule == Rule::LastWins => {
            t!(pattern::notice_binary)
        }
        (_, Some(_)) => t!(pattern::notice_summary),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| reply(&open(link)).text;
        assert_each(
            say,
            &[
                (
                    "count=1",
                    "The arrows show where each move leads. Start at 0, and *pick each pile* where you must [lose](#losing-position).",
                ),
                ("count=1&checked=yes", "Nothing is coloured yet. Pick a box first."),
                ("count=2&reveal=all", "Where do the losses lie? What happens if a third pile joins them?"),
                (
                    "count=3&grids=lxl&checked=yes",
                    "*✕ Not quite.* From *0,\u{a0}2,\u{a0}0* you can win: take *2 from B*. That leaves me 0,\u{a0}0,\u{a0}0, which is a loss.",
                ),
            ],
        );
    }
}
