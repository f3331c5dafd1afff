//! A lane for each code: its bits on the line, and the message as it arrives.

use parity_activities::{
    codes::send::{Arrival, CODES, Kind, Piece, SIDE, Sending, arrival},
    model::link::Shown,
};
use parity_core::line::{Code, Fate};
use yew::prelude::*;

use super::name;
use crate::{
    screens::codes::channel::bolt,
    widgets::{
        prose::{say, verbatim},
        puzzle::Reply,
    },
    words::t,
};

/// A message with more pieces than this goes down its lane two abreast.
const MOST_IN_FILE: usize = 24;

pub fn reply(state: &Sending) -> Reply {
    let is_right = |&code: &Code| arrival(&state.bytes(), code, state.noise, state.seed).is_right();
    let codes: Vec<String> = CODES.into_iter().filter(is_right).map(|code| name(code).into()).collect();
    Reply::remark(t!(send::arrived_under, codes = &codes))
}

pub fn view(state: &Sending) -> Html {
    let is_sent = state.reveal == Shown::All;
    let lane = |code| {
        let arrival = arrival(&state.bytes(), code, if is_sent { state.noise } else { 0 }, state.seed);
        let (message, verdict) = match (is_sent, state.kind) {
            (false, _) => (html!(<div class="awaited">{verbatim("?")}</div>), ""),
            (true, Kind::Word) => (word(&state.word, &arrival), verdict(arrival.fate())),
            (true, Kind::Picture) => (picture(&arrival), verdict(arrival.fate())),
        };
        html! {
            <li class={class(arrival.fate())}>
                <h2>{say(name(code))}</h2>
                <p class="note">
                    {say(t!(send::bits_sent, bits = arrival.bits_sent()))}
                    if is_sent {
                        <b role="img" aria-label={t!(send::bits_flipped, bits = arrival.bits_flipped())}>
                            {bolt()}{verbatim(arrival.bits_flipped())}
                        </b>
                    }
                </p>
                {on_the_line(&arrival.pieces)}
                {message}
                <p class="fate">{say(verdict)}</p>
            </li>
        }
    };
    // The key starts the journey again at each sending.
    html! {
        <>
            <ol key={state.seed} class={classes!("lanes", is_sent.then_some("travelled"))}>{for CODES.map(lane)}</ol>
        </>
    }
}

fn verdict(fate: Fate) -> &'static str {
    match fate {
        Fate::Clean | Fate::Repaired => t!(send::safe),
        Fate::Noticed => t!(send::noticed),
        Fate::Missed => t!(send::missed),
    }
}

fn class(fate: Fate) -> Option<&'static str> {
    match fate {
        Fate::Clean | Fate::Repaired => None,
        Fate::Noticed => Some("noticed"),
        Fate::Missed => Some("missed"),
    }
}

/// Every bit as it arrives, a piece to a row. All lanes have the scale of the longest code.
fn on_the_line(pieces: &[Piece]) -> Html {
    let abreast = if pieces.len() > MOST_IN_FILE { 2 } else { 1 };
    let (length, width) = (pieces[0].received.count() + 1, (Code::Voting.length() + 1) * abreast * 10);
    let left = (width - length * abreast * 10) / 2 + 6;
    let mut paths: [String; 3] = Default::default();
    for (index, piece) in pieces.iter().enumerate() {
        for (place, is_one) in piece.received.iter().enumerate() {
            let (x, y) = (left + (index % abreast * length + place) * 10, index / abreast * 10 + 6);
            paths[usize::from(is_one)] += &format!("M{x} {y}h8v8h-8z");
            if piece.errors.is_one(place) {
                paths[2] += &format!("M{x} {y}m-3 4a7 7 0 0 0 14 0a7 7 0 0 0-14 0");
            }
        }
    }
    let [zeros, ones, flipped] = paths;
    html! {
        <svg class="traffic" viewBox={format!("0 0 {width} {}", pieces.len() / abreast * 10 + 10)} aria-hidden="true">
            <path class="zeros" d={zeros} />
            <path d={ones} />
            <path class="flipped" d={flipped} />
        </svg>
    }
}

/// Letter by letter, so that damage to one cannot swallow the next.
fn word(sent: &str, arrival: &Arrival) -> Html {
    let letter = |(start, letter): (usize, char)| {
        let bytes = start..start + letter.len_utf8();
        let read = String::from_utf8_lossy(&arrival.bytes[bytes.clone()]);
        let is_unseen = |symbol: char| {
            symbol.is_control() || matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        };
        let shown = if read.chars().count() > 1 || read.chars().any(is_unseen) { "\u{FFFD}" } else { &read };
        let worst = arrival.pieces[bytes.start * 2..bytes.end * 2].iter().map(|piece| piece.fate).max();
        html!(<span class={worst.and_then(class)}>{shown}</span>)
    };
    html! {
        <div class="arrived" dir="auto" translate="no" ~style={format!("--letters:{}", sent.chars().count())}>
            <p>{for sent.char_indices().map(letter)}</p>
        </div>
    }
}

fn picture(arrival: &Arrival) -> Html {
    let square = |x: usize, y: usize, width: usize| format!("M{x} {y}h{width}v1h-{width}z");
    let is_dark = |index: &usize| arrival.bytes[index / SIDE] << (index % SIDE) >= 0x80;
    let dark: String =
        (0..SIDE * SIDE).filter(is_dark).map(|index| square(index % SIDE, index / SIDE, 1)).collect();
    let pieces = |fate| -> String {
        let with_fate = (0..arrival.pieces.len()).filter(|&piece| arrival.pieces[piece].fate == fate);
        with_fate.map(|piece| square(piece % 2 * SIDE / 2, piece / 2, SIDE / 2)).collect()
    };
    html! {
        <svg class="arrived" viewBox="0 0 8 8" aria-hidden="true">
            <path d={dark} />
            <path class="noticed" d={pieces(Fate::Noticed)} />
            <path class="missed" d={pieces(Fate::Missed)} />
        </svg>
    }
}
