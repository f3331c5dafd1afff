//! The chessboard's controls. They are components, so that a click on a coin does not redraw them.

use parity_activities::{
    games::nim,
    groups::board::{Action, Reveal, Tool, View},
    model::typed::coins::{self, CoinsError},
};
use parity_core::{Board, Size};
use yew::prelude::*;

use crate::{
    platform::dom,
    widgets::{
        controls::{Button, link, sending, switch, tool_switch},
        editor::{Editor, Refusal},
        fields::{select, size_select},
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
    html! {
        <div class="row">
            if let Some(tool) = *tool { {tool_switch(tool, send, Action::Tool)} }
            if *can_shuffle {
                <Button
                    class="quiet end"
                    label={t!(common::shuffle)}
                    onclick={sending(send, Action::Shuffle)}
                />
            }
            <UndoRedo />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct FlipAndStagesProps {
    pub send: Callback<Action>,
    pub reveal: Reveal,
    pub can_flip: bool,
}

/// The one thing to do next, and on request the four stages of the working.
#[component]
pub fn FlipAndStages(FlipAndStagesProps { send, reveal, can_flip }: &FlipAndStagesProps) -> Html {
    // The stages stay once they have been shown, so that the last does not vanish under the finger.
    let shows_stages = use_mut_ref(|| false);
    *shows_stages.borrow_mut() |= *reveal != Reveal::Flip;
    let (was_asked, row) = (use_state(|| false), use_node_ref());
    use_effect_with((*was_asked && *shows_stages.borrow(), row.clone()), |(has_opened, row)| {
        if *has_opened {
            dom::focus_first(row, ".options > button");
        }
    });
    let step_by_step = send.reform(move |_| {
        was_asked.set(true);
        Action::Reveal(Reveal::Coins)
    });
    let stages =
        [t!(board::show_coins), t!(board::show_groups), t!(board::show_number), t!(board::show_flip)];
    let (label, class, action) = match can_flip {
        true => (t!(board::make_flip), "flip", Action::MakeFlip),
        false => (t!(board::another), "primary", Action::Shuffle),
    };
    html! {
        <div class="row plain flip-and-stages" ref={row}>
            <Button {class} {label} single=true onclick={sending(send, action)} />
            if *shows_stages.borrow() {
                {switch(t!(common::show), &stages, *reveal, send, Action::Reveal)}
            } else {
                <Button class="quiet" label={t!(board::step_by_step)} onclick={step_by_step} />
            }
        </div>
    }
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

/// The rare controls, folded away.
#[component]
pub fn SetUp(SetUpProps { send, view, size, edited, set_editing }: &SetUpProps) -> Html {
    faces::use_faces();
    let (load, set_editing) = (send.reform(Action::Load), set_editing.clone());
    let labels = [t!(board::decimal), t!(board::binary), t!(board::chess), t!(board::no_labels)];
    let methods = [t!(board::by_groups), t!(board::by_xor)];
    let largest = Size::all().next_back().expect("there are sizes");
    let as_nim = edited.as_ref().and_then(nim::link_from_board);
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
                coins::reading(&typed)
                    .map(|reading| load.emit(reading))
                    .map_err(|error| refusal(&typed, &error))
            }}

            extras={html! {
                <div class="stack">
                    <div class="row">
                        {size_select(*size, largest, &send.reform(Action::Resize))}
                        {select(t!(board::labels), &labels, view.labels, send, Action::Labels)}
                    </div>
                    {switch(t!(board::method), &methods, view.method, send, Action::Method)}
                    <div class="row">
                        <Button
                            label={t!(board::all_heads)}
                            onclick={sending(send, Action::Fill { heads: true })}
                        />
                        <Button
                            label={t!(board::all_tails)}
                            onclick={sending(send, Action::Fill { heads: false })}
                        />
                        if let Some(piles) = as_nim { {link("bridge", t!(board::to_nim), &piles)} }
                    </div>
                </div>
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
