//! A topic's small picture, with its name.

use parity_activities::{
    material::{any_paper::AnyPaper, path_paper::PathPaper},
    questions::Topic,
};
use yew::prelude::*;

use super::{prose::say, stop::pictured_stop};
use crate::words::questions;

/// Rows of pieces, which `questions.css` draws: `x` and `o` are coins, and in capitals they are in a group;
/// `f` is flipped; `k` has the key; `a` to `d` are cards; `e` is a wrong bit; `|` and `!` are bars.
/// The rest are shown as they are.
fn pieces(topic: Topic) -> &'static str {
    match topic {
        Topic::Parity => "xoXO/oxXX",
        Topic::Binary => "abcd/0101",
        Topic::Xor => "101/011/???",
        Topic::Checksum => "xoox/oxxo/=?",
        Topic::Flip => "xoxk/ofxo",
        Topic::Turned => "xoxo/ox?x",
        Topic::NimSum => "x    /xxx=?/xx   ",
        Topic::Verdict => "xxx ✓/xxx ✕",
        Topic::Move => "xx   /xxfff",
        Topic::ParityBit => "1011?",
        Topic::Block => "1010/0e11/1001",
        Topic::Vote => "110 1/010 0",
        Topic::CheckDigit => "|!||!/9786?",
        Topic::Sum => "247/+58/ =?",
    }
}

pub fn topic_picture(topic: Topic) -> Html {
    picture(pieces(topic))
}

fn picture(pieces: &str) -> Html {
    html! {
        <span class="topic-picture" dir="ltr" aria-hidden="true">
            for row in pieces.split('/') {
                <span>for piece in row.chars() { <i data-piece={piece.to_string()} /> }</span>
            }
        </span>
    }
}

pub fn pictured(pieces: &str, name: &str) -> Html {
    html!(<>{picture(pieces)}{say(name)}</>)
}

pub fn pictured_topic(topic: Topic) -> Html {
    pictured(pieces(topic), questions::topic(topic))
}

/// What `paper` asks about: each topic once, or the path's stops.
pub fn paper_tiles(paper: &AnyPaper) -> Html {
    paper_tiles_and(paper, Vec::new())
}

pub fn paper_tiles_and(paper: &AnyPaper, more: Vec<Html>) -> Html {
    let plan = paper.plan();
    let topics = Topic::IN_TEACHING_ORDER.into_iter().filter(|topic| plan.contains(topic));
    let stops = paper.path().map(PathPaper::stops).unwrap_or_default();
    let tiles = topics.map(pictured_topic).chain(stops.iter().copied().map(pictured_stop)).chain(more);
    html!(<ul class="topic-tiles">for tile in tiles { <li>{tile}</li> }</ul>)
}
