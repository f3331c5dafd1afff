//! A teacher's own set: positions, questions and our lessons' steps, in the teacher's order and words.

pub mod editor;
mod shelf;
mod text;

use crate::{
    course::{
        lesson::{LESSONS, Script, Step},
        questions::Question,
    },
    kit::{
        AnyActivity,
        link::{Link, LinkError, Params, Problem, SetError},
    },
};

pub const MOST_STEPS: usize = 100;
/// In characters.
pub const LONGEST_TITLE: usize = 60;
pub const LONGEST_WORDS: usize = 300;
pub const LONGEST_POSITION: usize = 2000;
pub const LONGEST_FILE: usize = 500_000;

/// The screens that a step can show.
const SHOWN: &str =
    "board nim trick small code parity block vote send bottles hats pattern turtles losing-rows";

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    /// A position's link.
    Show(String),
    Ask(Question),
    /// Places in [`LESSONS`], and in that lesson.
    Step(usize, usize),
}

impl Source {
    /// A step that shows the position at `link`, if its screen can stand in a lesson.
    pub fn showing(link: &str) -> Option<Self> {
        let screen = link.strip_prefix("show=")?.split('&').next()?;
        let is_plain = link.len() <= LONGEST_POSITION && link.bytes().all(|byte| byte.is_ascii_graphic());
        (is_plain && SHOWN.split(' ').any(|known| known == screen)).then(|| Self::Show(link.to_owned()))
    }

    pub fn of_step(script: &Script, index: usize) -> Self {
        Self::Step(
            LESSONS.iter().position(|known| known.id == script.id).expect("every script is listed"),
            index,
        )
    }

    pub fn our_step(&self) -> Option<&'static Step> {
        match *self {
            Self::Step(lesson, index) => Some(&LESSONS[lesson].steps[index]),
            Self::Show(_) | Self::Ask(_) => None,
        }
    }

    /// What it asks: a question of its own, or the first in one of our steps.
    pub fn question<P: AnyActivity>(&self) -> Option<Question> {
        match self {
            Self::Ask(question) => Some(*question),
            _ => self.our_step()?.first_question::<P>().filter(Question::can_be_handed_out),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub source: Source,
    /// What pupils read. It is the teacher's text, and never markup.
    pub words: String,
    /// Only the teacher sees them.
    pub notes: String,
}

impl Item {
    pub fn new(source: Source) -> Self {
        Self { source, words: String::new(), notes: String::new() }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Set {
    pub title: String,
    pub items: Vec<Item>,
}

impl Set {
    /// One of our lessons, as a start.
    pub fn of_lesson(script: &Script) -> Self {
        let items = (0..script.steps.len()).map(|index| Item::new(Source::of_step(script, index)));
        Self { title: String::new(), items: items.collect() }
    }

    /// What goes on a worksheet: the questions, and each position that the teacher has given words. No notes.
    pub fn for_paper<P: AnyActivity>(&self) -> Self {
        let printed = |item: &Item| {
            let is_task = matches!(item.source, Source::Show(_)) && !item.words.trim().is_empty();
            let source =
                item.source.question::<P>().map(Source::Ask).or(is_task.then(|| item.source.clone()))?;
            Some(Item { words: item.words.clone(), ..Item::new(source) })
        };
        let mut items = Vec::new();
        for item in &self.items {
            // Our lessons may stay on one question for several steps.
            let is_new = |next: &Item| item.source.our_step().is_none() || !items.contains(next);
            items.extend(printed(item).filter(is_new));
        }
        Self { title: self.title.clone(), items }
    }

    pub fn without_notes(&self) -> Self {
        let items = self.items.iter().map(|item| Item { notes: String::new(), ..item.clone() });
        Self { title: self.title.clone(), items: items.collect() }
    }

    /// Just the questions.
    pub fn for_homework<P: AnyActivity>(&self) -> Self {
        let mut set = self.for_paper::<P>();
        set.items.retain(|item| matches!(item.source, Source::Ask(_)));
        set
    }

    /// Its own questions, each with the teacher's words.
    pub fn asked(&self) -> impl Iterator<Item = (Question, &str)> {
        self.items.iter().filter_map(|item| match item.source {
            Source::Ask(question) => Some((question, item.words.as_str())),
            Source::Show(_) | Source::Step(..) => None,
        })
    }

    /// Whether every position opens.
    pub fn try_positions<P: AnyActivity>(&self) -> Result<(), SetError> {
        let is_broken = |item: &Item| matches!(&item.source, Source::Show(link) if P::open(&Params::parse(link), 0).is_err());
        self.items.iter().position(is_broken).map_or(Ok(()), |index| Err(SetError::BadStep(index + 1)))
    }

    /// Reads a file, and checks that its positions open.
    pub fn read_whole<P: AnyActivity>(text: &str) -> Result<Self, SetError> {
        let set = Self::read(text)?;
        set.try_positions::<P>()?;
        Ok(set)
    }

    /// The link's `set`.
    pub(crate) fn named_in(params: &Params) -> Result<Option<Self>, LinkError> {
        params.read("set", |text| Self::unpack(text).map_err(Problem::Set))
    }

    pub fn link_to(&self, screen: &str) -> String {
        Link::to(screen).text("set", &self.pack()).finish()
    }
}
