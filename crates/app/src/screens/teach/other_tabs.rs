use gloo::{events::EventListener, utils::window};
use parity_activities::session::Session;
use yew::prelude::*;

use crate::screens::SessionChange;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dispatch: Callback<SessionChange>,
    /// What their changes may alter.
    pub children: Html,
}

/// Keeps the page up to date with what other tabs save.
#[component]
pub fn OtherTabs(Props { dispatch, children }: &Props) -> Html {
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener =
            EventListener::new(&window(), "storage", move |_| dispatch.emit(Box::new(Session::refresh)));
        move || drop(listener)
    });
    children.clone()
}
