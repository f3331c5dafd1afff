//! What goes beside a grid: one cell's piles, the choice of grid, and the table that the grids make together.

use parity_activities::games::pattern::{Action, Outcome, Pattern, SIDE};
use parity_core::Group;
use yew::prelude::*;

use crate::{
    widgets::{
        bit_grid::mosaic,
        colour,
        controls::Button,
        data_table::data_table,
        game::markup::block,
        prose::{say, verbatim},
    },
    words::{piles, t},
};

/// The piles of the cell that the reply is about.
pub fn chosen_piles(state: &Pattern) -> Html {
    let pile = |(pile, &size): (usize, &u16)| {
        html! {
            <div dir="ltr">
                <p>{say(piles::name(pile))}<b>{verbatim(size)}</b></p>
                <i ~style={format!("--size:{size}")} />
            </div>
        }
    };
    let position = state.position_at(state.third, state.chosen_cell(state.last_check()));
    block("card chosen-piles", position.piles().iter().enumerate().map(pile).collect())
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
