//! The address bar.

use std::{cell::RefCell, rc::Rc};

use gloo::{events::EventListener, utils::window};
use parity_activities::{
    model::{
        Device, Store,
        link::{Address, Options, Params},
    },
    session,
    session::{Arrival, Opener, reads_parameter},
};
use web_sys::PerformanceNavigation;

use super::{dom, frame, package, rate_limiter::RateLimiter, storage::Browser};

/// The least average time between writes to the address, in milliseconds.
#[derive(Clone, Copy)]
pub enum Pace {
    /// For setting up coins: a write costs as much as drawing the click, and Safari throws after
    /// 100 in 30 seconds.
    Slow = 350,
    /// Within Chromium's limit of 200 in 10 seconds.
    Quick = 80,
}

/// The latest link. A reload can begin before it is written, and then has the older address.
const LATEST: &str = "parity-lab.latest";
/// The address that an embedding page gave its frame. Reloading that page gives the same one again.
const ENTRY: &str = "parity-lab.entry";

pub fn arrival() -> Arrival {
    let reloaded = window()
        .performance()
        .is_some_and(|timing| timing.navigation().type_() == PerformanceNavigation::TYPE_RELOAD);
    if reloaded { Arrival::Reload } else { Arrival::Link }
}

/// The link to open: the address, unless this tab had got further.
pub fn at_start(opener: Opener) -> Params {
    if package::is_open() {
        return params();
    }
    let reloaded = arrival() == Arrival::Reload;
    let address = window().location().href().unwrap_or_default();
    let is_same_embed = frame::is_framed() && Browser.read(Store::Tab, ENTRY).as_ref() == Some(&address);
    if frame::is_framed() && !reloaded {
        Browser.write(Store::Tab, ENTRY, &address);
    }
    let latest = match is_same_embed {
        true => {
            // An address that was refused must be refused again.
            let last = session::last_link(&Browser).filter(|_| session::open(opener, &params(), 0).is_ok());
            last.map(|link| Options::of(&params()).appended_to(&link))
        }
        false => Browser.read(Store::Tab, LATEST).filter(|link| reloaded && !link.is_empty()),
    };
    Browser.write(Store::Tab, LATEST, "");
    latest.map_or_else(params, |link| Params::parse(&link))
}

/// The parameters that an embed was first given, as a list.
pub fn entry() -> String {
    let given = Browser
        .read(Store::Tab, ENTRY)
        .and_then(|entry| Some(Address::parse(&entry[entry.find(['?', '#'])?..])));
    given.unwrap_or_else(current).params().to_list()
}

fn current() -> Address {
    let location = window().location();
    Address::parse(&(location.search().unwrap_or_default() + &location.hash().unwrap_or_default()))
}

/// The page's parameters. A package holds its own, since its address belongs to the learning platform.
pub fn params() -> Params {
    package::link().map_or_else(|| current().params(), |link| Params::parse(&link))
}

fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The page's address without its query and fragment.
pub fn base() -> String {
    let address = window().location().href().unwrap_or_default();
    address.split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Opens one of our links.
pub fn follow(link: &str) {
    let _ = window().location().set_hash(link);
}

pub fn reload() {
    let _ = window().location().reload();
}

pub fn is_a_file() -> bool {
    base().starts_with("file:")
}

/// Whether the address works only on this device.
pub fn is_local() -> bool {
    is_a_file()
        || window()
            .location()
            .hostname()
            .is_ok_and(|host| ["localhost", "127.0.0.1", "[::1]"].contains(&host.as_str()))
}

/// Beyond this, e-mail cuts links, servers refuse them and QR codes are too fine to scan.
pub const LONGEST_SAFE_LINK: usize = 2000;

/// Learning platforms may drop a fragment, so shared links use the query. A server may refuse a long query.
pub fn shareable(link: &str) -> String {
    match current().host_query(reads_parameter) {
        _ if link.len() > LONGEST_SAFE_LINK => with_fragment(link),
        query if query.is_empty() => format!("{}?{link}", base()),
        query => format!("{}?{query}&{link}", base()),
    }
}

/// The site's address, as short as it can be typed. A file has none.
pub fn to_type() -> Option<String> {
    let address = shareable("");
    let address = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"))?;
    Some(
        address.trim_end_matches(['?', '&']).trim_end_matches("/index.html").trim_end_matches('/').to_owned(),
    )
}

/// The address of `link` for another window, in the same language.
pub fn in_this_visit(link: &str) -> String {
    with_fragment(&Options::of(&params()).appended_to(link))
}

fn with_fragment(link: &str) -> String {
    match current().host_query(reads_parameter) {
        query if query.is_empty() => format!("{}#{link}", base()),
        query => format!("{}?{query}#{link}", base()),
    }
}

fn write(link: &str) {
    let address = with_fragment(link);
    let replaced = window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
    if replaced.is_err() {
        let _ = window().location().replace(&format!("#{link}"));
    }
}

struct Links {
    /// The link that was last written to the address bar, or read from it.
    written: String,
    /// The newest link, which may still be waiting to be written.
    latest: String,
    /// Whether `latest` is the open page's, and not one that the user gave.
    is_shown: bool,
}

/// Writes the page's link to the address, and reports the changes that the user makes to it.
pub struct AddressBar {
    links: Rc<RefCell<Links>>,
    limiter: RateLimiter,
    _listeners: [EventListener; 3],
}

impl AddressBar {
    pub fn new(on_navigate: impl Fn() + 'static) -> Self {
        let links =
            Rc::new(RefCell::new(Links { written: fragment(), latest: String::new(), is_shown: false }));
        let limiter = RateLimiter::default();
        let (shared, pending) = (links.clone(), limiter.clone());
        let on_change = EventListener::new(&window(), "hashchange", move |_| {
            let is_own_write = fragment() == shared.borrow().written;
            if !is_own_write && !package::is_open() {
                shared.replace(Links { written: fragment(), latest: fragment(), is_shown: false });
                pending.cancel();
                on_navigate();
            }
        });
        let shared = links.clone();
        let on_unload = EventListener::new(&window(), "pagehide", move |_| {
            let Links { written, latest, is_shown } = &*shared.borrow();
            Browser.write(Store::Tab, LATEST, if *is_shown && fragment() == *written { latest } else { "" });
        });
        // So that Back finds the latest position of the screen that a link leaves.
        let pending = limiter.clone();
        let on_leave = EventListener::new(&window(), "click", move |event| {
            if dom::is_on_link(event) {
                pending.flush();
            }
        });
        Self { links, limiter, _listeners: [on_change, on_unload, on_leave] }
    }

    /// Follows a link, as a click on one would.
    pub fn follow(&self, link: &str) {
        self.limiter.flush();
        follow(link);
    }

    pub fn show(&self, link: String, pace: Pace) {
        if link == self.links.borrow().latest || package::is_open() {
            return;
        }
        self.links.borrow_mut().latest.clone_from(&link);
        self.links.borrow_mut().is_shown = true;
        let links = self.links.clone();
        self.limiter.run(
            pace as u16,
            Box::new(move || {
                // After Back, the address changes a moment before `hashchange` reports it.
                if fragment() == links.borrow().written {
                    write(&link);
                    links.borrow_mut().written = fragment();
                }
            }),
        );
    }
}
