use std::{cell::Cell, rc::Rc};

use parity_activities::{
    board::{Action, Chessboard, Method, Reveal, XorStep},
    layout::Labels,
    nim,
    typed::coins::{self, CoinsError},
};
use parity_core::{Board, Size};
use yew::prelude::*;

use crate::{
    text::{board as text, refusals},
    widgets::{
        chessboard,
        controls::{button, link, row, switch, undo_redo},
        editor::{Editor, Refusal, receipt},
        fields::{select, select_by_index},
        memo::memo,
        prose::{block, paragraph, when},
        stage::Stage,
    },
};

pub struct Senders {
    board: chessboard::Senders,
    field: Rc<CoinsField>,
}

impl Senders {
    pub fn new(action: Callback<Action>) -> Self {
        Self { board: chessboard::Senders::new(action), field: Rc::default() }
    }
}

/// Shared with the editor, so that a click redraws the set-up controls only while their field is open.
#[derive(Default)]
struct CoinsField {
    board: Cell<Option<Board>>,
    is_open: Cell<bool>,
}

pub fn view(state: &Chessboard, Senders { board: senders, field }: &Senders) -> Html {
    let (view, send) = (state.view, &senders.action);
    let working = view.reveal >= Reveal::Groups;
    let tools = (send.clone(), view.tool, state.history.can_step());
    let steps = (send.clone(), view.reveal, view.method, state.puzzle().flipped.is_none());
    field.board.set(Some(state.puzzle().board));
    let followed = field.board.get().filter(|_| field.is_open.get());
    let set_up = (send.clone(), state.puzzle().board.size(), view.labels, followed);
    let footnote = match nim::link_from_board(&state.puzzle().board) {
        Some(piles) => link("bridge", "Open the heads as Nim piles", &piles),
        None => when(view.method == Method::Groups, || memo((), |()| newcomers_note())),
    };
    let field = field.clone();
    Stage {
        class: "chessboard",
        headline: text::headline(state),
        sentence: text::sentence(state),
        news: text::news(state),
        intro: Some(text::PUZZLE),
        play: html! {
            <>
                {chessboard::board(state, senders).html()}
                {memo(tools, |(send, tool, can_step)| row([
                    chessboard::tool_switch(*tool, send, Action::Tool),
                    undo_redo(send, *can_step, Action::Undo, Action::Redo),
                ]))}
            </>
        },
        panel: html! {
            <>
                {when(working, || chessboard::table(state, senders).html())}
                {when(working && view.method == Method::Xor, || xor_buttons(state.xor_step(), send))}
                {memo(steps, |(send, reveal, method, can_flip)| step_controls(send, *reveal, *method, *can_flip))}
                {memo(set_up, move |(send, size, labels, _)| set_up_controls(send, *size, *labels, field.clone()))}
                {text::loaded(state).map_or(footnote, |loaded| receipt(&loaded))}
            </>
        },
        ..Stage::default()
    }
    .html()
}

fn newcomers_note() -> Html {
    block(
        "newcomers",
        [paragraph("note", text::GROUPS), link("", "New here? Start the lesson.", "show=lesson")],
    )
}

fn xor_buttons(step: XorStep, send: &Callback<Action>) -> Html {
    let more = step.done < step.heads;
    row([
        button("Next head", send, Action::XorUpTo(step.done + 1)).primary().enabled(more).html(),
        button("Back", send, Action::XorUpTo(step.done.saturating_sub(1))).enabled(step.done > 0).html(),
        button("To the end", send, Action::XorUpTo(step.heads)).enabled(more).html(),
    ])
}

fn step_controls(send: &Callback<Action>, reveal: Reveal, method: Method, can_flip: bool) -> Html {
    block(
        "stack",
        [
            row([
                switch("Show", &["Coins", "Groups", "Checksum", "Flip"], reveal, send, Action::Reveal),
                button("Make the flip", send, Action::MakeFlip).class("flip").enabled(can_flip).html(),
            ]),
            switch("Method", &["Count groups", "XOR the heads"], method, send, Action::Method),
        ],
    )
}

fn set_up_controls(send: &Callback<Action>, size: Size, labels: Labels, field: Rc<CoinsField>) -> Html {
    let sizes: Vec<String> = Size::all().map(text::size).collect();
    let resize = send.reform(move |index| Action::Resize(Size::all().nth(index).unwrap_or(size)));
    let (load, toggled) = (send.reform(Action::Load), field.clone());
    block(
        "stack",
        [
            row([
                select_by_index("Board", None, &sizes, usize::from(size.digits()) - 1, &resize),
                select("Labels", &["Decimal", "Binary", "Chess", "None"], labels, send, Action::Labels),
            ]),
            html! {
                <Editor
                    input="coins"
                    opener="Type or paste…"
                    title="Coins"
                    help={text::TYPING_HELP}
                    current={move |separator| field.board.get().map(|board| coins::write_grid(&board, separator)).unwrap_or_default()}
                    apply={move |typed: String| coins::reading(&typed).map(|reading| load.emit(reading)).map_err(|error| refusal(&typed, &error))}
                    on_toggle={move |open| toggled.is_open.set(open)}
                    beside={html! {
                        <>
                            {button("Shuffle", send, Action::Shuffle).html()}
                            {button("All heads", send, Action::Fill { heads: true }).html()}
                            {button("All tails", send, Action::Fill { heads: false }).html()}
                        </>
                    }}
                />
            },
        ],
    )
}

fn refusal(typed: &str, error: &CoinsError) -> Refusal {
    let reading = |heads, tails| (text::is_heads(heads), coins::with_symbols(typed, heads, tails));
    let readings = match *error {
        CoinsError::WhichIsHeads(first, second) => vec![reading(first, second), reading(second, first)],
        _ => Vec::new(),
    };
    Refusal { message: refusals::coins(error), readings }
}
