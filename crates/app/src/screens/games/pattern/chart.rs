//! The sheet of wins and losses, the choice of sheet, and the table that they make together.

use parity_activities::{
    games::pattern::{Action, Check, Outcome, Pattern, SIDE, STRIP},
    model::game::Rules,
};
use parity_core::Group;
use yew::prelude::*;

use crate::{
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name, Ring, mosaic},
        colour,
        controls::Button,
        data_table::data_table,
        prose::{say, verbatim},
    },
    words::{piles, sentences, t},
};

/// The strip lies in two rows, of a length that gives no pattern away.
const STRIP_ROW: usize = STRIP / 2;

pub fn view(state: &Pattern, send: &Callback<Action>) -> Html {
    let is_strip = state.piles == 1;
    let width = if is_strip { STRIP_ROW } else { SIDE };
    let sizes = |pile| {
        (0..SIDE)
            .map(|size| Name::numbered(size, t!(pattern::pile_of, pile = piles::letter(pile), size)))
            .collect()
    };
    let bit = |outcome: Option<Outcome>| Bit {
        is_one: outcome.map(|outcome| outcome == Outcome::Lose),
        ..Bit::default()
    };
    let mut grid = BitGrid {
        name: t!(pattern::chart),
        face: Face::Outcome,
        rows: if is_strip { vec![Name::new(""); 2] } else { sizes(0) },
        columns: if is_strip { vec![Name::new(""); width] } else { sizes(1) },
        cells: (0..STRIP)
            .filter(|_| is_strip)
            .map(|size| Name::numbered(size, t!(pattern::pile_of, pile = piles::letter(0), size)))
            .collect(),
        bits: state.shown(state.third).into_iter().map(bit).collect(),
        on_press: Some(send.reform(move |(row, column)| Action::Paint(row * width + column))),
        ..BitGrid::default()
    };
    let check = state.is_checked.then(|| state.check());
    if let Some(cell) = check.and_then(Check::wrong_cell).or(state.claim) {
        grid.bits[cell].ring = Some(if state.is_checked { Ring::Wrong } else { Ring::Chosen });
        let position = state.position_at(state.third, cell);
        let moves = match check {
            Some(Check::CanWin(_, wins)) => vec![wins],
            _ => state.limit.moves(&position),
        };
        for reached in moves.into_iter().filter_map(|made| state.cell_of(&position.after(made).ok()?)) {
            grid.bits[reached].is_lit = true;
        }
    }
    let axes = match state.piles {
        1 => t!(pattern::strip_axis).into(),
        2 => t!(pattern::grid_axes).into(),
        _ => sentences(&[t!(pattern::grid_axes), &t!(pattern::third_is, size = state.third)]),
    };
    html!(<><p class="note axes">{say(axes)}</p>{grid.html()}</>)
}

/// A small picture of each grid, which opens it.
pub fn sheets(state: &Pattern, send: &Callback<Action>) -> Html {
    let sheet = |third: usize| {
        let letter = |outcome: &Option<Outcome>| if *outcome == Some(Outcome::Lose) { '1' } else { '0' };
        let rows: Vec<String> =
            state.shown(third).chunks(SIDE).map(|row| row.iter().map(letter).collect()).collect();
        html! {
            <Button
                class="quiet"
                name={t!(pattern::pile_of, pile = piles::letter(2), size = third)}
                pressed={third == state.third}
                onclick={send.reform(move |_| Action::Third(third))}
            >
                {mosaic(&rows.join("/"))}
                {verbatim(third)}
            </Button>
        }
    };
    html! {
        <>
            <p class="note">{say(t!(pattern::third_pile))}</p>
            <div class="sheets-of" dir="ltr">{for (0..SIDE).map(sheet)}</div>
        </>
    }
}

/// Each cell has the third pile that makes a loss, tinted by its highest place value.
pub fn summary(thirds: &[Option<usize>]) -> Html {
    let cell = |third: &Option<usize>| {
        let tint = third.and_then(|third| Group::containing(third as u16).next()).map(colour);
        html!(<b class={tint} translate="no">{third.map_or("–".into(), |third| third.to_string())}</b>)
    };
    let row = |(size, row): (usize, &[Option<usize>])| {
        [verbatim(size)].into_iter().chain(row.iter().map(cell)).collect()
    };
    let headings = [t!(pattern::corner).into()].into_iter().chain((0..SIDE).map(|size| size.to_string()));
    let rows = thirds.chunks(SIDE).enumerate().map(row);
    html!(<div>{data_table("thirds", t!(pattern::summary), headings, rows)}</div>)
}
