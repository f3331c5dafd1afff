use parity_activities::{
    codes::block::{CardTrick, Line, Stage, View},
    model::typed::bits::{Layout, ParityAt},
};
use parity_core::{Parity, block::Verdict};

use super::{names, picture::shows_checks};
use crate::{
    widgets::puzzle::Reply,
    words::{refusals::skipped, sentences, t},
};

pub fn headline(state: &CardTrick) -> String {
    let is_cards = state.view == View::Cards;
    match (state.stage, state.verdict()) {
        (Stage::Lay, _) => t!(block::lay_out, is_cards),
        (Stage::Add, _) => t!(block::add_yours).into(),
        (_, Verdict::Intact) if shows_checks(state) => t!(block::intact).into(),
        (_, Verdict::OneError { row, column }) if shows_checks(state) && state.layout != Layout::USUAL => {
            names::place(state, row, column)
        }
        (_, Verdict::OneError { row, column }) if shows_checks(state) => {
            t!(
                block::located,
                is_byte = !is_cards && row + 1 < state.block.rows(),
                row = row + 1,
                column = column + 1
            )
        }
        (_, Verdict::SeveralErrors) if shows_checks(state) => t!(block::several_errors).into(),
        (Stage::Turn, _) => t!(block::flip_one, is_cards),
        (Stage::Find, _) => t!(block::which_one, is_cards),
        (Stage::Fool, _) => t!(block::can_you_fool).into(),
    }
}

pub fn sentence(state: &CardTrick) -> String {
    let (is_cards, is_odd) = (state.view == View::Cards, state.parity == Parity::Odd);
    let is_unchecked = !state.block.checks_last_row(state.parity);
    match state.stage {
        Stage::Lay if !state.shows_working() => t!(block::any_pattern).into(),
        Stage::Turn if !state.shows_working() => t!(block::any_at_all).into(),
        Stage::Add if state.layout.parity_at == ParityAt::First => t!(block::how_to_add_first, is_odd),
        Stage::Add if is_unchecked => t!(block::how_to_add_unchecked).into(),
        Stage::Add => t!(block::how_to_add, is_cards, is_odd),
        Stage::Fool => t!(block::how_to_fool).into(),
        _ if is_unchecked => t!(block::rule_unchecked, is_cards),
        Stage::Lay | Stage::Turn | Stage::Find => t!(block::rule, is_cards, is_odd),
    }
}

pub fn reply(state: &CardTrick) -> Reply {
    let is_cards = state.view == View::Cards;
    match state.stage {
        Stage::Lay => Reply::remark(t!(block::says_make_it_hard)),
        Stage::Turn if state.turned().is_empty() && state.is_checked => {
            Reply::remark(t!(block::says_none_flipped))
        }
        Stage::Turn if !shows_checks(state) => Reply::remark(t!(block::says_not_looking)),
        Stage::Turn if state.turned().len() == 1 => Reply::remark(t!(block::says_found)),
        Stage::Turn | Stage::Fool => hunt(state),
        Stage::Add if !state.is_checked => Reply::remark(t!(block::says_my_secret)),
        Stage::Add => match state.first_failing() {
            None => Reply::to_answer(true, t!(block::added_rightly)),
            Some(line) if state.layout != Layout::USUAL => {
                let (name, bits) = match line {
                    Line::Row(row) => (names::row(state, row), state.block.row(row)),
                    Line::Column(column) => (names::column(state, column), state.block.column(column)),
                };
                Reply::to_answer(
                    false,
                    t!(block::line_fails, line = &name.spoken, ones = bits.ones(), is_cards),
                )
            }
            Some(Line::Row(row)) => Reply::to_answer(
                false,
                t!(block::row_fails, row = row + 1, ones = state.block.row(row).ones(), is_cards),
            ),
            Some(Line::Column(column)) => {
                let ones = state.block.column(column).ones();
                Reply::to_answer(false, t!(block::column_fails, column = column + 1, ones, is_cards))
            }
        },
        Stage::Find => search(state),
    }
}

/// What the pupil's errors have done to the checks.
fn hunt(state: &CardTrick) -> Reply {
    let turned = state.turned();
    match state.verdict() {
        _ if turned.is_empty() => Reply::remark(t!(block::says_try_me)),
        Verdict::Intact => Reply::to_answer(true, t!(block::unseen, errors = turned.len())),
        Verdict::OneError { .. } if turned.len() == 1 => Reply::remark(t!(block::one_is_found)),
        Verdict::OneError { row, column } if turned.contains(&(row, column)) => {
            Reply::to_answer(true, t!(block::only_one_seen, errors = turned.len()))
        }
        Verdict::OneError { .. } => Reply::to_answer(true, t!(block::innocent, errors = turned.len())),
        Verdict::SeveralErrors => Reply::remark(t!(block::noticed)),
    }
}

fn search(state: &CardTrick) -> Reply {
    let (block, parity, verdict) = (&state.block, state.parity, state.verdict());
    let why = match verdict {
        Verdict::Intact => t!(block::why_intact),
        Verdict::OneError { row, .. } if !block.row_fails(row, parity) => t!(block::why_in_last_row),
        Verdict::OneError { .. } => t!(block::why_one),
        Verdict::SeveralErrors => t!(block::why_several),
    };
    let help = match state.answer {
        Some(answer) if answer == verdict => {
            return Reply::to_answer(true, sentences(&[t!(path::right), why]));
        }
        _ if state.shows_working() => return Reply::remark(why),
        None => return Reply::remark(t!(block::says_pick)),
        Some(Verdict::OneError { row, column }) => {
            match (block.row_fails(row, parity), block.column_fails(column, parity)) {
                (_, fails) if row + 1 == block.rows() && !block.checks_last_row(parity) => {
                    return Reply::to_answer(
                        false,
                        sentences(&[t!(path::wrong), &t!(block::in_unchecked_row, fails)]),
                    );
                }
                (true, true) => t!(block::others_fail_too),
                (true, false) => t!(block::only_row_fails),
                (false, true) => t!(block::only_column_fails),
                (false, false) => t!(block::neither_fails),
            }
        }
        Some(Verdict::Intact) => t!(block::some_line_fails),
        Some(Verdict::SeveralErrors) => t!(block::count_again),
    };
    Reply::to_answer(false, sentences(&[t!(path::wrong), help]))
}

/// What was read from typed text. It quotes the user, so it has no markup.
pub fn loaded(state: &CardTrick, titles: &[String]) -> String {
    let added = usize::from(state.stage == Stage::Add);
    sentences(&[
        &t!(block::read, rows = state.block.rows() - added, columns = state.block.columns() - added),
        &skipped(titles),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::testing::{assert_each, open};

    #[test]
    fn each_link_gets_its_sentences() {
        let say = |link: &str| {
            let state: CardTrick = open(link);
            [headline(&state), reply(&state).text].join(" | ")
        };
        assert_each(
            say,
            &[
                (
                    "rows=101,011,111&answer=0,1",
                    "Which card was flipped? | *✕ Not quite.* That row passes, and so does that column. Try another row.",
                ),
                (
                    "rows=101,011,111&answer=2,2",
                    "Row 3, column 3 | *✓ Right.* Just one row and one column fail. The error is where they cross.",
                ),
                (
                    "rows=101,011,111&answer=2,0",
                    "Which card was flipped? | *✕ Not quite.* That row does fail, but that column passes. Look along the row.",
                ),
            ],
        );
    }
}
