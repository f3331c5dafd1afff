//! One row of bits, for a picture that draws its own surroundings.

use std::rc::Rc;

use yew::prelude::*;

use super::{Bit, Face, Name, look::Look};
use crate::widgets::grid::Grid;

#[derive(Clone, Default, PartialEq)]
pub struct BitRow {
    /// What a screen reader calls it.
    pub name: &'static str,
    pub face: Face,
    /// The row in its cells' `data-cell`.
    pub row: usize,
    pub cells: Vec<(Bit, Name)>,
    /// Without it the row is only to be looked at.
    pub on_press: Option<Callback<usize>>,
}

impl BitRow {
    /// If the row scrolls in a `frame`, its first lit bit is kept in view.
    pub fn html(self, frame: Option<NodeRef>) -> Html {
        let Self { name, face, row, cells, on_press } = self;
        let follow = cells.iter().position(|(bit, _)| bit.is_lit).zip(frame);
        let look = |(column, (bit, Name { shown, spoken }))| Look {
            bit,
            face,
            row,
            column,
            caption: shown,
            place: spoken,
        };
        let cells = Rc::new(cells.into_iter().enumerate().map(look).collect::<Vec<_>>());
        html! {
            <Grid<Look>
                class="bits bit-row"
                {name}
                columns={cells.len()}
                {cells}
                {on_press}
                on_point={Callback::noop()}
                {follow}
            />
        }
    }
}
