//! A language's own plural forms, lists, numbers, dates and alphabetical order, from the browser's `Intl`.

use std::{cell::OnceCell, cmp::Ordering};

use gloo::utils::window;
use js_sys::{Array, Date, Function, JsString, Object, Reflect};
use wasm_bindgen::{JsCast, JsValue};

#[derive(Clone, Copy)]
pub enum Joined {
    And,
    Or,
}

/// One of `Intl`'s classes, its one option, and the method that does its work.
#[derive(Clone, Copy)]
enum Tool {
    Plurals,
    AndLists,
    OrLists,
    Numbers,
    Dates,
    Order,
}

impl Tool {
    fn recipe(self) -> (&'static str, [&'static str; 2], &'static str) {
        match self {
            Self::Plurals => ("PluralRules", ["type", "cardinal"], "select"),
            Self::AndLists => ("ListFormat", ["type", "conjunction"], "format"),
            Self::OrLists => ("ListFormat", ["type", "disjunction"], "format"),
            // Squares and tables have these digits in every language.
            Self::Numbers => ("NumberFormat", ["numberingSystem", "latn"], "format"),
            Self::Dates => ("DateTimeFormat", ["dateStyle", "medium"], "format"),
            Self::Order => ("Collator", ["usage", "sort"], "compare"),
        }
    }

    fn make(self, tag: &JsValue) -> Result<Function, JsValue> {
        let (class, [option, value], method) = self.recipe();
        let class = Reflect::get(&Reflect::get(&window(), &"Intl".into())?, &class.into())?;
        let options = Object::new();
        Reflect::set(&options, &option.into(), &value.into())?;
        let tool = Reflect::construct(class.unchecked_ref::<Function>(), &Array::of2(tag, &options))?;
        Ok(Reflect::get(&tool, &method.into())?.unchecked_into::<Function>().bind0(&tool).unchecked_into())
    }
}

pub struct Locale {
    tag: JsValue,
    /// Each is slow to make, and is made when it is first used.
    tools: [OnceCell<Function>; Tool::Order as usize + 1],
}

impl Locale {
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), tools: Default::default() }
    }

    pub fn browsers_tag() -> String {
        window().navigator().language().unwrap_or_default()
    }

    fn call(&self, tool: Tool, first: &JsValue, second: &JsValue) -> JsValue {
        // `Intl` refuses some browsers' own tags, such as "C".
        let make = || {
            tool.make(&self.tag).or_else(|_| tool.make(&JsValue::UNDEFINED)).expect("every browser has Intl")
        };
        self.tools[tool as usize].get_or_init(make).call2(&JsValue::NULL, first, second).unwrap_or_default()
    }

    fn text(&self, tool: Tool, value: &JsValue) -> String {
        self.call(tool, value, &JsValue::UNDEFINED).as_string().unwrap_or_default()
    }

    /// "one", "few", "other" and so on.
    pub fn plural_form(&self, count: u64) -> String {
        self.text(Tool::Plurals, &(count as f64).into())
    }

    pub fn list(&self, items: &[String], joined: Joined) -> String {
        let tool = match joined {
            Joined::And => Tool::AndLists,
            Joined::Or => Tool::OrLists,
        };
        self.text(tool, &items.iter().map(JsValue::from).collect::<Array>())
    }

    pub fn whole_number(&self, number: u64) -> String {
        self.text(Tool::Numbers, &number.into())
    }

    pub fn decimal_mark(&self) -> char {
        if self.text(Tool::Numbers, &0.5.into()).contains(',') { ',' } else { '.' }
    }

    /// `day` is written as 2031-05-17.
    pub fn date(&self, day: &str) -> String {
        self.text(Tool::Dates, &Date::new(&format!("{day}T12:00").into()))
    }

    pub fn alphabetical_order(&self, one: &str, other: &str) -> Ordering {
        let order = self.call(Tool::Order, &one.into(), &other.into()).as_f64();
        order.and_then(|order| order.partial_cmp(&0.0)).expect("a collator gives a number")
    }
}

/// Keyboards spell "é" as one character or two. This always gives one.
pub fn composed(text: &str) -> String {
    JsString::from(text).normalize("NFC").into()
}

/// A word in lower case, in capitals and with just one. The browser has the tables, so the download need not.
pub fn spellings(word: &str) -> [String; 3] {
    let lower = JsString::from(word).to_lower_case();
    let first = lower.slice(0, 1).to_upper_case().concat(&lower.slice(1, lower.length()));
    [lower.to_upper_case(), first, lower].map(String::from)
}
