//! The clicker and the keyboard's shortcuts, which work wherever the focus is.

use yew::prelude::*;

use super::{Command, Open};
use crate::platform::{self, dom, pointer};

#[hook]
pub fn use_shortcuts(open: Open, command: Callback<Command>) {
    use_effect(move || {
        let listener = platform::on_any_key(move |event| {
            if let Some(pressed) = command_for(event, open) {
                event.prevent_default();
                event.stop_propagation();
                command.emit(pressed);
            }
        });
        move || drop(listener)
    });
}

fn command_for(event: &KeyboardEvent, open: Open) -> Option<Command> {
    // Letters go by position, since Alt changes them on a Mac.
    let key = if event.alt_key() { event.code() } else { event.key() };
    // Some clickers send arrows. With Alt they are the browser's Back and Forward.
    let takes_arrows = !event.alt_key()
        && !event.shift_key()
        && !dom::needs_arrow_keys(event, pointer::focus_came_from_click());
    Some(match key.as_str() {
        _ if event.ctrl_key() || event.meta_key() => return None,
        "PageDown" => Command::Forward,
        "PageUp" => Command::Back,
        "ArrowRight" if takes_arrows => Command::Forward,
        "ArrowLeft" if takes_arrows => Command::Back,
        "ArrowDown" if takes_arrows && !dom::page_scrolls() => Command::Forward,
        "ArrowUp" if takes_arrows && !dom::page_scrolls() => Command::Back,
        "KeyO" => Command::ToggleOutline,
        "Escape" if open != Open::Nothing && !dom::is_in_text_or_dialog(event) => Command::ToggleTools,
        "KeyN" => Command::ToggleNotes,
        "KeyR" => Command::Reset,
        "KeyJ" => Command::JoinIn,
        "KeyA" => Command::Another,
        _ => return None,
    })
}
