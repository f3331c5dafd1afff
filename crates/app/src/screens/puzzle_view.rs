//! One description of a smaller puzzle, from which its own screen and its place in a lesson both follow.

use std::rc::Rc;

use parity_activities::{
    model::{Activity, link::OwnProblem},
    session::Screen,
};
use yew::prelude::*;

use super::{Card, ExhibitView, ScreenView, Sentences, Slide, Term, Visit};
use crate::widgets::{announcer::Announcer, scene::Scene, undo::UndoRedo};

pub trait PuzzleView: Activity {
    const HAS_FACES: bool = false;
    /// The puzzle that follows from this one.
    const NEXT: Option<Screen> = None;

    fn name() -> &'static str;

    /// Its tile on the page of puzzles.
    fn card() -> Option<Card> {
        None
    }

    /// The glossary's entries for the words that it brings in.
    fn terms() -> Vec<Term> {
        Vec::new()
    }

    /// Why it refused a link, if the problem is of its own type.
    fn explain(_problem: &OwnProblem) -> Option<String> {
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

    fn terms() -> Vec<Term> {
        P::terms()
    }

    fn explain(problem: &OwnProblem) -> Option<String> {
        P::explain(problem)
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

    fn sentences(&self) -> Sentences {
        let Scene { headline, sentence, .. } = self.scene(&Callback::noop());
        Sentences { headline, sentence, ..Sentences::default() }
    }
}

/// The puzzle's picture, buttons and replies. The slide has its own heading and words.
pub fn slide(scene: Scene) -> Slide {
    Slide {
        shape: scene.shape,
        play: html!(<div class="exhibit"><div class={scene.class}>{scene.play}<Announcer text={scene.news} /></div></div>),
        working: Html::default(),
        answering: html! {
            <div class="exhibit"><div class={scene.class}>{scene.panel}<div class="row tools"><UndoRedo /></div></div></div>
        },
    }
}
