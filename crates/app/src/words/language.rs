//! The language in use. English is built in, and any other is fetched when it is chosen.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use parity_words::{catalogue, catalogue::Patterns};

use super::{faces, messages::EDITION, t};
use crate::{
    platform,
    platform::{
        languages,
        languages::Listed,
        locale::{Grammar, Locale},
    },
};

pub struct Language {
    pub tag: String,
    /// Empty for English, which each message carries itself.
    patterns: Vec<Patterns<'static>>,
    grammar: OnceCell<Rc<dyn Grammar>>,
}

thread_local! {
    /// English is always at index 0.
    static LOADED: RefCell<Vec<Rc<Language>>> =
        RefCell::new(vec![Language::new("en", Vec::new())]);
    static CURRENT: RefCell<Rc<Language>> = RefCell::new(english());
    static LISTED: Rc<[Listed]> = languages::listed().into();
}

impl Language {
    fn new(tag: &str, patterns: Vec<Patterns<'static>>) -> Rc<Self> {
        Rc::new(Self { tag: tag.to_owned(), patterns, grammar: OnceCell::new() })
    }

    /// Calls `write` with this as the current language. A component in its result is rendered later, so is not affected.
    pub fn while_current<T>(self: &Rc<Self>, write: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self.clone());
        let written = write();
        CURRENT.set(before);
        written
    }

    /// Makes this the language of the app and of the page.
    pub fn make_current(self: Rc<Self>) {
        CURRENT.set(self);
        languages::set_page_language(&current().tag, t!(language::direction));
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

/// A language's name in that language, or else its tag.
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

/// "es-MX" is Spanish. A region that begins with X marks a test language, which must match exactly.
fn closest<'a>(listed: &'a [Listed], tag: &str) -> Option<&'a Listed> {
    fn base_language(tag: &str) -> &str {
        tag.split(['-', '_']).next().unwrap_or_default()
    }
    let is_related = |language: &&Listed| {
        base_language(&language.tag).eq_ignore_ascii_case(base_language(tag)) && !tag.contains("-X")
    };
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
    let catalogue = platform::fetch_text(&address).await?.leak();
    let language = Language::new(&tag, catalogue::patterns(catalogue, EDITION)?);
    LOADED.with_borrow_mut(|loaded| loaded.push(language.clone()));
    Some(language)
}

pub(super) fn pattern(index: usize, english: &'static str) -> &'static str {
    let translation = CURRENT.with_borrow(|language| language.patterns.get(index).copied());
    let patterns = translation.unwrap_or_else(|| Patterns::read(english));
    if faces::are_bits() { patterns.bits } else { patterns.coins }
}

pub(super) fn grammar() -> Rc<dyn Grammar> {
    #[cfg(test)]
    use super::testing::NativeLocale as Locale;

    current().grammar.get_or_init(|| Rc::new(Locale::new(t!(language::locale)))).clone()
}

/// For sorting names, and for dates and spreadsheets. The browser's locale is preferred, since its country decides
/// the decimal mark. It is always used with English, which is read in many countries.
pub fn readers_locale() -> Locale {
    let (browser_tag, tag) = (Locale::browser_tag(), &current().tag);
    let is_browsers_language = closest(&listed(), &browser_tag).is_some_and(|language| language.tag == *tag);
    Locale::new(if tag == "en" || is_browsers_language { &browser_tag } else { t!(language::locale) })
}

pub fn is_right_to_left() -> bool {
    t!(language::direction) == "rtl"
}
