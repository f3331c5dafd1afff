//! A topic's small picture, with its name.

use parity_activities::questions::Topic;
use yew::prelude::*;

use super::prose::say;
use crate::words::questions;

/// Rows of pieces, which `questions.css` draws: `x` and `o` are coins, and in capitals they are in a group;
/// `f` is flipped; `k` has the key; `a` to `d` are cards; `e` is a wrong bit; the rest are shown as they are.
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
    }
}

pub fn topic_picture(topic: Topic) -> Html {
    html! {
        <span class="topic-picture" dir="ltr" aria-hidden="true">
            for row in pieces(topic).split('/') {
                <span>for piece in row.chars() { <i data-piece={piece.to_string()} /> }</span>
            }
        </span>
    }
}

pub fn pictured_topic(topic: Topic) -> Html {
    html!(<>{topic_picture(topic)}{say(questions::topic(topic))}</>)
}

/// Each topic that `plan` asks about, once.
pub fn topic_tiles(plan: &[Topic]) -> Html {
    let topics = Topic::IN_TEACHING_ORDER.into_iter().filter(|topic| plan.contains(topic));
    html!(<ul class="topic-tiles">for topic in topics { <li>{pictured_topic(topic)}</li> }</ul>)
}
