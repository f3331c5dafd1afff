//! The session, and what ties it to the browser.

use std::{
    cell::{Cell, Ref, RefCell},
    rc::Rc,
};

use gloo::timers::callback::Timeout;
use parity_activities::{
    model::{
        Device,
        link::{Options, Params},
    },
    session::{Screen, Session},
    teach::lesson::Lesson,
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
    screens::{self, SessionChange, Sharing, parts},
    words::{language, t},
};

/// Where the tab cannot be written to while it unloads, undo steps are written after this long a pause.
const REMEMBER_AFTER_MS: u32 = 200;

/// A choice in the menu of languages.
#[derive(Clone)]
struct LanguageChoice {
    tag: String,
    has_failed: bool,
}

/// A link that the user has followed to a screen that is not loaded yet. The open page works meanwhile.
#[derive(Clone)]
pub struct Awaited {
    pub screen: Screen,
    pub has_failed: bool,
    params: Params,
    /// The address bar holds the link until the open page is used again, so that a reload opens it.
    is_in_address: bool,
}

/// It lasts as long as the page. It is changed in place, since `use_reducer` would clone the whole session.
pub struct State {
    session: RefCell<Session<Browser>>,
    sharing: RefCell<Option<Sharing>>,
    awaited: RefCell<Option<Awaited>>,
    language_choice: RefCell<Option<LanguageChoice>>,
    /// The links' languages that a choice in the menu has replaced. Back still leads to addresses with them.
    replaced_languages: RefCell<Vec<String>>,
    /// The connection to a lesson's other window.
    mirror: RefCell<Option<Mirror>>,
    /// Whether a control had the focus before the latest action.
    had_focus: Cell<bool>,
    /// The screen that was last drawn.
    drawn: Cell<Option<Screen>>,
    remembering: Cell<Option<Timeout>>,
    pub content: NodeRef,
    address: AddressBar,
    redraw: UseForceUpdateHandle,
}

impl State {
    pub fn start(params: &Params, redraw: UseForceUpdateHandle) -> Rc<Self> {
        let state = Rc::new_cyclic(|state: &std::rc::Weak<Self>| {
            let state = state.clone();
            Self {
                session: RefCell::new(Session::start(Browser, screens::open, params, address::arrival())),
                sharing: RefCell::default(),
                awaited: RefCell::default(),
                language_choice: RefCell::default(),
                replaced_languages: RefCell::default(),
                mirror: RefCell::default(),
                had_focus: Cell::default(),
                drawn: Cell::default(),
                remembering: Cell::default(),
                content: NodeRef::default(),
                address: AddressBar::new(move || state.upgrade().iter().for_each(|state| state.navigate())),
                redraw,
            }
        });
        let leaving = state.clone();
        for listener in platform::on_leaving(Callback::from(move |()| leaving.session().remember())) {
            listener.forget();
        }
        state
    }

