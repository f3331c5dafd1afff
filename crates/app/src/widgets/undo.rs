//! The Undo and Redo buttons, and their keys.

use yew::prelude::*;

use super::{controls::button, prose::block};
use crate::{
    platform::{self, dom},
    words::t,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Told `true` to undo, and `false` to redo.
    pub step: Callback<bool>,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[component]
pub fn UndoRedo(&Props { ref step, can_undo, can_redo }: &Props) -> Html {
    let on_key = step.clone();
    use_effect(move || {
        let listener = platform::on_any_key(move |event| {
            if let Some(is_undo) =
                shortcut(event).filter(|&is_undo| if is_undo { can_undo } else { can_redo })
            {
                event.prevent_default();
                on_key.emit(is_undo);
            }
        });
        move || drop(listener)
    });
    // A phone has room only for an arrow, so each is named as well.
    let arrow = |label: &'static str, is_undo| button(label, step, is_undo).named(label.into()).quiet();
    block(
        "row end undoing",
        [
            arrow(t!(common::undo), true).action("undo").enabled(can_undo).html(),
            arrow(t!(common::redo), false).action("redo").enabled(can_redo).html(),
        ],
    )
}

/// Whether the key asks to undo or to redo, if it does either.
fn shortcut(event: &KeyboardEvent) -> Option<bool> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || dom::is_in_text_or_dialog(event) {
        return None;
    }
    match dom::letter_of(event)? {
        b'z' => Some(!event.shift_key()),
        b'y' => Some(false),
        _ => None,
    }
}
