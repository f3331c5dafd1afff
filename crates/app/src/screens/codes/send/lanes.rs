//! A lane for each code: its bits on the line, and the message as it arrives.

use parity_activities::{
    codes::send::{Arrival, Kind, Line, Piece, SIDE, Sending},
    model::link::Shown,
};
use parity_core::{
    Bits,
    line::{Code, Fate, PIECE},
};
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

pub fn reply(state: &Sending) -> Reply {
    let is_right = |&code: &Code| state.line.arrival(&state.bytes(), code).is_right();
    let codes: Vec<String> =
        state.codes().into_iter().filter(is_right).map(|code| name(code).into()).collect();
    Reply::remark(t!(send::arrived_under, codes = &codes))
}

pub fn view(state: &Sending) -> Html {
    let is_sent = state.reveal == Shown::All;
    let line = if is_sent { state.line } else { Line { noise: 0, ..state.line } };
    let lane = |code| {
        let arrival = line.arrival(&state.bytes(), code);
        let requests = arrival.requests();
        let (message, verdict) = match (is_sent, state.kind) {
            (false, _) => (html!(<div class="awaited">{verbatim("?")}</div>), ""),
            (true, Kind::Word) => (word(&state.word, &arrival), verdict(arrival.fate())),
            (true, Kind::Picture) => (picture(state.picture, &arrival), verdict(arrival.fate())),
        };
        html! {
            <li class={classes!(class(arrival.fate()), (requests > 0).then_some("asks-again"))}>
                <h2>{say(name(code))}</h2>
                <p class="note">
                    {say(t!(send::bits_sent, bits = arrival.bits_sent()))}
                    if is_sent {
                        <b role="img" aria-label={t!(send::bits_flipped, bits = arrival.bits_flipped())}>
                            {bolt()}{verbatim(arrival.bits_flipped())}
                        </b>
                    }
                </p>
                {on_the_line(code, &arrival.pieces)}
                {message}
                <p class="fate">
                    if requests > 0 { <small>{say(t!(send::asked_again, requests))}</small> }
                    {say(verdict)}
                </p>
            </li>
        }
    };
    // The key starts the journey again at each sending.
    html! {
        <>
            <ol key={line.seed} class={classes!("lanes", is_sent.then_some("travelled"))}>{for state.codes().into_iter().map(lane)}</ol>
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

/// The column and row of the added bit at `index`. They fill the room beside a message of `bytes` rows, and then go under it.
fn added_place(index: usize, bytes: usize) -> (usize, usize) {
    match index.checked_sub(SIDE * bytes) {
        None => (SIDE + index / bytes, index % bytes),
        Some(rest) => (rest % (2 * SIDE), bytes + rest / (2 * SIDE)),
    }
}

/// Every bit as it arrives, with the flips of every try: the message, a byte to a row, and the bits that the code adds.
/// All lanes have one scale.
fn on_the_line(code: Code, pieces: &[Piece]) -> Html {
    let (bytes, mut counts, mut paths) = (pieces.len() / 2, [0; 2], <[String; 6]>::default());
    let left = (2 * SIDE).saturating_sub(2 * code.length()) * 5 + 10;
    for piece in pieces {
        for (place, is_one) in piece.received.iter().enumerate() {
            let kind = usize::from(code.adds(place));
            let index = counts[kind];
            counts[kind] += 1;
            let (column, row) =
                if kind == 0 { (index % SIDE, index / SIDE) } else { added_place(index, bytes) };
            let (x, y) = (left + column * 10, row * 10 + 10);
            paths[kind * 2 + usize::from(is_one)] += &format!("M{x} {y}h0");
            if kind == 0 && index % PIECE == 0 && !piece.rejected.is_empty() {
                paths[4] += &format!("M{x} {y}m-5-5h40v10h-40z");
            }
            if piece.tries().any(|errors| errors.is_one(place)) {
                paths[5] += &format!("M{x} {y}m3-10l-9 12h5l-2 8 9-12h-5z");
            }
        }
    }
    let classes = ["zeros", "ones-sent", "added", "added dark", "resent", "flipped"];
    html! {
        <svg class="traffic" viewBox={format!("0 0 170 {}", (bytes + bytes.div_ceil(2)) * 10 + 10)} aria-hidden="true">
            for (class, d) in classes.into_iter().zip(paths) { <path {class} {d} /> }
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
        let mark =
            |piece: &Piece| if piece.was_noticed() { piece.fate.max(Fate::Noticed) } else { piece.fate };
        let worst = arrival.pieces[bytes.start * 2..bytes.end * 2].iter().map(mark).max();
        html!(<span class={worst.and_then(class)}>{shown}</span>)
    };
    html! {
        <div class="arrived" dir="auto" translate="no" ~style={format!("--letters:{}", sent.chars().count())}>
            <p>{for sent.char_indices().map(letter)}</p>
        </div>
    }
}

fn picture(sent: Bits, arrival: &Arrival) -> Html {
    let [mut dark, mut noticed, mut wrong] = <[String; 3]>::default();
    for (index, was_dark) in sent.iter().enumerate() {
        let (x, y) = (index % SIDE, index / SIDE);
        let is_dark = arrival.bytes[y] << x >= 0x80;
        if is_dark {
            dark += &format!("M{x} {y}h1v1h-1z");
        }
        if is_dark != was_dark {
            wrong += &format!("M{x}.2 {y}.2l.6.6m0-.6l-.6.6");
        }
        if index % PIECE == 0 && arrival.pieces[index / PIECE].was_noticed() {
            noticed += &format!("M{x} {y}h{PIECE}v1h-{PIECE}z");
        }
    }
    html! {
        <svg class="arrived" viewBox="0 0 8 8" aria-hidden="true">
            for (class, d) in [("dark", dark), ("noticed", noticed), ("wrong", wrong)] { <path {class} {d} /> }
        </svg>
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parity_activities::codes::send::MOST_BYTES;

    use super::*;

    #[test]
    fn each_added_bit_has_its_own_place_in_the_lane_and_outside_the_message() {
        for bytes in 1..=MOST_BYTES {
            let most = (Code::Voting.length() - PIECE) * 2 * bytes;
            let places: HashSet<_> = (0..most).map(|index| added_place(index, bytes)).collect();
            assert_eq!(places.len(), most);
            for (column, row) in places {
                assert!(
                    column < 2 * SIDE && row < bytes + bytes.div_ceil(2) && (column >= SIDE || row >= bytes)
                );
            }
        }
    }
}
