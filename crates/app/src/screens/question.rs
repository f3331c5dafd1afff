use std::rc::Rc;

use parity_activities::course::{
    any_paper::AnyPaper,
    homework::assignment::link_for_pupils,
    questions::{asked::Asked, attempt::Action},
};
use yew::prelude::*;

use super::{Exhibit, ScreenView, Sentences, Visit};
use crate::{
    widgets::{
        controls::{button, row},
        prose::when,
        question::{self, Setting},
        sender::Sender,
    },
    words::{questions, t},
};

impl ScreenView for Asked {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(set::question)
    }

    fn view(self: &Rc<Self>, send: &Sender<Action>, visit: &Visit) -> Html {
        let ticket = link_for_pupils(&AnyPaper::Ticket(self.attempt.question.into()));
        let aside = when(!self.attempt.is_finished(), || {
            button(t!(common::hint), send, Action::Hint).quiet().action("hint").html()
        });
        let foot = row([button(t!(lesson::join_in), &visit.share, Some(ticket)).html()]);
        question::scene(&self.attempt, send, Setting { aside, foot, ..Setting::default() }).html()
    }

    fn in_lesson(self: &Rc<Self>, send: &Sender<Action>, frame: Callback<Exhibit, Html>) -> Html {
        let scene = question::scene(&self.attempt, send, Setting::default());
        frame.emit(Exhibit { play: scene.play, working: scene.panel })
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
