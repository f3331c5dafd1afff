//! Worksheets: variants of one paper, to print.

mod choosing;
mod layout;

use parity_core::nim::Rule;

pub use self::layout::{Entry, Task};
use crate::{
    course::{
        any_paper::AnyPaper,
        questions::paper::{self, Paper},
        set::Set,
    },
    kit::{
        Activity,
        dice::Dice,
        history::History,
        link::{Link, LinkError, Named, Params, Problem, SetError, named},
    },
};

pub const MOST_VARIANTS: u8 = 40;

named! {
    pub enum Text { Normal = "normal", Large = "large" }
}

named! {
    /// A pupil's link shows the sheet alone.
    pub enum View { Controls = "controls", Sheet = "sheet" }
}

named! {
    pub enum Pages { SheetAndKey = "one", Sheet = "sheet", EverySheet = "sheets", EveryKey = "keys", Everything = "all" }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paper(paper::Action),
    Variants(u8),
    Variant(u8),
    Pages(Pages),
    Rule(Option<Rule>),
    Text(Text),
    Language(Option<String>),
    Undo,
    Redo,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub history: History<AnyPaper>,
    pub variants: u8,
    /// The variant on show, counted from 1.
    pub variant: u8,
    pub pages: Pages,
    /// Without one, the rules are mixed as the seed gives them.
    pub rule: Option<Rule>,
    pub text: Text,
    /// The tag of the language to print in, unless that is the page's own.
    pub language: Option<String>,
    pub view: View,
    dice: Dice,
}

impl Worksheet {
    pub fn paper(&self) -> &AnyPaper {
        self.history.now()
    }

    /// The link that a printed page carries. A pupil's opens the sheet alone.
    pub fn link_to_variant(&self, variant: u8, with_key: bool) -> String {
        let sheet = Self { variant, variants: variant, pages: Pages::SheetAndKey, ..self.clone() };
        if with_key {
            return Self { view: View::Controls, ..sheet }.link();
        }
        // With the check first and the paper last, a link that is cut short opens no key and no other sheet.
        let link = Link::written(Self::NAME, |link| {
            sheet.write_settings(link.choice("view", View::Sheet));
            sheet.paper().write(link);
        });
        format!("check={}&{link}", self.paper().check())
    }

    fn write_settings(&self, link: &mut Link) {
        link.number("variant", self.variant)
            .optional("variants", Some(self.variants).filter(|&variants| variants != self.variant))
            .unusual("print", self.pages, Pages::SheetAndKey)
            .optional("rule", self.rule.map(Named::name))
            .unusual("text", self.text, Text::Normal)
            .optional("print-in", self.language.as_ref());
    }

    /// The variants whose sheets are printed, and then those whose keys are.
    pub fn to_print(&self) -> (Vec<u8>, Vec<u8>) {
        let all = || (1..=self.variants).collect();
        match self.pages {
            Pages::SheetAndKey => (vec![self.variant], vec![self.variant]),
            Pages::Sheet => (vec![self.variant], Vec::new()),
            Pages::EverySheet => (all(), Vec::new()),
            Pages::EveryKey => (Vec::new(), all()),
            Pages::Everything => (all(), all()),
        }
    }
}

const SETTINGS: [&str; 7] = ["variant", "variants", "print", "rule", "text", "print-in", "view"];

/// The app has always written `variant` after the paper, so such a link may be a pupil's that has lost its end.
fn stops_after_the_paper(params: &Params) -> bool {
    ["v", "seed", "level", "questions"].iter().all(|name| params.has(name))
        && !SETTINGS.iter().any(|name| params.has(name))
}

impl Activity for Worksheet {
    const NAME: &'static str = "worksheet";
    const PARAMETERS: &'static str =
        "v seed topics level questions check variant variants print set rule text print-in view";
    const NEEDS_ITS_LINK: bool = true;
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let paper = match Set::named_in(params)? {
            Some(set) if set.items.is_empty() => {
                return Err(params.refuse("set", Problem::Set(SetError::NoQuestions)));
            }
            // Unlike homework, a sheet may have open tasks alone.
            Some(set) => AnyPaper::Own(set.for_pupils().into()),
            None if params.breaks_off_in("set") && !params.has("seed") => {
                return Err(params.refuse("set", Problem::Damaged));
            }
            None => AnyPaper::Seeded(Paper::read_or_make(params, &mut dice)?),
        };
        if let Some(name) = SETTINGS.into_iter().find(|name| params.breaks_off_in(name)) {
            return Err(params.refuse(name, Problem::Damaged));
        }
        let most = if paper.seeded().is_some() { MOST_VARIANTS.into() } else { 1 };
        let variants = params.number("variants", 1, most)?;
        let variant = params.number("variant", 1, variants.unwrap_or(most))?.unwrap_or(1);
        let view = params.choice("view")?.unwrap_or(View::Controls);
        let usual = if stops_after_the_paper(params) { Pages::Sheet } else { Pages::SheetAndKey };
        let pages = params.choice("print")?.unwrap_or(usual);
        // A link with a seed may be on paper already, so only a new sheet gets a rule unasked.
        let is_new = paper.seeded().is_some() && !params.has("seed");
        Ok(Self {
            history: History::new(paper),
            variants: variants.unwrap_or(variant) as u8,
            variant: variant as u8,
            pages: if view == View::Sheet { Pages::Sheet } else { pages },
            rule: params.choice("rule")?.or(is_new.then_some(Rule::LastWins)),
            text: params.choice("text")?.unwrap_or(Text::Normal),
            language: params.read("print-in", |tag| Ok(tag.to_owned()))?,
            view,
            dice,
        })
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| {
            self.paper().write(link);
            self.write_settings(link);
            link.unusual("view", self.view, View::Controls);
        })
    }

    fn link_to_share(&self) -> String {
        self.link_to_variant(self.variant, false)
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Paper(action) => {
                if let Some(mut paper) = self.paper().seeded() {
                    paper.reduce(action, &mut self.dice);
                    self.history.push(AnyPaper::Seeded(paper));
                }
            }
            Action::Rule(rule) => self.rule = rule,
            Action::Text(text) => self.text = text,
            Action::Language(language) => self.language = language,
            Action::Variants(_) if self.paper().seeded().is_none() || self.view == View::Sheet => {}
            Action::Pages(_) if self.view == View::Sheet => {}
            Action::Variants(variants) => {
                self.variants = variants.clamp(1, MOST_VARIANTS);
                // Whoever asks for several variants wants them all printed.
                self.pages = match self.pages {
                    Pages::SheetAndKey if self.variants > 1 => Pages::Everything,
                    Pages::Sheet if self.variants > 1 => Pages::EverySheet,
                    pages => pages,
                };
            }
            Action::Variant(variant) => self.variant = variant,
            Action::Pages(pages) => self.pages = pages,
            Action::Undo => self.history.undo(),
            Action::Redo => self.history.redo(),
        }
        self.variant = self.variant.clamp(1, self.variants);
    }

    fn memory(&self) -> String {
        // An own set cannot change here, so it has no steps to keep.
        self.history.write(|paper| paper.seeded().as_ref().map(Paper::write_step).unwrap_or_default())
    }

    fn recall(&mut self, memory: &str) -> bool {
        match self.paper() {
            AnyPaper::Own(_) => memory == self.memory(),
            _ => self.history.recall(memory, |link| Paper::read_step(link).map(AnyPaper::Seeded)),
        }
    }
}
