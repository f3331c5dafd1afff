//! The message as it arrives under each code, side by side.

use parity_activities::{
    codes::send::{Arrival, CODES, Kind, SIDE, Sending, arrival},
    model::link::Shown,
};
use parity_core::line::{Code, Fate};
use yew::prelude::*;

use super::name;
use crate::{
    widgets::{
        data_table::data_table,
        prose::{say, verbatim},
        puzzle::Reply,
    },
    words::t,
};

fn arrive(state: &Sending, code: Code) -> Arrival {
    arrival(&state.bytes(), code, state.noise, state.seed)
}

pub fn reply(state: &Sending) -> Reply {
    let arrived = CODES.into_iter().filter(|&code| arrive(state, code).is_right());
    let codes: Vec<String> = arrived.map(|code| name(code).into()).collect();
    Reply::remark(t!(send::arrived_under, codes = &codes))
}

pub fn view(state: &Sending) -> Html {
    let line = |code| {
        let arrival = arrive(state, code);
        let mut cells = vec![say(name(code)), verbatim("?"), verbatim(arrival.bits_sent)];
        if state.reveal == Shown::All {
            cells[1] = if state.kind == Kind::Word { word(&state.word, &arrival) } else { picture(&arrival) };
            cells.extend([arrival.repaired, arrival.noticed, arrival.missed].map(verbatim));
        } else {
            cells.extend(["?"; 3].map(verbatim));
        }
        cells
    };
    let headings = [
        t!(send::code),
        t!(send::arrives),
        t!(send::bits_sent),
        t!(send::repaired),
        t!(send::noticed),
        t!(send::missed),
    ];
    let table = data_table("arrivals", t!(send::arrivals), headings, CODES.map(line));
    html!(<div class="stack">{table}<p class="note">{say(t!(send::legend))}</p></div>)
}

fn class(fates: &[Fate]) -> &'static str {
    match fates.iter().max() {
        Some(Fate::Missed) => "missed",
        Some(Fate::Noticed) => "noticed",
        _ => "",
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
        html!(<span class={class(&arrival.fates[bytes.start * 2..bytes.end * 2])}>{shown}</span>)
    };
    html!(<div class="arrived" dir="auto" translate="no">{for sent.char_indices().map(letter)}</div>)
}

fn picture(arrival: &Arrival) -> Html {
    let square = |x: usize, y: usize, width: usize| format!("M{x} {y}h{width}v1h-{width}z");
    let is_dark = |index: &usize| arrival.bytes[index / SIDE] << (index % SIDE) >= 0x80;
    let dark: String =
        (0..SIDE * SIDE).filter(is_dark).map(|index| square(index % SIDE, index / SIDE, 1)).collect();
    let pieces = |fate| -> String {
        let with_fate = (0..arrival.fates.len()).filter(|&piece| arrival.fates[piece] == fate);
        with_fate.map(|piece| square(piece % 2 * SIDE / 2, piece / 2, SIDE / 2)).collect()
    };
    let name = if arrival.is_right() { t!(send::picture_right) } else { t!(send::picture_damaged) };
    html! {
        <svg class="arrived" viewBox="0 0 8 8" role="img" aria-label={name}>
            <path d={dark} />
            <path class="noticed" d={pieces(Fate::Noticed)} />
            <path class="missed" d={pieces(Fate::Missed)} />
        </svg>
    }
}
