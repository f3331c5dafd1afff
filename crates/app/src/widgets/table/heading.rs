use parity_activities::model::layout;
use parity_core::{Group, Size};
use yew::prelude::*;

use crate::{
    widgets::controls::Button,
    words::{group_name, t},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub group: Group,
    pub board: Option<Size>,
    pub is_chosen: bool,
    pub on_group: Option<Callback<Group>>,
}

/// What a column's head holds: its name, and its picture on a board.
#[component]
pub fn Heading(&Props { group, board, is_chosen, ref on_group }: &Props) -> Html {
    let name = html! {
        <>
            if let Some(size) = board { <Mask {group} {size} /> }
            <b translate="no">{group_name(group)}</b>
        </>
    };
    match on_group {
        Some(on_group) => html! {
            <Button
                name={t!(table::count_group, group)}
                pressed={is_chosen}
                onclick={on_group.reform(move |_| group)}
            >
                {name}
            </Button>
        },
        None => name,
    }
}

#[derive(Properties, PartialEq)]
struct MaskProps {
    group: Group,
    size: Size,
}

/// A small picture of the squares in a group. It is a component, so that a click does not draw it again.
#[component]
fn Mask(&MaskProps { group, size }: &MaskProps) -> Html {
    let (columns, rows) = (layout::columns(size), layout::rows(size));
    // Gaps between the squares would blur a large board's picture.
    let side = if columns <= 8 { 7 } else { 8 };
    let path = |members: bool| -> String {
        let squares = (0..size.count()).filter(|&number| group.contains(number) == members);
        squares
            .map(|number| {
                format!("M{} {}h{side}v{side}h-{side}z", number % columns * 8, number / columns * 8)
            })
            .collect()
    };
    html! {
        <svg class="mask" aria-hidden="true" viewBox={format!("0 0 {} {}", columns * 8, rows * 8)}>
            <path class="outside" d={path(false)} />
            <path d={path(true)} />
        </svg>
    }
}
