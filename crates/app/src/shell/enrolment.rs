//! Ties a package's homework to the learning platform round it.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use parity_activities::{
    learn::assignment::{Action, Assignment, Standing},
    session::{Arrival, gradebook, gradebook::Gradebook},
};

use super::state::State;
use crate::{
    platform::{scorm::Api, storage::Browser},
    words::t,
};

pub struct Enrolment {
    gradebook: Rc<RefCell<Option<Gradebook<Api>>>>,
    _leaving: Option<EventListener>,
    _back_online: EventListener,
}

impl Enrolment {
    pub fn start(state: &Rc<State>, arrival: Arrival) -> Self {
        // After a reload a platform may refuse to start again, and yet go on saving.
        let api = Api::find().filter(|api| api.start() || arrival == Arrival::Reload);
        let opened = api.clone().zip(work_in(state));
        let (gradebook, launch) =
            opened.and_then(|(api, work)| Gradebook::open(api, &Browser, &work, t!(scorm::unnamed))).unzip();
        act(state, launch.map_or(Action::SetStanding(Standing::Absent), Action::Enrol));

        let retrying = state.clone();
        let back_online = EventListener::new(&window(), "online", move |_| {
            if work_in(&retrying).is_some_and(|work| work.standing == Some(Standing::Refused)) {
                act(&retrying, Action::SetStanding(Standing::Due));
            }
        });

        let gradebook = Rc::new(RefCell::new(gradebook));
        let (state, shared) = (state.clone(), gradebook.clone());
        let leaving = api.map(|api| {
            EventListener::once(&window(), "pagehide", move |_| {
                // A page that Back restores has finished with the platform, and must not send any more.
                if let Some((mut gradebook, work)) = shared.take().zip(work_in(&state))
                    && work.standing == Some(Standing::Refused)
                {
                    gradebook.send(&Browser, &work);
                }
                gradebook::leave(&api);
            })
        });
        Self { gradebook, _leaving: leaving, _back_online: back_online }
    }

    pub fn send_what_is_due(&self, state: &Rc<State>) {
        let Some(work) = work_in(state).filter(|work| work.standing == Some(Standing::Due)) else { return };
        // Taken out meanwhile, since a platform may close the frame in the middle of a call.
        let mut gradebook = self.gradebook.take();
        let standing =
            gradebook.as_mut().map_or(Standing::Absent, |gradebook| gradebook.send(&Browser, &work));
        self.gradebook.replace(gradebook);
        act(state, Action::SetStanding(standing));
    }
}

fn work_in(state: &State) -> Option<Rc<Assignment>> {
    state.session().page().get::<Assignment>().map(|work| work.state().clone())
}

fn act(state: &Rc<State>, action: Action) {
    state.dispatch(Box::new(|session| session.reduce::<Assignment>(action)));
}
