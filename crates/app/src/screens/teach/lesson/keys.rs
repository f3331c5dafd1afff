//! The clicker and the keyboard's shortcuts, which work wherever the focus is.

use yew::KeyboardEvent;

use super::Command;
use crate::platform::{dom, pointer};

pub fn command_for(event: &KeyboardEvent, shows_outline: bool) -> Option<Command> {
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
        "Escape" if shows_outline => Command::ToggleOutline,
        "KeyN" => Command::ToggleNotes,
        "KeyR" => Command::Reset,
        "KeyJ" => Command::JoinIn,
        _ => return None,
    })
}
