//! The chessboard's controls. They are components, so that a click on a coin does not redraw them.

use parity_activities::{
    groups::board::{Action, Method, Reveal, Tool, View},
    model::typed::{coins, coins::CoinsError},
};
use parity_core::{Board, Size};
use yew::prelude::*;

use crate::{
    widgets::{
        controls::{button, row, switch, tool_switch},
        editor::{Editor, Refusal},
        fields::{select, size_select},
        prose::{block, paragraph, when},
        undo::UndoRedo,
    },
    words::{faces, refusals, t},
};

#[derive(Properties, PartialEq)]
pub struct ToolsProps {
    pub send: Callback<Action>,
    /// Absent where there is no key to hide.
    pub tool: Option<Tool>,
    #[prop_or_default]
    pub can_shuffle: bool,
}

#[component]
pub fn Tools(ToolsProps { send, tool, can_shuffle }: &ToolsProps) -> Html {
    let tools = tool.map(|tool| tool_switch(tool, send, Action::Tool));
    let shuffle =
        when(*can_shuffle, || button(t!(common::shuffle), send, Action::Shuffle).class("quiet end").html());
    row([tools.unwrap_or_default(), shuffle, html!(<UndoRedo />)])
}

#[derive(Properties, PartialEq)]
pub struct StepsProps {
    pub send: Callback<Action>,
    pub reveal: Reveal,
    pub can_flip: bool,
}

/// How much of the working shows, and the one thing to do next.
#[component]
pub fn Steps(StepsProps { send, reveal, can_flip }: &StepsProps) -> Html {
    let reveals =
        [t!(board::show_coins), t!(board::show_groups), t!(board::show_checksum), t!(board::show_flip)];
    let next = match can_flip {
        true => button(t!(board::make_flip), send, Action::MakeFlip).class("flip end"),
        false => button(t!(board::another), send, Action::Shuffle).class("primary end"),
    };
    block(
        "row plain steps-shown",
        [switch(t!(common::show), &reveals, *reveal, send, Action::Reveal), next.single().html()],
    )
}

#[derive(Properties, PartialEq)]
pub struct SetUpProps {
    pub send: Callback<Action>,
    pub view: View,
    pub size: Size,
    /// The board, while its field is open.
    pub edited: Option<Board>,
    pub set_editing: UseStateSetter<bool>,
}

/// The rare controls, folded away beside a note for newcomers.
#[component]
pub fn SetUp(SetUpProps { send, view, size, edited, set_editing }: &SetUpProps) -> Html {
    faces::use_faces();
    let (load, set_editing) = (send.reform(Action::Load), set_editing.clone());
    let labels = [t!(board::decimal), t!(board::binary), t!(board::chess), t!(board::no_labels)];
    let largest = Size::all().next_back().expect("there are sizes");
    let extras = [
        row([
            size_select(*size, largest, &send.reform(Action::Resize)),
            select(t!(board::labels), &labels, view.labels, send, Action::Labels),
        ]),
        switch(
            t!(board::method),
            &[t!(board::by_groups), t!(board::by_xor)],
            view.method,
            send,
            Action::Method,
        ),
        row([
            button(t!(board::all_heads), send, Action::Fill { heads: true }).html(),
            button(t!(board::all_tails), send, Action::Fill { heads: false }).html(),
        ]),
    ];
    let explains_groups = view.method == Method::Groups && view.reveal >= Reveal::Groups;
    html! {
        <Editor
            input="coins"
            opener={t!(common::set_up)}
            title={t!(board::type_or_paste)}
            help={t!(board::typing_help)}
            position={edited.map(|board| faces::to_edit(&coins::write_grid(&board, " ")))}
            set_open={move |open| set_editing.set(open)}
            apply={move |typed: String| {
                let typed = faces::typed(&typed);
                coins::reading(&typed).map(|reading| load.emit(reading)).map_err(|error| refusal(&typed, &error))
            }}
            beside={when(explains_groups, || paragraph("note newcomers", t!(board::about_groups)))}
            extras={block("stack", extras)}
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
