//! A browser's storage in memory, and a tab that uses it.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use parity_activities::{
    learn::assignment::{self, Assignment},
    model::{
        Activity, Device, Store,
        link::{Address, Params},
    },
    questions::attempt,
    session::{Arrival, Screen, Session},
};

pub const HOMEWORK_KEY: &str = "parity-lab.assignment";
pub const PRACTICE_KEY: &str = "parity-lab.practice";

#[derive(Default)]
pub struct Storage {
    pub texts: RefCell<BTreeMap<String, String>>,
    pub is_full: Cell<bool>,
}

impl Storage {
    pub fn get(&self, key: &str) -> String {
        self.texts.borrow().get(key).cloned().unwrap_or_default()
    }

    pub fn set(&self, key: &str, text: &str) {
        self.texts.borrow_mut().insert(key.into(), text.into());
    }
}

#[derive(Clone, Default)]
pub struct Browser {
    pub device: Rc<Storage>,
    pub tab: Rc<Storage>,
    seeds: Rc<Cell<u64>>,
}

impl Browser {
    fn storage(&self, store: Store) -> &Storage {
        if store == Store::Tab { &self.tab } else { &self.device }
    }

    pub fn new_tab(&self, link: &str) -> Tab {
        let browser = Self { tab: Rc::default(), ..self.clone() };
        Tab { session: Session::start(browser.clone(), Screen::open, &params(link), Arrival::Link), browser }
    }
}

impl Device for Browser {
    fn read(&self, store: Store, key: &str) -> Option<String> {
        self.storage(store).texts.borrow().get(key).cloned()
    }

    fn write(&self, store: Store, key: &str, text: &str) -> bool {
        let storage = self.storage(store);
        if text.is_empty() {
            storage.texts.borrow_mut().remove(key);
        } else if storage.is_full.get() {
            return false;
        } else {
            storage.set(key, text);
        }
        true
    }

    fn lasts_between_visits(&self) -> bool {
        true
    }

    fn writes_while_unloading(&self) -> bool {
        true
    }

    fn today(&self) -> String {
        "2031-05-17".into()
    }

    fn seed(&self) -> u64 {
        self.seeds.replace(self.seeds.get() + 1)
    }
}

fn params(link: &str) -> Params {
    Address::parse(&format!("?{link}")).params()
}

pub struct Tab {
    pub session: Session<Browser>,
    pub browser: Browser,
}

impl Tab {
    pub fn load(&mut self, link: &str, arrival: Arrival) {
        self.session.remember();
        self.session = Session::start(self.browser.clone(), Screen::open, &params(link), arrival);
    }

    pub fn reload(&mut self) {
        self.load(&self.session.link(), Arrival::Reload);
    }

    /// A link inside the app, or Back.
    pub fn follow(&mut self, link: &str) {
        self.session.navigate(&params(link));
    }

    pub fn page<A: Activity>(&self) -> &A {
        self.session.page().get::<A>().unwrap_or_else(|| panic!("{} is not open", A::NAME))
    }

    pub fn homework(&self) -> &Assignment {
        self.page::<Assignment>()
    }

    pub fn pupil(&mut self, action: assignment::Action) {
        self.session.reduce::<Assignment>(action);
    }

    pub fn start_as(&mut self, name: &str) {
        self.pupil(assignment::Action::Start(name.into()));
    }

    pub fn answer(&mut self, yes: bool) {
        self.pupil(assignment::Action::Attempt(attempt::Action::Choose(yes)));
        self.pupil(assignment::Action::Next);
    }

    /// The pupil who is signed in, and how many answers they have given.
    pub fn signed_in(&self) -> Option<(&str, usize)> {
        self.homework()
            .submission
            .as_ref()
            .map(|submission| (submission.name.as_str(), submission.answers.len()))
    }
}
