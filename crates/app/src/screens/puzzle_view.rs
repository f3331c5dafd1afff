//! One description of a smaller puzzle, from which its own screen and its place in a lesson both follow.

use std::rc::Rc;

use parity_activities::{model::Activity, session::Screen};
use yew::prelude::*;

use super::{Card, ExhibitView, ScreenView, Slide, Visit};
use crate::{
    widgets::{
        announcer::Announcer,
        prose::say,
        scene::{Scene, Shape},
    },
    words::sentences,
};

pub trait PuzzleView: Activity {
    const HAS_FACES: bool = false;
    /// The puzzle that follows from this one.
    const NEXT: Option<Screen> = None;

    fn name() -> &'static str;

    /// Its tile on the page of puzzles.
    fn card() -> Option<Card> {
        None
    }

    fn scene(&self, send: &Callback<Self::Action>) -> Scene;

    /// The controls that set up another position, which follow its tools. A lesson leaves them out.
    fn settings(&self, _send: &Callback<Self::Action>) -> Html {
        Html::default()
    }
}

impl<P: PuzzleView> ScreenView for P {
    const HAS_FACES: bool = P::HAS_FACES;
    const TAB: Option<Screen> = Some(Screen::Puzzles);

    fn name() -> &'static str {
        P::name()
    }

    fn card() -> Option<Card> {
        P::card()
    }

    fn view(self: &Rc<Self>, send: &Callback<Self::Action>, visit: &Visit) -> Html {
        let scene = self.scene(send);
        let next = P::NEXT.map(|next| visit.next_link(next));
        Scene { tools: html!(<>{scene.tools}{self.settings(send)}{next.unwrap_or_default()}</>), ..scene }
            .html()
    }
}

impl<P: PuzzleView> ExhibitView for P {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Self::Action>, frame: Callback<Slide, Html>) -> Html {
        frame.emit(slide(self.scene(send)))
    }
}

/// The puzzle keeps its own question and rules, since they change as it is played and a step's words do not.
pub fn slide(scene: Scene) -> Slide {
    let news = sentences(&[&scene.news, &scene.headline]);
    Slide {
        play: html! {
            <div class={if scene.shape == Shape::Wide { "exhibit wide-exhibit" } else { "exhibit" }}>
                <div class={scene.class}>
                    <div class="caption"><h2>{say(scene.headline)}</h2><p>{say(scene.sentence)}</p></div>
                    {scene.play}
                </div>
            </div>
        },
        working: html! {
                    <div class="exhibit"><div class={scene.class}>
        {scene.panel}
        <div class="row tools">{scene.tools}</div>
        <Announcer text={news} /></div></div>
                },
    }
}
