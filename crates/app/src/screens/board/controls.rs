//! The chessboard's controls. They are components, so that a click on a coin does not redraw them.

use parity_activities::{
    board::{Action, Tool, View},
    kit::typed::coins::{self, CoinsError},
};
use parity_core::{Board, Size};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{button, row, switch, tool_switch, undo_redo},
        editor::{Editor, Refusal},
        fields::{select, size_select},
        prose::block,
        sender::Sender,
    },
    words::{refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct ToolsProps {
    pub send: Sender<Action>,
    /// Absent where there is no key to hide.
    pub tool: Option<Tool>,
    pub can_step: (bool, bool),
}

#[component]
pub fn Tools(ToolsProps { send, tool, can_step }: &ToolsProps) -> Html {
    let tools = tool.map(|tool| tool_switch(tool, send, Action::Tool));
    row([tools.unwrap_or_default(), undo_redo(send, *can_step, Action::Undo, Action::Redo)])
}

#[derive(Properties, PartialEq)]
pub struct ControlsProps {
    pub send: Sender<Action>,
    pub view: View,
    pub size: Size,
    pub can_flip: bool,
    /// The board, while its field is open.
    pub edited: Option<Board>,
    pub set_editing: UseStateSetter<bool>,
}

#[component]
pub fn Controls(props: &ControlsProps) -> Html {
    let (send, view) = (&props.send, props.view);
    let reveals =
        [t!(board::show_coins), t!(board::show_groups), t!(board::show_checksum), t!(board::show_flip)];
    let labels = [t!(board::decimal), t!(board::binary), t!(board::chess), t!(board::no_labels)];
    let largest = Size::all().next_back().expect("there are sizes");
    html! {
        <>
            {block("stack", [
                row([
                    switch(t!(common::show), &reveals, view.reveal, send, Action::Reveal),
                    button(t!(board::make_flip), send, Action::MakeFlip).class("flip").enabled(props.can_flip).html(),
                ]),
                switch(t!(board::method), &[t!(board::by_groups), t!(board::by_xor)], view.method, send, Action::Method),
            ])}
            {block("stack", [
                row([
                    size_select(props.size, largest, &send.reform(Action::Resize)),
                    select(t!(board::labels), &labels, view.labels, send, Action::Labels),
                ]),
                editor(props),
            ])}
        </>
    }
}

fn editor(ControlsProps { send, edited, set_editing, .. }: &ControlsProps) -> Html {
    let (load, set_editing) = (send.reform(Action::Load), set_editing.clone());
    html! {
        <Editor
            input="coins"
            opener={t!(board::type_or_paste)}
            title={t!(board::coins)}
            help={t!(board::typing_help)}
            position={edited.map(|board| coins::write_grid(&board, " "))}
            set_open={move |open| set_editing.set(open)}
            apply={move |typed: String| coins::reading(&typed).map(|reading| load.emit(reading)).map_err(|error| refusal(&typed, &error))}
            beside={html! {
                <>
                    {button(t!(common::shuffle), send, Action::Shuffle).html()}
                    {button(t!(board::all_heads), send, Action::Fill { heads: true }).html()}
                    {button(t!(board::all_tails), send, Action::Fill { heads: false }).html()}
                </>
            }}
        />
    }
}

fn refusal(typed: &str, error: &CoinsError) -> Refusal {
    let reading = |heads: char, tails| {
        (t!(board::symbol_is_heads, symbol = &heads.to_string()), coins::with_symbols(typed, heads, tails))
    };
    let readings = match *error {
        CoinsError::WhichIsHeads(first, second) => vec![reading(first, second), reading(second, first)],
        _ => Vec::new(),
    };
    Refusal { message: refusals::coins(error), readings }
}
