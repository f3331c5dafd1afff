//! The drawings round the strip for one pile: each cell's tokens, and an arrow for each move.

use parity_activities::games::pattern::STRIP;
use yew::prelude::*;

/// In a narrow space the strip has two lines of this length, which gives no pattern away.
pub const HALF: u16 = STRIP as u16 / 2;
/// A cell's width, in the units of the arrows' drawing.
const CELL: usize = 30;
/// More arrows than this leave no room for their amounts.
const MOST_LABELLED: usize = 4;

/// Each pile is a line, which the stylesheet dots into tokens.
pub fn piles(chosen: usize) -> Html {
    let pile = |size: usize| format!("M{} {}v-{}", size * 14 + 7, STRIP * 10 - 15, size * 10 - 9);
    html! {
        <svg
            class="stairs"
            viewBox={format!("0 0 {} {}", STRIP * 14, STRIP * 10 - 10)}
            preserveAspectRatio="none"
            aria-hidden="true"
        >
            <path d={(1..STRIP).filter(|&size| size != chosen).map(pile).collect::<String>()} />
            <path class="chosen" d={(chosen > 0).then(|| pile(chosen))} />
        </svg>
    }
}

/// The same drawing twice, each cropped to half of the strip. `reached` has the nearest cell first.
pub fn arrows(from: usize, reached: &[usize]) -> Html {
    let middle = |cell: usize| cell * CELL + CELL / 2;
    let arrow = |(rank, &to): (usize, &usize)| {
        let (start, end, bend) = (middle(from), middle(to), 26 + rank * 46 / (reached.len() - 1).max(2));
        html! {
            <>
                <path d={format!("M{start} 2C{start} {bend} {end} {bend} {end} 3m-4 6l4-6 5 5")} />
                if reached.len() <= MOST_LABELLED {
                    <text x={((start + 2 * end) / 3).to_string()} y={(bend * 7 / 10 + 6).to_string()}>
                        {format!("−{}", from - to)}
                    </text>
                }
            </>
        }
    };
    let width = usize::from(HALF) * CELL;
    html! {
        for left in [0, width] {
            <svg class="move-arrows" viewBox={format!("{left} 0 {width} 63")} translate="no" aria-hidden="true">
                {for reached.iter().enumerate().rev().map(arrow)}
            </svg>
        }
    }
}
