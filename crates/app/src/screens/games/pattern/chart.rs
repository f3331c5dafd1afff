//! The sheet of wins and losses, with the moves from one of its cells.

use std::rc::Rc;

use parity_activities::games::pattern::{Action, Outcome, Pattern, SIDE, STRIP};
use parity_core::nim::Position;
use yew::prelude::*;

use super::strip;
use crate::{
    widgets::grid::{Attributes, Cell, Grid},
    words::{piles::letter, t},
};

#[derive(PartialEq, Eq)]
struct Look {
    position: Position,
    outcome: Option<Outcome>,
    /// Whether the moves that are drawn start here.
    is_chosen: bool,
    is_reached: bool,
    is_wrong: bool,
}

impl Cell for Look {
    fn attributes(&self) -> Attributes {
        let (row, column) = match *self.position.piles() {
            [size] => (size / strip::HALF, size % strip::HALF),
            ref sizes => (sizes[0], sizes[1]),
        };
        let (name, mark, outcome) = match self.outcome {
            Some(Outcome::Lose) => ("lose", t!(pattern::loss_letter), t!(pattern::loss)),
            Some(Outcome::Win) => ("win", t!(pattern::win_letter), t!(pattern::win)),
            None => ("blank", "", t!(pattern::blank)),
        };
        let pile = |(pile, &size): (usize, &u16)| t!(pattern::pile_of, pile = letter(pile), size);
        let wrong = self.is_wrong.then(|| t!(squares::wrong).into());
        // Someone who uses speech input names a cell by what is written on it.
        let caption = (self.position.piles().len() > 1).then(|| self.caption());
        let piles = self.position.piles().iter().enumerate().map(pile);
        let details = caption.into_iter().chain(piles).chain([outcome.into()]).chain(wrong);
        let spoken = details
            .reduce(|spoken, detail| t!(squares::with_detail, description = &spoken, detail = &detail));
        let mut attributes = vec![
            ("data-cell", format!("{row},{column}")),
            ("data-outcome", name.into()),
            ("data-letter", mark.into()),
            ("aria-label", spoken.unwrap_or_default()),
        ];
        let flags = [
            ("data-chosen", self.is_chosen),
            ("data-reached", self.is_reached),
            ("data-wrong", self.is_wrong),
        ];
        attributes
            .extend(flags.into_iter().filter(|&(_, is_set)| is_set).map(|(name, _)| (name, String::new())));
        attributes
    }

    fn caption(&self) -> String {
        match *self.position.piles() {
            [size] => size.to_string(),
            ref sizes => format!("{},{}", sizes[0], sizes[1]),
        }
    }

    fn is_stop(&self) -> bool {
        self.is_reached
    }

    fn is_gap(&self) -> bool {
        false
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Pattern,
    pub send: Callback<Action>,
}

#[component]
pub fn Chart(Props { state, send }: &Props) -> Html {
    let check = state.last_check();
    let (is_strip, wrong) = (state.piles == 1, check.and_then(|check| check.wrong_cell()));
    // Pointing lapses when the sheet changes, or when a check finds a wrong cell.
    let (pointed, view) = (use_state_eq(|| None), (state.piles, state.third, wrong));
    let chosen =
        pointed.filter(|&(then, _)| then == view).map_or_else(|| state.chosen_cell(check), |(_, cell)| cell);
    let reached = state.cells_reached(chosen, check);
    let look = |(cell, outcome)| Look {
        position: state.position_at(state.third, cell),
        outcome,
        is_chosen: cell == chosen,
        is_reached: reached.contains(&cell),
        is_wrong: wrong == Some(cell),
    };
    let cells = Rc::new(state.shown(state.third).into_iter().enumerate().map(look).collect::<Vec<_>>());
    let scroller = use_node_ref();
    html! {
        <div class="chart-space" dir="ltr" ref={&scroller}>
            <div class="chart-frame">
                <div class={if is_strip { "pile-strip" } else { "pile-grid" }}>
                    if is_strip { {strip::piles(chosen)} }
                    <Grid<Look>
                        class="outcomes"
                        name={t!(pattern::chart)}
                        columns={if is_strip { STRIP } else { SIDE }}
                        {cells}
                        on_press={Some(send.reform(Action::Paint))}
                        on_point={move |cell: Option<usize>| pointed.set(cell.map(|cell| (view, cell)))}
                        follow={wrong.map(|cell| (cell, scroller.clone()))}
                    />
                    if is_strip { {strip::arrows(chosen, &reached)} }
                </div>
            </div>
        </div>
    }
}
