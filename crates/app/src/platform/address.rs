//! The address bar.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, timers::callback::Timeout, utils::window};
use parity_activities::link::Params;
use web_sys::PerformanceNavigation;

use super::storage::Store;

/// How far writing may run ahead of its pace, so that a few quick changes show at once.
const HEAD_START_MS: f64 = 2100.0;

/// The least time between writes in the long run.
#[derive(Clone, Copy)]
pub enum Pace {
    /// For setting up coins: a write costs as much as drawing the click, and Safari throws after
    /// 100 in 30 seconds.
    Slow = 350,
    /// Within Chromium's limit of 200 in 10 seconds.
    Quick = 80,
}

/// The latest link. A reload can begin while it is still waiting to be written.
const LATEST: &str = "parity-lab.latest";

pub fn params_at_start() -> Params {
    let reloaded = window()
        .performance()
        .is_some_and(|timing| timing.navigation().type_() == PerformanceNavigation::TYPE_RELOAD);
    let latest = Store::Tab.get(LATEST).filter(|link| reloaded && !link.is_empty());
    Store::Tab.remove(LATEST);
    latest.map_or_else(params, |link| Params::parse(&link))
}

pub fn params() -> Params {
    Params::from_address(&window().location().search().unwrap_or_default(), &fragment())
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The page's address without its query and fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

pub fn is_a_file() -> bool {
    base().starts_with("file:")
}

/// Whether the address means nothing on another device.
pub fn is_local() -> bool {
    is_a_file()
        || window()
            .location()
            .hostname()
            .is_ok_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str()))
}

/// Learning platforms may drop a fragment, so shared links use the query.
pub fn shareable(link: &str) -> String {
    format!("{}?{link}", base())
}

#[derive(Default)]
struct Writer {
    base: String,
    shown: String,
    pause: f64,
    waiting: Option<(String, Timeout)>,
    /// When the writes so far will have been paid for, at the steady rate.
    paid_until: f64,
}

impl Writer {
    fn write(&mut self, link: String) {
        self.waiting = None;
        let address = format!("{}#{link}", self.base);
        let replaced = window()
            .history()
            .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
        if replaced.is_err() {
            let _ = window().location().replace(&format!("#{link}"));
        }
        self.shown = link;
        self.paid_until = self.paid_until.max(js_sys::Date::now()) + self.pause;
    }
}

/// Keeps the address in step with the page, and reports the changes that the user makes to it.
pub struct AddressBar {
    writer: Rc<RefCell<Writer>>,
    _listeners: [EventListener; 2],
}

impl AddressBar {
    pub fn new(on_navigate: impl Fn() + 'static) -> Self {
        let writer = Rc::new(RefCell::new(Writer { base: base(), ..Writer::default() }));
        let shared = writer.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            let is_own_write = fragment() == shared.borrow().shown;
            if !is_own_write {
                shared.borrow_mut().shown = fragment();
                shared.borrow_mut().waiting = None;
                on_navigate();
            }
        });
        let shared = writer.clone();
        let on_unload = EventListener::new(&window(), "pagehide", move |_| {
            let writer = shared.borrow();
            if fragment() == writer.shown {
                Store::Tab.set(LATEST, writer.waiting.as_ref().map_or(&writer.shown, |(link, _)| link));
            }
        });
        Self { writer, _listeners: [listener, on_unload] }
    }

    pub fn show(&self, link: String, pace: Pace) {
        let mut writer = self.writer.borrow_mut();
        writer.pause = f64::from(pace as u16);
        if link == writer.shown {
            writer.waiting = None;
            return;
        }
        let wait = writer.paid_until - HEAD_START_MS - js_sys::Date::now();
        if let Some((waiting, _)) = &mut writer.waiting {
            *waiting = link;
        } else if wait <= 0.0 {
            writer.write(link);
        } else {
            let shared = self.writer.clone();
            let timer = Timeout::new(wait.min(writer.pause) as u32, move || flush(&shared));
            writer.waiting = Some((link, timer));
        }
    }

    /// Call before leaving a screen, so that Back finds its latest position.
    pub fn flush(&self) {
        flush(&self.writer);
    }
}

fn flush(writer: &RefCell<Writer>) {
    let mut writer = writer.borrow_mut();
    if let Some((link, _timer)) = writer.waiting.take() {
        writer.write(link);
    }
}
