//! A language's own plural forms, lists, numbers, dates and alphabetical order, from the browser's `Intl`.

use std::{cell::OnceCell, cmp::Ordering};

use gloo::utils::window;
use js_sys::{Array, Date, Function, Intl, JsString, Object};
use wasm_bindgen::JsValue;

#[derive(Clone, Copy)]
pub enum Joined {
    And,
    Or,
}

/// What filling in a message needs from a language. It is a trait so that tests can run without a browser.
pub trait Grammar {
    /// "one", "few", "other" and so on.
    fn plural_form(&self, count: u64) -> String;

    fn list(&self, items: &[String], joined: Joined) -> String;

    /// With the language's separator between thousands.
    fn whole_number(&self, number: u64) -> String;
}

/// `Intl`'s objects are slow to make, so each is made when it is first used.
#[derive(Default)]
pub struct Locale {
    tags: Array,
    plurals: OnceCell<Intl::PluralRules>,
    and_lists: OnceCell<Intl::ListFormat>,
    or_lists: OnceCell<Intl::ListFormat>,
    numbers: OnceCell<Intl::NumberFormat>,
    dates: OnceCell<Intl::DateTimeFormat>,
    collator: OnceCell<Intl::Collator>,
}

impl Locale {
    pub fn new(tag: &str) -> Self {
        // `Intl` refuses some browsers' own tags, such as "C". An empty list asks for its default.
        let tags = if Intl::Locale::new(tag).is_ok() { Array::of1(&tag.into()) } else { Array::new() };
        Self { tags, ..Self::default() }
    }

    pub fn browser_tag() -> String {
        window().navigator().language().unwrap_or_default()
    }

    fn number(&self, number: &JsValue) -> String {
        let numbers = self.numbers.get_or_init(|| {
            let options = Intl::NumberFormatOptions::new();
            // Squares and tables use the digits 0 to 9 in every language.
            options.set_numbering_system("latn");
            Intl::NumberFormat::new(&self.tags, &options)
        });
        formatted(&numbers.format(), number)
    }

    pub fn decimal_mark(&self) -> char {
        if self.number(&0.5.into()).contains(',') { ',' } else { '.' }
    }

    /// `day` is written as 2031-05-17.
    pub fn date(&self, day: &str) -> String {
        let dates = self.dates.get_or_init(|| {
            let options = Intl::DateTimeFormatOptions::new();
            options.set_date_style(Intl::DateTimeStyle::Medium);
            Intl::DateTimeFormat::new(&self.tags, &options)
        });
        formatted(&dates.format(), &Date::new(&format!("{day}T12:00").into()))
    }

    pub fn alphabetical_order(&self, one: &str, other: &str) -> Ordering {
        let collator = self.collator.get_or_init(|| Intl::Collator::new(&self.tags, &Object::new()));
        let order = collator.compare().call2(&JsValue::NULL, &one.into(), &other.into()).ok();
        order.and_then(|order| order.as_f64()?.partial_cmp(&0.0)).expect("a collator gives a number")
    }
}

/// Returns an empty string if `format` throws, as it does for an invalid date.
fn formatted(format: &Function, value: &JsValue) -> String {
    format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

impl Grammar for Locale {
    fn plural_form(&self, count: u64) -> String {
        self.plurals
            .get_or_init(|| Intl::PluralRules::new(&self.tags, &Object::new()))
            .select(count as f64)
            .into()
    }

    fn list(&self, items: &[String], joined: Joined) -> String {
        let (lists, kind) = match joined {
            Joined::And => (&self.and_lists, Intl::ListFormatType::Conjunction),
            Joined::Or => (&self.or_lists, Intl::ListFormatType::Disjunction),
        };
        let lists = lists.get_or_init(|| {
            let options = Intl::ListFormatOptions::new();
            options.set_type(kind);
            Intl::ListFormat::new(&self.tags, &options)
        });
        lists.format(&items.iter().map(JsValue::from).collect::<Array>()).into()
    }

    fn whole_number(&self, number: u64) -> String {
        self.number(&number.into())
    }
}

/// Unicode's NFC. Keyboards spell "é" as one character or two, and this always gives one.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}
