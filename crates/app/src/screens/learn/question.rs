use std::rc::Rc;

use parity_activities::{
    exhibit::LoneQuestion,
    material::{any_paper::AnyPaper, set::Source},
    questions::attempt::Action,
};
use yew::prelude::*;

use crate::{
    screens::{ExhibitView, ScreenView, Sentences, Sharing, Slide, Visit},
    widgets::{
        controls::{button, row},
        prose::when,
        question,
        question::Setting,
    },
    words::{questions, t},
};

impl ScreenView for LoneQuestion {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(set::question)
    }

    fn source(&self) -> Option<Source> {
        Source::asking(self.attempt.question)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let ticket = Sharing::homework(&AnyPaper::Ticket(self.attempt.question.into()));
        let aside = when(!self.attempt.is_finished(), || {
            button(t!(common::hint), send, Action::Hint).quiet().action("hint").html()
        });
        let foot = row([button(t!(lesson::join_in), &visit.share, Some(ticket)).html()]);
        question::scene(&self.attempt, send, Setting { aside, foot, ..Setting::default() }).html()
    }
}

impl ExhibitView for LoneQuestion {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let scene = question::scene(&self.attempt, send, Setting::default());
        frame.emit(Slide { play: scene.play, working: scene.panel })
    }

    fn sentences(&self) -> Sentences {
        let question = &self.attempt.question;
        Sentences {
            headline: questions::ask(question),
            sentence: questions::given(question).into(),
            last_move: String::new(),
        }
    }
}
