mod challenge;
mod code_field;
mod drawings;
mod ending;
mod frame;
mod invention;
mod map;
mod picture;
mod prompts;
mod replies;
mod table;

use std::rc::Rc;

use parity_activities::{
    learn::path::{Action, Path, View},
    session::Screen,
};
use yew::prelude::*;

use self::{challenge::ChallengeScreen, invention::InventionScreen};
use crate::{
    screens::{Invitation, ScreenView, Shared, Visit},
    words::t,
};

impl ScreenView for Path {
    const HAS_FACES: bool = true;
    const TAB: Option<Screen> = Some(Screen::Path);

    fn name() -> &'static str {
        t!(path::name)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        match Path::view(self) {
            View::Invention | View::Challenge => task(self, send, None),
            View::Map => map::view(self, visit, send),
            View::Escaped => ending::escaped(),
            View::Winner => ending::winner(&self.progress),
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        Some(Invitation { title: t!(path::invite), opens: t!(path::invite_opens) })
    }
}

/// The opening, or the task that the pupil is at.
pub(super) fn task(state: &Rc<Path>, send: &Callback<Action>, homework: Option<Html>) -> Html {
    let props = frame::Props { path: Shared(state.clone()), send: send.clone(), homework };
    match Path::view(state) {
        View::Invention => html!(<InventionScreen ..props />),
        _ => html!(<ChallengeScreen ..props />),
    }
}
