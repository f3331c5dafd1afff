//! The clicker and the keyboard's shortcuts, which work wherever the focus is.

use parity_activities::course::lesson::Action;
use yew::KeyboardEvent;

use super::{Command, Drawer};
use crate::platform::dom;

pub fn command_for(event: &KeyboardEvent) -> Option<Command> {
    // Letters go by position, since Alt changes them on a Mac.
    let key = if event.alt_key() { event.code() } else { event.key() };
    // Some clickers send arrows. With Alt they are the browser's Back and Forward.
    let takes_arrows = !event.alt_key() && !event.shift_key() && !dom::needs_arrow_keys(event);
    Some(match key.as_str() {
        _ if event.ctrl_key() || event.meta_key() => return None,
        "PageDown" => Command::Go(Action::Forward),
        "PageUp" => Command::Go(Action::Back),
        "ArrowRight" if takes_arrows => Command::Go(Action::Forward),
        "ArrowLeft" if takes_arrows => Command::Go(Action::Back),
        "ArrowDown" if takes_arrows && !dom::page_scrolls() => Command::Go(Action::Forward),
        "ArrowUp" if takes_arrows && !dom::page_scrolls() => Command::Go(Action::Back),
        "KeyO" => Command::Toggle(Drawer::Outline),
        "KeyN" => Command::Go(Action::ToggleNotes),
        "KeyR" => Command::Go(Action::Reset),
        "KeyJ" => Command::JoinIn,
        _ => return None,
    })
}
