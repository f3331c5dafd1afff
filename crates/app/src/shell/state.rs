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
    registry::{Action, Page, Screen},
    session::{Arrival, Session, source_on},
};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::mirror::{Change, Mirror};
use crate::{
    platform::{
        self,
        address::{self, AddressBar},
        dom, languages,
        storage::Browser,
    },
    screens,
    widgets::sender::Sender,
    words::{language, t},
};

/// What the callbacks change. The session is too large for `use_reducer`, which would clone it.
struct Changing {
    session: RefCell<Session<Browser>>,
    /// The link in the Share dialog.
    sharing: RefCell<Option<String>>,
    /// Whether a control had the focus before the latest action.
    had_focus: Cell<bool>,
    /// The latest choice in the menu of languages, and whether it has failed.
    language: RefCell<Option<(String, bool)>>,
    /// The links' languages that a choice in the menu has replaced. Back still leads to addresses with them.
    overruled: RefCell<Vec<String>>,
    /// The line to a lesson's other window.
    mirror: RefCell<Option<Mirror>>,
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
        let other_language = params.language().filter(|&tag| Some(tag) != self.session.borrow().language());
        if other_language.is_some_and(|tag| !self.overruled.borrow().iter().any(|old| old == tag)) {
            return address::reload();
        }
        self.had_focus.set(dom::has_focus());
        self.session.borrow_mut().navigate(&params);
        if other_language.is_some() {
            self.session.borrow_mut().set_language(&language::current().tag);
        }
        self.share(None);
    }

    async fn choose_language(self: Rc<Self>, tag: String) {
        self.language.replace(Some((tag.clone(), false)));
        let loaded = language::load(&tag).await;
        if self.language.borrow().as_ref().is_none_or(|(latest, _)| *latest != tag) {
            return;
        }
        if let Some(language) = loaded {
            language.take_over();
            let mut session = self.session.borrow_mut();
            // It stays out of the address if it can, so that a copy of that leaves each pupil their own.
            if !languages::remember(&tag) || session.language().is_some() {
                self.overruled.borrow_mut().extend(session.language().map(String::from));
                session.set_language(&tag);
            }
            name_tab(session.page.screen());
        } else {
            self.language.replace(Some((tag, true)));
        }
        self.redraw.force_update();
    }

    fn apply(self: &Rc<Self>, change: Change) {
        match change {
            Change::Language(tag) => spawn_local(self.clone().choose_language(tag)),
            Change::Faces(faces) => {
                self.session.borrow_mut().set_faces(faces);
                self.redraw.force_update();
            }
            Change::Share(link) => self.share(link),
        }
    }

    /// Opens or closes the line to the other window, as the page gains or loses one.
    fn update_mirror(self: &Rc<Self>) {
        let pair = match &self.session.borrow().page {
            Page::Lesson(lesson) => lesson.pairing.map(|pairing| pairing.id),
            _ => None,
        };
        if pair != self.mirror.borrow().as_ref().map(|mirror| mirror.pair) {
            let changing = self.clone();
            self.mirror
                .replace(pair.and_then(|pair| Mirror::open(pair, move |change| changing.apply(change))));
        }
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
    pub choose_language: Callback<String>,
    pub content: NodeRef,
    address: AddressBar,
    titled: Cell<Option<Screen>>,
    _leaving: [EventListener; 2],
}

impl State {
    pub fn start(params: &Params, arrival: Arrival, redraw: UseForceUpdateHandle) -> Self {
        let session = RefCell::new(Session::start(Browser, params, arrival));
        let changing = Rc::new(Changing {
            session,
            sharing: RefCell::default(),
            had_focus: Cell::default(),
            language: RefCell::default(),
            overruled: RefCell::default(),
            mirror: RefCell::default(),
            redraw,
        });
        let navigate = callback(&changing, |changing, ()| changing.navigate());
        let address = AddressBar::new(move || navigate.emit(()));
        let (follow, shown, changed) = (address.follower(), changing.clone(), changing.clone());
        let change_both_windows = Callback::from(move |change: Change| {
            changed.mirror.borrow().iter().for_each(|mirror| mirror.send(&change));
            changed.apply(change);
        });
        Self {
            send: Sender::new(callback(&changing, Changing::act)),
            share: change_both_windows.reform(Change::Share),
            share_page: callback(&changing, |changing, ()| {
                let link = changing.session.borrow().page.link_to_share();
                changing.share(Some(link));
            }),
            add_to_set: Callback::from(move |()| {
                let source = source_on(&shown.session.borrow().page);
                source.iter().for_each(|source| follow(&link_to_add(source)));
            }),
            set_faces: change_both_windows.reform(Change::Faces),
            choose_language: change_both_windows.reform(Change::Language),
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

    pub fn failed_language(&self) -> Option<String> {
        self.changing.language.borrow().clone().and_then(|(tag, has_failed)| has_failed.then_some(tag))
    }

    pub fn has_changed_language(&self) -> bool {
        self.changing.language.borrow().is_some()
    }

    pub fn after_drawing(&self) {
        self.changing.update_mirror();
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
            name_tab(screen);
            if titled.is_some() {
                dom::focus(&self.content);
                dom::scroll_to_top();
            }
        }
    }
}

fn name_tab(screen: Screen) {
    platform::set_title(&t!(shell::title, screen = (screens::about(screen).name)()));
}

fn callback<T: 'static>(changing: &Rc<Changing>, change: fn(&Changing, T)) -> Callback<T> {
    let changing = changing.clone();
    Callback::from(move |value| change(&changing, value))
}
