//! The block, with as much of its checks as may be seen.

use parity_activities::codes::block::{Action, CardTrick, Line, Stage, View};
use parity_core::block::Verdict;
use yew::prelude::*;

use super::names;
use crate::widgets::bit_grid::{BitGrid, Face, Ring};

/// Whether the verdict is shown. The computer's own trick gives it without the counts.
pub fn shows_checks(state: &CardTrick) -> bool {
    state.shows_working() || state.stage == Stage::Turn && state.is_checked && !state.turned().is_empty()
}

pub fn view(state: &CardTrick, send: &Callback<Action>) -> Html {
    let (block, parity) = (&state.block, state.parity);
    let mut grid = BitGrid::of_block(block, if state.view == View::Cards { Face::Card } else { Face::Digit });
    grid.rows = (0..block.rows()).map(|row| names::row(state, row)).collect();
    grid.columns = (0..block.columns()).map(|column| names::column(state, column)).collect();
    for (index, bit) in grid.bits.iter_mut().enumerate() {
        bit.is_check = state.is_added(index / block.columns(), index % block.columns());
    }
    grid.on_press = Some(send.reform(|(row, column)| Action::Press(row, column)));
    for (row, column) in state.turned() {
        grid.at(row, column).ring = Some(Ring::Turned);
    }
    match (state.stage, state.answer, state.first_failing()) {
        _ if state.shows_working() => grid.count_all(block, parity),
        (Stage::Lay, ..) => {
            for bit in grid.bits.iter_mut().filter(|bit| bit.is_check) {
                bit.is_one = None;
            }
        }
        (Stage::Add, _, Some(Line::Row(row))) if state.is_checked => grid.count_row(block, row, parity),
        (Stage::Add, _, Some(Line::Column(column))) if state.is_checked => {
            grid.count_column(block, column, parity)
        }
        (Stage::Find, Some(Verdict::OneError { row, column }), _) => {
            grid.count_row(block, row, parity);
            grid.count_column(block, column, parity);
            grid.at(row, column).ring = Some(Ring::Wrong);
        }
        _ => {}
    }
    if let Verdict::OneError { row, column } = state.verdict()
        && shows_checks(state)
        && state.stage != Stage::Add
    {
        grid.at(row, column).ring = Some(Ring::Error);
    }
    grid.html()
}
