//! The language in use. English is built in, and any other is fetched when it is chosen.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use parity_words::{catalogue, catalogue::Patterns};

use super::{faces, messages::EDITION, t};
use crate::{
    platform,
    platform::{languages, languages::Listed, locale::Locale},
};

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.txt"));

pub struct Language {
    pub tag: String,
    patterns: Vec<Patterns<'static>>,
    locale: OnceCell<Rc<Locale>>,
}

thread_local! {
    /// English is the first.
    static LOADED: RefCell<Vec<Rc<Language>>> =
        RefCell::new(vec![Language::new("en", ENGLISH).expect("both come from one build")]);
    static CURRENT: RefCell<Rc<Language>> = RefCell::new(english());
    static LISTED: Rc<[Listed]> = languages::listed().into();
}

impl Language {
    fn new(tag: &str, catalogue: &'static str) -> Option<Rc<Self>> {
        let patterns = catalogue::patterns(catalogue, EDITION)?;
        Some(Rc::new(Self { tag: tag.to_owned(), patterns, locale: OnceCell::new() }))
    }

    /// Whatever `write` says is in this language. A component is drawn later, so its words are not.
    pub fn speaking<T>(self: &Rc<Self>, write: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self.clone());
        let written = write();
        CURRENT.set(before);
        written
    }

    pub fn take_over(self: Rc<Self>) {
        CURRENT.set(self);
        languages::mark_page(&current().tag, t!(language::direction));
    }
}

pub fn english() -> Rc<Language> {
    LOADED.with_borrow(|loaded| loaded[0].clone())
}

pub fn current() -> Rc<Language> {
    CURRENT.with_borrow(Rc::clone)
}

pub fn listed() -> Rc<[Listed]> {
    LISTED.with(Rc::clone)
}

/// What a language calls itself, or else its tag.
pub fn name_of(tag: &str) -> String {
    closest(&listed(), tag).map_or_else(|| super::quoted(tag), |language| language.name.clone())
}

/// Why `tag` could not be loaded.
pub fn failure(tag: &str) -> String {
    match closest(&listed(), tag) {
        Some(language) => t!(languages::not_changed, language = &language.name),
        None => t!(languages::unknown, language = &super::quoted(tag)),
    }
}

/// "es-MX" is Spanish. A region that begins with X is made up, and so is its language.
fn closest<'a>(listed: &'a [Listed], tag: &str) -> Option<&'a Listed> {
    fn stem(tag: &str) -> &str {
        tag.split(['-', '_']).next().unwrap_or_default()
    }
    let is_related =
        |language: &&Listed| stem(&language.tag).eq_ignore_ascii_case(stem(tag)) && !tag.contains("-X");
    listed.iter().find(|language| language.tag.eq_ignore_ascii_case(tag)).or(listed.iter().find(is_related))
}

pub async fn load(asked: &str) -> Option<Rc<Language>> {
    let (tag, address) = match closest(&listed(), asked) {
        Some(language) => (language.tag.clone(), language.words.clone()),
        None if asked.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-') => {
            (asked.to_owned(), format!("words/{asked}.txt"))
        }
        None => return None,
    };
    if let Some(known) = LOADED.with_borrow(|loaded| loaded.iter().find(|known| known.tag == tag).cloned()) {
        return Some(known);
    }
    let language = Language::new(&tag, platform::fetch_text(&address).await?.leak())?;
    LOADED.with_borrow_mut(|loaded| loaded.push(language.clone()));
    Some(language)
}

pub(super) fn pattern(index: usize) -> &'static str {
    let patterns = CURRENT.with_borrow(|language| language.patterns[index]);
    if faces::are_bits() { patterns.bits } else { patterns.coins }
}

pub fn locale() -> Rc<Locale> {
    current().locale.get_or_init(|| Rc::new(Locale::new(t!(language::locale)))).clone()
}

/// For sorting names, and for dates and spreadsheets. The browser knows the reader's country, which decides the
/// decimal mark. And many who read the English are not English.
pub fn readers_locale() -> Rc<Locale> {
    let browsers = Locale::browsers_tag();
    let tag = &current().tag;
    let is_alike = tag == "en" || closest(&listed(), &browsers).is_some_and(|language| language.tag == *tag);
    if is_alike { Rc::new(Locale::new(&browsers)) } else { locale() }
}

pub fn is_right_to_left() -> bool {
    t!(language::direction) == "rtl"
}
