//! Connects a package's homework to the learning platform that launched it.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use gloo::{events::EventListener, utils::window};
use parity_activities::{
    learn::assignment::{Action, Assignment, Standing},
    session::{Arrival, gradebook, gradebook::Gradebook},
};
use yew::prelude::*;

use crate::{
    platform::{address, scorm::Api, storage::Browser},
    screens::Shared,
    words::t,
};

thread_local! {
    /// A platform is started once for each load of the page, however often the screen is mounted.
    static CONNECTION: OnceCell<Rc<Connection>> = const { OnceCell::new() };
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub work: Shared<Assignment>,
    pub send: Callback<Action>,
}

/// Draws nothing. It sends the work to the platform whenever that is due.
#[component]
pub fn Enrolment(Props { work: Shared(work), send }: &Props) -> Html {
    let (work, send) = (work.clone(), send.clone());
    use_effect(move || {
        let connection = CONNECTION.with(|cell| cell.get_or_init(|| Connection::start(&work, &send)).clone());
        connection.work.replace(work);
        if let Some(work) = connection.work_that_is(Standing::Due) {
            send.emit(Action::SetStanding(connection.send(&work)));
        }
    });
    Html::default()
}

struct Connection {
    gradebook: RefCell<Option<Gradebook<Api>>>,
    /// The homework as it was last drawn.
    work: RefCell<Rc<Assignment>>,
}

impl Connection {
    fn start(work: &Rc<Assignment>, send: &Callback<Action>) -> Rc<Self> {
        // After a reload a platform may refuse to start again, and yet go on saving.
        let api = Api::find().filter(|api| api.start() || address::arrival() == Arrival::Reload);
        let (gradebook, launch) =
            api.clone().and_then(|api| Gradebook::open(api, &Browser, work, t!(scorm::unnamed))).unzip();
        send.emit(launch.map_or(Action::SetStanding(Standing::Absent), Action::Enrol));
        let connection = Rc::new(Self { gradebook: gradebook.into(), work: work.clone().into() });

        let (retrying, send) = (connection.clone(), send.clone());
        let retry = move |_: &Event| {
            if retrying.work_that_is(Standing::Refused).is_some() {
                send.emit(Action::SetStanding(Standing::Due));
            }
        };
        EventListener::new(&window(), "online", retry).forget();
        if let Some(api) = api {
            let leaving = connection.clone();
            EventListener::once(&window(), "pagehide", move |_| leaving.finish(&api)).forget();
        }
        connection
    }

    fn work_that_is(&self, standing: Standing) -> Option<Rc<Assignment>> {
        Some(self.work.borrow().clone()).filter(|work| work.standing == Some(standing))
    }

    fn send(&self, work: &Assignment) -> Standing {
        // Taken out meanwhile, since a platform may close the frame in the middle of a call.
        let mut gradebook = self.gradebook.take();
        let standing =
            gradebook.as_mut().map_or(Standing::Absent, |gradebook| gradebook.send(&Browser, work));
        self.gradebook.replace(gradebook);
        standing
    }

    fn finish(&self, api: &Api) {
        // A page that Back restores has finished with the platform, and must not send any more.
        if let Some((mut gradebook, work)) = self.gradebook.take().zip(self.work_that_is(Standing::Refused)) {
            gradebook.send(&Browser, &work);
        }
        gradebook::leave(api);
    }
}
