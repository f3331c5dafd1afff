//! The session, and what ties it to the browser.

use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

use gloo::events::EventListener;
use parity_activities::{
    course::set::editor::link_to_add,
    kit::{
        AnyActivity,
        link::{Faces, Params},
    },
    registry::{Action, Screen},
    session::{Arrival, Session, source_on},
};
use yew::prelude::*;

use crate::{
    platform::{
        self,
        address::{self, AddressBar},
        dom,
        storage::Browser,
    },
    screens,
    widgets::sender::Sender,
    words::t,
};

/// What the callbacks change. The session is too large for `use_reducer`, which would clone it.
struct Changing {
    session: RefCell<Session<Browser>>,
    /// The link in the Share dialog.
    sharing: RefCell<Option<String>>,
    /// Whether a control had the focus before the latest action.
    had_focus: Cell<bool>,
    redraw: UseForceUpdateHandle,
}

impl Changing {
    fn act(&self, action: Action) {
        self.had_focus.set(dom::has_focus());
        self.session.borrow_mut().reduce(action);
        self.redraw.force_update();
    }

    /// The user has changed the address: by a link, by Back or by pasting.
    fn navigate(&self) {
        let params = address::params();
        if params.language().is_some_and(|tag| Some(tag) != self.session.borrow().language()) {
            return address::reload();
        }
        self.had_focus.set(dom::has_focus());
        self.session.borrow_mut().navigate(&params);
        self.share(None);
    }

    fn share(&self, link: Option<String>) {
        self.sharing.replace(link);
        self.redraw.force_update();
    }
}

pub struct State {
    changing: Rc<Changing>,
    pub send: Sender<Action>,
    /// Opens the Share dialog on a link, or closes it.
    pub share: Callback<Option<String>>,
    pub share_page: Callback<()>,
    pub add_to_set: Callback<()>,
    pub set_faces: Callback<Faces>,
    pub content: NodeRef,
    address: AddressBar,
    titled: Cell<Option<Screen>>,
    _leaving: [EventListener; 2],
}

impl State {
    pub fn start(params: &Params, arrival: Arrival, redraw: UseForceUpdateHandle) -> Self {
        let session = RefCell::new(Session::start(Browser, params, arrival));
        let changing =
            Rc::new(Changing { session, sharing: RefCell::default(), had_focus: Cell::default(), redraw });
        let navigate = callback(&changing, |changing, ()| changing.navigate());
        let address = AddressBar::new(move || navigate.emit(()));
        let (follow, shown) = (address.follower(), changing.clone());
        Self {
            send: Sender::new(callback(&changing, Changing::act)),
            share: callback(&changing, Changing::share),
            share_page: callback(&changing, |changing, ()| {
                let link = changing.session.borrow().page.link_to_share();
                changing.share(Some(link));
            }),
            add_to_set: Callback::from(move |()| {
                let source = source_on(&shown.session.borrow().page);
                source.iter().for_each(|source| follow(&link_to_add(source)));
            }),
            set_faces: callback(&changing, |changing, faces| {
                changing.session.borrow_mut().set_faces(faces);
                changing.redraw.force_update();
            }),
            content: NodeRef::default(),
            address,
            titled: Cell::default(),
            _leaving: platform::on_leaving(callback(&changing, |changing, ()| {
                changing.session.borrow().remember()
            })),
            changing,
        }
    }

    pub fn session(&self) -> Ref<'_, Session<Browser>> {
        self.changing.session.borrow()
    }

    pub fn sharing(&self) -> Option<String> {
        self.changing.sharing.borrow().clone()
    }

    pub fn after_drawing(&self) {
        let screen = self.session().page.screen();
        // A refused link stays in the address bar, where it can be mended.
        if self.session().refused.is_none() {
            self.address.show(self.session().link(), screens::about(screen).pace);
        }
        if self.changing.had_focus.take() {
            dom::catch_dropped_focus(&self.content);
        }
        let titled = self.titled.replace(Some(screen));
        if titled != Some(screen) {
            platform::set_title(&t!(shell::title, screen = (screens::about(screen).name)()));
            if titled.is_some() {
                dom::focus(&self.content);
                dom::scroll_to_top();
            }
        }
    }
}

fn callback<T: 'static>(changing: &Rc<Changing>, change: fn(&Changing, T)) -> Callback<T> {
    let changing = changing.clone();
    Callback::from(move |value| change(&changing, value))
}
