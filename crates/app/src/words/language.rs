//! The language in use. English is built in, and any other is fetched when a link chooses it.

use std::{cell::RefCell, rc::Rc};

use parity_words::catalogue;

use super::{messages::EDITION, t};
use crate::platform::{self, locale::Locale};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.txt"));

thread_local! {
    static PATTERNS: RefCell<Vec<&'static str>> =
        RefCell::new(catalogue::patterns(ENGLISH, EDITION).expect("both come from one build"));
    /// Made when it is first needed, which is after the language has been chosen.
    static LOCALE: Rc<Locale> = Rc::new(Locale::new(t!(language::locale)));
}

pub(super) fn pattern(index: usize) -> &'static str {
    PATTERNS.with_borrow(|patterns| patterns[index])
}

pub fn locale() -> Rc<Locale> {
    LOCALE.with(Rc::clone)
}

/// For sorting names, and for dates and spreadsheets. Many who read the English are not English.
pub fn readers_locale() -> Rc<Locale> {
    if t!(language::locale) == "en-GB" { Rc::new(Locale::of_browser()) } else { locale() }
}

pub fn is_right_to_left() -> bool {
    t!(language::direction) == "rtl"
}

/// Call it before anything is drawn. Says whether the language could be had.
pub async fn choose(tag: &str) -> bool {
    if tag.eq_ignore_ascii_case("en") {
        return true;
    }
    if !tag.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') {
        return false;
    }
    let Some(text) = platform::fetch_text(&format!("words/{tag}.txt")).await else { return false };
    let Some(patterns) = catalogue::patterns(text.leak(), EDITION) else { return false };
    PATTERNS.set(patterns);
    platform::set_language(tag, t!(language::direction));
    true
}
