//! Bars along the board's edges that show which rows or columns each group covers.

use parity_activities::model::layout;
use parity_core::{Group, Size};
use yew::prelude::*;

use crate::{
    widgets::{colour, controls::flag},
    words::group_name,
};

/// `filled` and `pointed` name groups as a number does.
pub fn draw(size: Size, filled: u16, pointed: u16) -> Html {
    let columns = layout::columns(size);
    let edge = |class: &'static str, is_top: bool| {
        let rail = |group: Group| {
            // A rail alternates gaps and bars, each as long as the group's run of rows or columns.
            let bars = if is_top { columns } else { size.count() } / group.value() / 2;
            html! {
                <Rail {group} {bars} is_filled={group.contains(filled)} is_pointed={group.contains(pointed)} />
            }
        };
        let groups = size.groups().filter(|group| (group.value() < columns) == is_top);
        html!(<div {class} aria-hidden="true">{for groups.map(rail)}</div>)
    };
    html!(<>{edge("rails left", false)}{edge("rails top", true)}</>)
}

#[derive(Properties, PartialEq)]
struct Props {
    group: Group,
    bars: u16,
    is_filled: bool,
    is_pointed: bool,
}

/// Drawn in three layers, so that a change restyles one element and not every bar.
#[component]
fn Rail(&Props { group, bars, is_filled, is_pointed }: &Props) -> Html {
    html! {
        <div class={format!("rail {}", colour(group))}>
            <div><Bars {group} {bars} /></div>
            <div class="solid" data-filled={flag(is_filled)}><Bars {group} {bars} /></div>
            <div class="outlined" data-pointed={flag(is_pointed)}><Bars {group} {bars} /></div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct BarsProps {
    group: Group,
    bars: u16,
}

#[component]
fn Bars(props: &BarsProps) -> Html {
    let name = AttrValue::from(group_name(props.group));
    (0..props.bars).map(|_| html!(<i data-name={&name} />)).collect()
}
