use std::rc::Rc;

use parity_activities::{
    exhibit::LoneQuestion,
    material::{any_paper::AnyPaper, set::Source},
    questions::{Question, attempt::Action, exam::Exam},
    teach::editor,
};
use yew::prelude::*;

use crate::{
    screens::{ExhibitView, ScreenView, Sentences, Sharing, Slide, Visit},
    widgets::{
        controls::{Button, sending},
        question::{self, Extras},
        scene::Shape,
    },
    words::{questions, t},
};

impl ScreenView for LoneQuestion {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(set::question)
    }

    fn link_to_add(&self) -> Option<String> {
        Source::asking(self.attempt.question).as_ref().map(editor::link_to_add)
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let ticket = Sharing::homework(&AnyPaper::Ticket(self.attempt.question.into()));
        let aside = html! {
            if !self.attempt.is_finished() {
                <Button
                    class="quiet"
                    action="hint"
                    label={t!(common::hint)}
                    onclick={sending(send, Action::Hint)}
                />
            }
        };
        let tools = html! {
            <Button label={t!(questions::ask_the_class)} onclick={sending(&visit.share, Some(ticket))} />
        };
        question::scene(&self.attempt, send, Extras { aside, tools, ..Extras::default() }).html()
    }
}

impl ExhibitView for LoneQuestion {
    fn in_lesson(self: &Rc<Self>, send: &Callback<Action>, frame: Callback<Slide, Html>) -> Html {
        let (play, answering) = question::in_lesson(&self.attempt, send);
        let shape = match self.attempt.question {
            Question::Exam(Exam::Block(block, _)) if 2 * block.rows() <= block.columns() => Shape::Wide,
            question => question::shape(&question),
        };
        frame.emit(Slide { shape, play, answering, ..Slide::default() })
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
