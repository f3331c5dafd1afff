//! Worksheets: variants of one paper, to print.

mod choosing;
mod layout;
mod own;
mod paging;

use std::rc::Rc;

use parity_core::nim::Rule;

pub use self::{
    layout::{Entry, Task},
    own::{BitsTask, Finding},
    paging::{Page, Printed},
};
use super::for_lesson::{self, ForLesson};
use crate::{
    material::{
        any_paper::AnyPaper,
        script,
        set::{self, Set},
    },
    model::{
        Activity, Direction, Reversible,
        dice::Dice,
        link::{Link, LinkError, Params, Problem, SetError, parameters},
        named,
    },
    questions::paper::{self, Paper},
};

parameters! {
    VARIANT: u8 = "variant",
    VARIANTS: u8 = "variants",
    PRINT: Pages = "print",
    RULE: Rule = "rule",
    TEXT: Text = "text",
    PRINT_IN: String = "print-in",
    VIEW: View = "view",
}

pub const MOST_VARIANTS: u8 = 40;

named! {
    pub enum Text { Normal = "normal", Large = "large" }
}

named! {
    /// A pupil's link shows the sheet alone.
    pub enum View { Controls = "controls", Sheet = "sheet" }
}

named! {
    pub enum Pages {
        SheetAndKey = "one",
        Sheet = "sheet",
        EverySheet = "sheets",
        EveryKey = "keys",
        Everything = "all",
    }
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    paper: AnyPaper,
    lesson: Option<ForLesson>,
    /// A teacher's own set with its right answers. Only the key and her own link have them.
    with_answers: Option<Rc<Set>>,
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
}

impl Worksheet {
    pub fn paper(&self) -> &AnyPaper {
        &self.paper
    }

    /// The lesson, for as long as the paper asks just what it taught.
    pub fn lesson(&self) -> Option<ForLesson> {
        self.lesson.filter(|lesson| lesson.fits(&self.paper))
    }

    /// The link that prints `paper`, with the settings of the worksheet at `earlier`.
    pub fn link_to(paper: Paper, lesson: Option<ForLesson>, earlier: &str) -> String {
        let paper = AnyPaper::Seeded(paper);
        match Self::open(&Params::parse(earlier), &mut Dice::new(0)) {
            // A rule that was chosen for other questions may not suit these.
            Ok(earlier) => Self {
                rule: earlier.rule.filter(|_| earlier.paper == paper),
                paper,
                lesson,
                with_answers: None,
                ..earlier
            }
            .link(),
            Err(_) => paper.link_to(Self::NAME),
        }
    }

    /// The link that a printed page carries. A pupil's opens the sheet alone.
    pub fn link_to_variant(&self, variant: u8, with_key: bool) -> String {
        let sheet = Self { variant, variants: variant, pages: Pages::SheetAndKey, ..self.clone() };
        if with_key {
            return Self { view: View::Controls, ..sheet }.link();
        }
        // With the check first and the paper last, a link that is cut short opens no key and no other sheet.
        let link = Link::written(Self::NAME, |link| {
            sheet.write_settings(link.set(param::VIEW, View::Sheet));
            sheet.paper().write(link);
        });
        format!("check={}&{link}", self.paper.check())
    }

    fn write_settings(&self, link: &mut Link) {
        link.set(param::VARIANT, self.variant)
            .optional(param::VARIANTS, Some(self.variants).filter(|&variants| variants != self.variant))
            .unusual(param::PRINT, self.pages, Pages::SheetAndKey)
            .optional(param::RULE, self.rule)
            .unusual(param::TEXT, self.text, Text::Normal)
            .optional(param::PRINT_IN, self.language.clone());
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

/// The app has always written `variant` after the paper, so such a link may be a pupil's that has lost its
/// end.
fn stops_after_the_paper(params: &Params) -> bool {
    let is_written = |name: &&str| params.has_name(name) || *name == paper::param::TOPICS.name;
    paper::CHOICES.iter().all(is_written) && !param::ALL.iter().any(|name| params.has_name(name))
}

impl Activity for Worksheet {
    const NAME: &'static str = "worksheet";
    const PARAMETERS: &'static [&'static [&'static str]] =
        &[paper::param::ALL, set::param::ALL, script::param::ALL, for_lesson::param::ALL, param::ALL];
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let mut paper = match Set::named_in(params)? {
            Some(set) if set.items.is_empty() => {
                return Err(params.refuse(set::param::SET, Problem::Set(SetError::NoQuestions)));
            }
            // Unlike homework, a sheet may have open tasks alone.
            Some(set) => AnyPaper::Own(set.for_pupils().into()),
            None => {
                if !params.has(paper::param::SEED) {
                    params.check_not_cut_in(set::param::ALL)?;
                }
                AnyPaper::Seeded(Paper::read_or_make(params, dice)?)
            }
        };
        params.check_not_cut_in(param::ALL)?;
        let lesson = ForLesson::read(params, &mut paper)?;
        let most = if paper.seeded().is_some() { MOST_VARIANTS } else { 1 };
        let variants = params.number(param::VARIANTS, 1..=most)?;
        let variant = params.number(param::VARIANT, 1..=variants.unwrap_or(most))?.unwrap_or(1);
        let view = params.choice(param::VIEW)?.unwrap_or(View::Controls);
        let usual = if stops_after_the_paper(params) { Pages::Sheet } else { Pages::SheetAndKey };
        let pages = params.choice(param::PRINT)?.unwrap_or(usual);
        // A link with a seed may be on paper already, so only a new sheet gets a default rule.
        let is_new = paper.seeded().is_some() && !params.has(paper::param::SEED);
        let with_answers =
            Set::named_in(params)?.filter(|_| view != View::Sheet).map(|set| set.without_notes().into());
        Ok(Self {
            paper,
            lesson,
            with_answers,
            variants: variants.unwrap_or(variant),
            variant,
            pages: if view == View::Sheet { Pages::Sheet } else { pages },
            rule: params.choice(param::RULE)?.or(is_new.then_some(Rule::LastWins)),
            text: params.choice(param::TEXT)?.unwrap_or(Text::Normal),
            language: params.read(param::PRINT_IN, |tag| Ok(tag.to_owned()))?,
            view,
        })
    }

    fn link(&self) -> String {
        Link::written(Self::NAME, |link| {
            match &self.with_answers {
                Some(set) => drop(link.text(set::param::SET, &set.pack())),
                None => self.paper.write(link),
            }
            self.write_settings(link);
            if let Some(lesson) = self.lesson() {
                lesson.write(link);
            }
            link.unusual(param::VIEW, self.view, View::Controls);
        })
    }

    fn link_to_share(&self) -> String {
        self.link_to_variant(self.variant, false)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Paper(action) => {
                if let Some(mut paper) = self.paper.seeded() {
                    paper.reduce(action, dice);
                    self.paper = AnyPaper::Seeded(paper);
                }
            }
            Action::Rule(rule) => self.rule = rule,
            Action::Text(text) => self.text = text,
            Action::Language(language) => self.language = language,
            Action::Variants(_) if self.paper.seeded().is_none() || self.view == View::Sheet => {}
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
        }
        self.variant = self.variant.clamp(1, self.variants);
    }
}

impl Reversible for Worksheet {
    fn position(&self) -> impl Eq {
        &self.paper
    }

    fn restore(&mut self, target: &Self, _: Direction) {
        self.paper = target.paper.clone();
    }
}
