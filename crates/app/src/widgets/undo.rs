//! The Undo and Redo buttons, and their keys. A screen only has to place them.

use parity_activities::model::{Direction, DynActivity};
use yew::prelude::*;

use super::controls::{Button, sending};
use crate::{
    platform::{self, dom},
    words::t,
};

/// The context that [`UndoRedo`] reads. The shell provides the page's, and a lesson provides its exhibit's.
/// The default, for a picture that is only looked at, leaves the buttons out.
#[derive(Clone, Default, PartialEq)]
pub struct UndoContext {
    has_buttons: bool,
    can_undo: bool,
    can_redo: bool,
    on_press: Callback<Direction>,
}

impl UndoContext {
    pub fn of(activity: &dyn DynActivity, on_press: Callback<Direction>) -> Self {
        Self {
            has_buttons: true,
            can_undo: activity.can(Direction::Undo),
            can_redo: activity.can(Direction::Redo),
            on_press,
        }
    }

    pub fn allows(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => self.can_undo,
            Direction::Redo => self.can_redo,
        }
    }
}

#[component]
pub fn UndoRedo() -> Html {
    let context: UndoContext = use_context().expect("the shell provides it");
    use_effect_with(context.clone(), |context| {
        let context = context.clone();
        let listener = platform::on_any_key(move |event| {
            if let Some(direction) = shortcut(event).filter(|&direction| context.allows(direction)) {
                event.prevent_default();
                context.on_press.emit(direction);
            }
        });
        move || drop(listener)
    });

    // A phone has room only for an arrow, so each is named as well.
    let buttons = [(Direction::Undo, "undo", t!(common::undo)), (Direction::Redo, "redo", t!(common::redo))];
    html! {
        <div class="row end undoing">
            for (direction, action, label) in buttons.into_iter().filter(|_| context.has_buttons) {
                <Button
                    class="quiet"
                    {action}
                    {label}
                    name={label}
                    enabled={context.allows(direction)}
                    onclick={sending(&context.on_press, direction)}
                />
            }
        </div>
    }
}

fn shortcut(event: &KeyboardEvent) -> Option<Direction> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() || dom::is_in_text_or_dialog(event) {
        return None;
    }
    match dom::letter_of(event)? {
        b'z' if !event.shift_key() => Some(Direction::Undo),
        b'z' | b'y' => Some(Direction::Redo),
        _ => None,
    }
}
