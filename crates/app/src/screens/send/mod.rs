mod arrivals;
mod plot;

use parity_activities::{
    kit::{
        link::Shown,
        undoable::{self, Undoable},
    },
    send::{Action, Kind, MOST_BYTES, MOST_NOISE, SIDE, Sending},
};
use parity_core::line::Code;
use yew::prelude::*;

use self::plot::Plot;
use super::{Card, Idea, puzzle_view::PuzzleView};
use crate::{
    platform::dom,
    widgets::{
        bit_grid::{Bit, BitGrid, Face, Name},
        cast::Character,
        controls::{button, row, switch, undo_redo},
        fields::{Entry, entry, field},
        prose::{alert, block, paragraph, say, when},
        puzzle::{Reply, ways_on},
        scene::Scene,
    },
    words::t,
};

impl PuzzleView for Sending {
    const IDEA: Idea = Idea::Errors;

    fn name() -> &'static str {
        t!(send::name)
    }

    fn card() -> Card {
        let picture = html! {
            <svg class="envelope" viewBox="0 0 48 36" aria-hidden="true">
                <path d="M2 7h36v25H2zl18 14L38 7" /><path class="spark" d="M40 1l-9 15h6l-4 13 13-17h-7l6-11z" />
            </svg>
        };
        Card { about: t!(send::about), picture }
    }

    fn scene(puzzle: &Undoable<Self>, undoable: &Callback<undoable::Action<Action>>) -> Scene {
        let (state, send) = (&puzzle.now, &undoable.reform(undoable::Action::Do));
        let (is_sent, is_word) = (state.reveal == Shown::All, state.kind == Kind::Word);
        let reply = match (is_sent, state.is_plotted) {
            (false, _) => Reply::remark(t!(send::predict)),
            _ if state.noise == 0 => Reply::remark(t!(send::no_noise)),
            (true, false) => arrivals::reply(state),
            (true, true) => Reply::remark(t!(send::about_plot)),
        };
        let refusal = state.refusal().map(|bytes| t!(send::does_not_fit, bytes, limit = MOST_BYTES));
        let drawing_tools = || {
            let undo = undo_redo(
                undoable,
                puzzle.history.can_step(),
                undoable::Action::Undo,
                undoable::Action::Redo,
            );
            row([button(t!(send::clear), send, Action::ClearPicture).quiet().html(), undo])
        };
        Scene {
            class: "sending",
            headline: t!(send::headline).into(),
            sentence: t!(send::sentence).into(),
            news: reply.text.clone(),
            play: [
                switch(
                    t!(send::send_a),
                    &[t!(send::a_word), t!(send::a_picture)],
                    state.kind,
                    send,
                    Action::Kind,
                ),
                if is_word { word(state, send) } else { drawing(state, send) },
                when(!is_word, drawing_tools),
                alert(refusal.as_deref()),
                noise(state, send),
                ways_on(
                    None,
                    vec![
                        button(t!(send::send), send, Action::Send).primary().action("send").html(),
                        button(t!(send::send_many), send, Action::SendMany).action("send-many").html(),
                    ],
                ),
            ]
            .into_iter()
            .collect(),
            panel: html! {
                <>
                    if is_sent && state.is_plotted {
                        <Plot bytes={state.bytes().len()} noise={state.noise} seed={state.seed} />
                    } else {
                        {arrivals::view(state)}
                    }
                    {reply.html(Character::Guesser)}
                </>
            },
            ..Scene::default()
        }
    }
}

fn name(code: Code) -> &'static str {
    match code {
        Code::Bare => t!(send::bare),
        Code::ParityBit => t!(send::parity_bit),
        Code::Block => t!(send::block),
        Code::Voting => t!(send::voting),
        Code::Hamming => t!(send::hamming),
    }
}

fn word(state: &Sending, send: &Callback<Action>) -> Html {
    let field = entry(
        Entry::Text,
        t!(send::your_word),
        "text",
        &state.typed,
        send.reform(Action::Type),
        send.reform(|()| Action::Send),
    );
    block(
        "word stack",
        [field, paragraph("note", t!(send::length, bytes = state.typed.trim().len(), limit = MOST_BYTES))],
    )
}

fn drawing(state: &Sending, send: &Callback<Action>) -> Html {
    let unshown = |spoken| Name { shown: String::new(), spoken };
    BitGrid {
        name: t!(send::a_picture),
        face: Face::Pixel,
        rows: (1..=SIDE).map(|number| unshown(t!(bits::row, number))).collect(),
        columns: (1..=SIDE).map(|number| unshown(t!(bits::column, number))).collect(),
        bits: state.picture.iter().map(Bit::new).collect(),
        on_press: Some(send.reform(|(row, column)| Action::TurnPixel(row * SIDE + column))),
        ..BitGrid::default()
    }
    .html()
}

fn noise(state: &Sending, send: &Callback<Action>) -> Html {
    let (send, chance) = (send.clone(), t!(send::chance, noise = state.noise));
    let oninput = move |event: InputEvent| {
        if let Ok(noise) = dom::value_at(&event).parse() {
            send.emit(Action::Noise(noise));
        }
    };
    let slider = html! {
        <input type="range" data-input="noise" min="0" max={MOST_NOISE.to_string()} value={state.noise.to_string()} aria-valuetext={chance.clone()} {oninput} />
    };
    block("noisiness", [field(t!(send::noise), slider), say(chance)])
}