    pub fn session(&self) -> Ref<'_, Session<Browser>> {
        self.session.borrow()
    }

    pub fn sharing(&self) -> Option<Sharing> {
        self.sharing.borrow().clone()
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.awaited.borrow().clone()
    }

    pub fn failed_language(&self) -> Option<String> {
        self.language_choice.borrow().clone().filter(|choice| choice.has_failed).map(|choice| choice.tag)
    }

    pub fn has_changed_language(&self) -> bool {
        self.language_choice.borrow().is_some()
    }

    /// Every action of every screen comes through here.
    pub fn dispatch(self: &Rc<Self>, change: SessionChange) {
        self.had_focus.set(dom::has_focus());
        change(&mut self.session.borrow_mut());
        if let Some(awaited) = &mut *self.awaited.borrow_mut() {
            awaited.is_in_address = false;
        }
        if !Browser.writes_while_unloading() {
            let state = self.clone();
            self.remembering.set(Some(Timeout::new(REMEMBER_AFTER_MS, move || state.session().remember())));
        }
        self.redraw.force_update();
    }

    /// The user has changed the address: by a link, by Back or by pasting.
    fn navigate(self: &Rc<Self>) {
        let params = address::params();
        if parts::are_all_loaded() {
            return self.open(&params);
        }
        let screen = Screen::intended_by(&params);
        self.sharing.take();
        self.awaited.replace(Some(Awaited { screen, has_failed: false, params, is_in_address: true }));
        self.retry();
    }

    /// Loads the awaited screen, and then opens it.
    pub fn retry(self: &Rc<Self>) {
        let Some(Awaited { params, .. }) = self.set_failed(false) else { return };
        let state = self.clone();
        spawn_local(async move {
            let loaded = parts::load_for(&params).await;
            match state.awaited().filter(|awaited| awaited.params == params) {
                // The user has gone elsewhere meanwhile.
                None => {}
                Some(_) if loaded.is_err() => drop(state.set_failed(true)),
                Some(awaited) if awaited.is_in_address => state.open(&params),
                Some(_) => state.address.follow(&params.to_list()),
            }
        });
    }

    fn set_failed(&self, has_failed: bool) -> Option<Awaited> {
        self.awaited.borrow_mut().as_mut()?.has_failed = has_failed;
        self.had_focus.set(dom::has_focus());
        self.redraw.force_update();
        self.awaited()
    }

    pub fn stop_waiting(&self) {
        self.awaited.take();
        self.had_focus.set(dom::has_focus());
        self.redraw.force_update();
    }

    fn open(&self, params: &Params) {
        let other_language =
            Options::of(params).language.filter(|tag| Some(tag) != self.session().options.language.as_ref());
        if other_language.as_ref().is_some_and(|tag| !self.replaced_languages.borrow().contains(tag)) {
            return address::reload();
        }
        self.had_focus.set(dom::has_focus());
        self.session.borrow_mut().navigate(params);
        if other_language.is_some() {
            self.session.borrow_mut().options.language = Some(language::current().tag.clone());
        }
        self.share(None);
    }

    /// Opens the Share dialog, or closes it.
    fn share(&self, sharing: Option<Sharing>) {
        self.awaited.take();
        self.sharing.replace(sharing);
        self.redraw.force_update();
    }

    pub fn share_page(&self) {
        let sharing = screens::sharing(self.session().page());
        self.share(Some(sharing));
    }

    pub fn add_to_set(&self) {
        if let Some(link) = screens::link_to_add(self.session().page()) {
            self.address.follow(&link);
        }
    }

    /// Makes a change here, and in a lesson's other window.
    pub fn change_everywhere(self: &Rc<Self>, change: Change) {
        if let Some(mirror) = &*self.mirror.borrow() {
            mirror.send(&change);
        }
        self.apply(change);
    }

    fn apply(self: &Rc<Self>, change: Change) {
        match change {
            Change::Language(tag) => spawn_local(self.clone().choose_language(tag)),
            Change::Faces(faces) => {
                self.session.borrow_mut().options.faces = faces;
                self.redraw.force_update();
            }
            Change::Share(sharing) => self.share(sharing),
        }
    }

    async fn choose_language(self: Rc<Self>, tag: String) {
        self.language_choice.replace(Some(LanguageChoice { tag: tag.clone(), has_failed: false }));
        let loaded = language::load(&tag).await;
        if self.language_choice.borrow().as_ref().is_none_or(|latest| latest.tag != tag) {
            return;
        }
        if let Some(language) = loaded {
            language.make_current();
            let mut session = self.session.borrow_mut();
            // It stays out of the address if it can, so that a copy of that leaves each pupil their own.
            if !languages::remember(&tag) || session.options.language.is_some() {
                self.replaced_languages.borrow_mut().extend(session.options.language.replace(tag));
            }
            set_title(session.page().screen());
        } else {
            self.language_choice.replace(Some(LanguageChoice { tag, has_failed: true }));
        }
        self.redraw.force_update();
    }

    /// Connects to a lesson's other window, or disconnects, as the page gains or loses one.
    fn update_mirror(self: &Rc<Self>) {
        let pair =
            self.session().page().get::<Lesson>().and_then(|lesson| lesson.pairing).map(|pairing| pairing.id);
        if pair != self.mirror.borrow().as_ref().map(|mirror| mirror.pair) {
            let state = self.clone();
            self.mirror.replace(pair.and_then(|pair| Mirror::open(pair, move |change| state.apply(change))));
        }
    }

    /// Brings the address, the title and the focus into step with what has just been drawn.
    pub fn after_drawing(self: &Rc<Self>) {
        self.update_mirror();
        let screen = self.session().page().screen();
        // A refused link stays in the address bar, where it can be mended.
        let keeps_awaited = self.awaited().is_some_and(|awaited| awaited.is_in_address);
        if self.session().refused.is_none() && !keeps_awaited {
            self.address.show(self.session().link(), screens::about(screen).pace);
        }
        if self.had_focus.take() {
            dom::restore_lost_focus(&self.content);
        }
        let before = self.drawn.replace(Some(screen));
        if before != Some(screen) {
            set_title(screen);
            if before.is_some() {
                dom::focus(&self.content);
                dom::scroll_to_top();
            }
        }
    }
}

fn set_title(screen: Screen) {
    platform::set_title(&t!(shell::title, screen = (screens::about(screen).name)()));
}
