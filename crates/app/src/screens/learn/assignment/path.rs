//! The path as homework: its tasks, between the start and the ending that all homework has.

use std::rc::Rc;

use parity_activities::learn::assignment::{
    self, Assignment,
    path::{Action, PathHomework},
};
use yew::prelude::*;

use super::{gradebook, how_to_resume, page, pupil};
use crate::{
    screens::{Invitation, ScreenView, Visit, learn::path},
    widgets::prose::{alert, say},
    words::t,
};

impl ScreenView for PathHomework {
    const HAS_FACES: bool = true;

    fn name() -> &'static str {
        t!(homework::name)
    }

    fn is_set_work(&self) -> bool {
        true
    }

    fn view(self: &Rc<Self>, send: &Callback<Action>, visit: &Visit) -> Html {
        let (work, to_work) = (&self.work, send.reform(Action::Work));
        let task = self.task.as_ref().map(|(index, task)| {
            path::task(task, &send.reform(Action::Task), walker(work, *index, visit, &to_work))
        });
        page(work, task, &to_work, visit)
    }

    fn invitation(&self) -> Option<Invitation> {
        self.work.invitation()
    }
}

/// How far the pupil has got, who they are, and how they can carry on.
fn walker(
    work: &Assignment,
    index: usize,
    visit: &Visit,
    send: &Callback<assignment::Action>,
) -> Option<Html> {
    let submission = work.submission.as_ref()?;
    let standing = gradebook::standing(work, submission, send);
    Some(html! {
        <div class="row walker">
            <p>{say(t!(path::task_count, task = index + 1, tasks = submission.paper.count()))}</p>
            {pupil(work, submission, send)}
            {standing.unwrap_or_else(|| how_to_resume(submission, visit.is_kept))}
            {alert(work.moved_on.then_some(t!(homework::moved_on)))}
        </div>
    })
}
