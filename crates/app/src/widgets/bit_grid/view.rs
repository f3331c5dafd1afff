use std::rc::Rc;

use parity_activities::model::link::Faces;
use yew::prelude::*;

use super::{Bit, BitGrid, Count, Face, Name, Ring, look::Look};
use crate::{
    widgets::{
        controls::flag,
        grid::Grid,
        prose::{say, verbatim},
    },
    words::{faces, t},
};

#[component]
pub fn View(grid: &BitGrid) -> Html {
    let (frame, width) = (use_node_ref(), grid.columns.len());
    let faces = faces::use_faces();
    // A card that shows a digit is spoken as that digit.
    let face = if grid.face == Face::Card && faces == Faces::Bits { Face::Digit } else { grid.face };
    let look = |(index, &bit): (usize, &Bit)| {
        let (row, column) = (index / width, index % width);
        let (caption, place) = match grid.cells.get(index) {
            Some(name) => (name.shown.clone(), name.spoken.clone()),
            None => (
                String::new(),
                t!(bits::place, row = &grid.rows[row].spoken, column = &grid.columns[column].spoken),
            ),
        };
        Look { bit, face, row, column, caption, place }
    };
    let cells = Rc::new(grid.bits.iter().enumerate().map(look).collect::<Vec<_>>());
    // A grid that is wider than a phone scrolls to what the reply is about.
    let marked = grid.bits.iter().position(|bit| bit.ring.is_some_and(|ring| ring != Ring::Turned));
    let follow = marked.or_else(|| grid.bits.iter().position(|bit| bit.is_lit));
    let has_words = grid.rows.iter().any(|name| name.shown.chars().count() > 2);
    let class = match grid.face {
        Face::Digit | Face::Square => "bits noughts-and-ones",
        Face::Card => "bits playing-cards",
        Face::Pixel => "bits pixels",
    };
    let on_press =
        grid.on_press.as_ref().map(|press| press.reform(move |index: usize| (index / width, index % width)));
    html! {
        <div
            ref={frame.clone()}
            class="bits-space"
            dir="ltr"
            data-named={flag(has_words)}
            ~style={format!("--columns:{width};--rows:{}", grid.rows.len())}
        >
            <div class="bits-layout">
                {names("column-names", &grid.columns)}
                {names("row-names", &grid.rows)}
                <>
                    <Grid<Look>
                        key={class}
                        {class}
                        name={grid.name}
                        columns={width}
                        {cells}
                        {on_press}
                        on_point={Callback::noop()}
                        follow={follow.map(|index| (index, frame))}
                    />
                </>
                {counts("row-counts", &grid.row_counts, &grid.rows)}
                {counts("column-counts", &grid.column_counts, &grid.columns)}
                if !grid.row_counts.is_empty() {
                    {names("counts-name", &[Name::new(t!(bits::counts))])}
                }
            </div>
        </div>
    }
}

fn names(class: &'static str, names: &[Name]) -> Html {
    html! {
        <div {class} aria-hidden="true">
            for name in names {
                <div>{say(&name.shown)}</div>
            }
        </div>
    }
}

fn counts(class: &'static str, counts: &[Option<Count>], names: &[Name]) -> Html {
    let count = |(count, name): (&Option<Count>, &Name)| match *count {
        Some(Count { ones, fails }) => html! {
            <div
                role="img"
                aria-label={t!(bits::count, line = &name.spoken, ones, fails)}
                data-fails={flag(fails)}
            >
                {verbatim(ones)}
            </div>
        },
        None => html!(<div />),
    };
    html!(<div {class}>{for counts.iter().zip(names).map(count)}</div>)
}
