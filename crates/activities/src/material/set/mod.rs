//! A teacher's own set: positions, questions and our lessons' steps, in the teacher's order and words.

mod for_pupils;
pub(crate) mod text;

pub use self::for_pupils::{PupilsItem, PupilsSet};
use crate::{
    exhibit::{Exhibit, Kind},
    material::script::{LESSONS, Route, Script, Step},
    model::{
        Named,
        link::{Link, LinkError, Params, Problem, SetError, parameters},
    },
    questions::Question,
};

parameters! {
    SET: String = "set",
}

pub const MOST_STEPS: usize = 100;
/// In characters.
pub const LONGEST_TITLE: usize = 60;
pub const LONGEST_WORDS: usize = 300;
pub const LONGEST_POSITION: usize = 2000;
pub const LONGEST_FILE: usize = 500_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A position's link.
    Show(String),
    Ask(Question),
    /// An index into [`LESSONS`], and an index into that lesson's steps.
    Step(usize, usize),
}

impl Source {
    /// A step that shows the position at `link`. Returns `None` unless a lesson can show that screen.
    pub fn showing(link: &str) -> Option<Self> {
        let screen = link.strip_prefix("show=")?.split('&').next()?;
        let is_plain = link.len() <= LONGEST_POSITION && link.bytes().all(|byte| byte.is_ascii_graphic());
        let is_position = Kind::NAMES.contains(&screen) && screen != Kind::Question.name();
        (is_plain && is_position).then(|| Self::Show(link.to_owned()))
    }

    /// Returns `false` for a position whose link is refused.
    pub(crate) fn opens(&self) -> bool {
        !matches!(self, Self::Show(link) if Exhibit::open(&Params::parse(link), 0).is_err())
    }

    /// Returns `None` if the question is too large to hand out.
    pub fn asking(question: Question) -> Option<Self> {
        question.can_be_handed_out().then_some(Self::Ask(question))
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

    /// The questions about it that can be handed out.
    pub fn fitting_questions(&self) -> Vec<Question> {
        let Self::Show(link) = self else { return self.question().into_iter().collect() };
        let questions =
            Exhibit::open(&Params::parse(link), 0).map(|position| position.teachable().questions());
        questions.into_iter().flatten().filter(Question::can_be_handed_out).collect()
    }

    /// What it asks: a question of its own, or the first in one of our steps.
    pub fn question(&self) -> Option<Question> {
        match self {
            Self::Ask(question) => Some(*question),
            _ => self.our_step()?.first_question().filter(Question::can_be_handed_out),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Set {
    pub title: String,
    pub items: Vec<Item>,
}

impl Set {
    /// A copy of one of our lessons, for the teacher to edit.
    pub fn of_lesson(script: &Script) -> Self {
        let items = (0..script.steps.len())
            .filter(|&index| script.steps[index].is_on(Route::Full))
            .map(|index| Item::new(Source::of_step(script, index)));
        Self { title: String::new(), items: items.collect() }
    }

    pub fn has_notes(&self) -> bool {
        self.items.iter().any(|item| !item.notes.is_empty())
    }

    /// Checks that every position opens.
    pub fn try_positions(&self) -> Result<(), SetError> {
        let is_broken = |item: &Item| !item.source.opens();
        self.items.iter().position(is_broken).map_or(Ok(()), |index| Err(SetError::BadStep(index + 1)))
    }

    /// Reads a file, and checks that its positions open.
    pub fn read_whole(text: &str) -> Result<Self, SetError> {
        let set = Self::read(text)?;
        set.try_positions()?;
        Ok(set)
    }

    /// The link's `set`.
    pub(crate) fn named_in(params: &Params) -> Result<Option<Self>, LinkError> {
        params.read(param::SET, |text| Self::unpack(text).map_err(Problem::Set))
    }

    pub fn link_to(&self, screen: &str) -> String {
        Link::to(screen).text(param::SET, &self.pack()).finish()
    }
}
