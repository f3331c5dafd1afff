//! A word as textbooks print it: a row of numbered bits, over a line for each group.

use parity_activities::{
    codes::hamming::{Action, Hamming},
    model::link::Shown,
};
use parity_core::Group;
use yew::prelude::*;

use super::picture::{bit_row, bits, counted, messages};
use crate::{
    widgets::{
        bit_grid::{BitRow, Ring},
        colour,
        controls::{Button, flag, sending},
        prose::{say, value, verbatim},
    },
    words::t,
};

pub fn view(state: &Hamming, send: &Callback<Action>) -> Html {
    let (block, mut row) = (state.now().received, bit_row(state, send));
    // A row that is wider than the window scrolls to its lit bit.
    for (bit, _) in &mut row.cells {
        bit.is_lit = bit.ring == Some(Ring::Error);
    }
    let size = block.board().size();
    let style = format!("--columns:{};--rows:{}", row.cells.len(), size.digits());
    html! {
        <div class="fit word-space" ~{style}>
            <Frame {row}>{for Group::lowest(size.digits()).map(|group| line(state, group, send))}</Frame>
            <div class="word-foot">
                <p class="note">{say(t!(hamming::gold_edge))}</p>
                {messages(state)}
                if state.reveal == Shown::All {
                    <p>{say(t!(hamming::says))}{value("syndrome", block.syndrome().number().into())}</p>
                }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FrameProps {
    row: BitRow,
    children: Html,
}

#[component]
fn Frame(FrameProps { row, children }: &FrameProps) -> Html {
    let frame = use_node_ref();
    html!(<div class="card word" dir="ltr" ref={&frame}><div>{row.clone().html(Some(frame.clone()))}{children.clone()}</div></div>)
}

/// The group's bits, copied under the word, and a button with their count.
fn line(state: &Hamming, group: Group, send: &Callback<Action>) -> Html {
    let ones = state.now().received.board().heads_in(group);
    let is_odd = (counted(state) & group.value() != 0).then_some(ones % 2 == 1);
    html! {
        <div
            class={classes!("word-line", colour(group))}
            data-group={group.value().to_string()}
            data-odd={flag(is_odd == Some(true))}
            data-dim={flag(state.group.is_some_and(|chosen| chosen != group))}
        >
            <Button
                label={t!(common::group_name, value = group.value())}
                pressed={state.group == Some(group)}
                onclick={sending(send, Action::ChooseGroup(group))}
            >
                {verbatim(" ")}
                {is_odd.map_or_else(|| verbatim("?"), |is_odd| say(t!(hamming::line_count, ones, is_odd)))}
            </Button>
            <div aria-hidden="true">
                for (square, bit) in bits(state) {
                    <i data-copy={group.contains(square.number()).then_some(if bit.is_one == Some(true) { "1" } else { "0" })} data-wrong={flag(bit.ring == Some(Ring::Error))} />
                }
            </div>
        </div>
    }
}
