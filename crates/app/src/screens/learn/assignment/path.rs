//! The path as homework: its tasks, between the start and the ending that all homework has.

use std::rc::Rc;

use parity_activities::learn::assignment::{
    self, Assignment, Standing,
    path::{Action, PathHomework},
};
use yew::prelude::*;

use super::{enrolment::Enrolment, gradebook, how_to_resume, pupil};
use crate::{
    platform::package,
    screens::{Invitation, ScreenView, Shared, Visit, learn::path},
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
        let is_shown = !visit.is_withheld && !matches!(work.standing, Some(Standing::Marked { .. }));
        let Some((index, task)) = self.task.as_ref().filter(|_| is_shown) else {
            return work.view(&to_work, visit);
        };
        html! {
            <>
                {path::task(task, &send.reform(Action::Task), walker(work, *index, visit, &to_work))}
                if package::expects_a_platform() { <Enrolment work={Shared(work.clone())} send={to_work} /> }
            </>
        }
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
