//! A teacher's own set: positions, questions and our lessons' steps, in the teacher's order and words.

mod for_pupils;
mod position;
pub(crate) mod text;

pub use self::for_pupils::PupilsSet;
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
pub const LONGEST_WORDS: usize = 400;
pub const LONGEST_ANSWER: usize = 60;
pub const LONGEST_POSITION: usize = 2000;
pub const LONGEST_FILE: usize = 500_000;
/// Of a step's words. More would not fit on a slide.
pub const MOST_LINES: usize = 8;
pub const FEWEST_ANSWERS: usize = 2;
/// The most reveals that a step of our lessons may have.
pub const MOST_REVEALS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A position's link.
    Show(String),
    Ask(Question),
    /// An index into [`LESSONS`], and an index into that lesson's steps.
    Step(usize, usize),
    /// A slide with no position.
    Words,
}

impl Source {
    /// A step that shows the position at `link`. Returns `None` unless a lesson can show that screen.
    pub fn showing(link: &str) -> Option<Self> {
        let screen = link.strip_prefix("show=")?.split('&').next()?;
        let is_plain = link.len() <= LONGEST_POSITION && link.bytes().all(|byte| byte.is_ascii_graphic());
        let is_position =
            Kind::NAMES.contains(&screen) && ![Kind::Question.name(), Kind::Words.name()].contains(&screen);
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
            Self::Show(_) | Self::Ask(_) | Self::Words => None,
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

/// In one of our steps, ours stands in for any text that is empty. So it follows the language and the position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Item {
    pub source: Source,
    pub title: String,
    /// What pupils read. It is the teacher's text, and never markup.
    pub words: String,
    /// The words after each reveal of one of our steps.
    pub later_words: [String; MOST_REVEALS],
    /// The teacher's own lettered answers, in her order. Some may still be empty.
    pub answers: Vec<String>,
    /// An index into `answers`. Only the teacher has it, and the notes.
    pub right: Option<usize>,
    pub notes: String,
    /// Whether one of our steps gives homework all of its questions. A step from a file of version 1 gives only the
    /// one that it gave then, so that pupils' codes still fit.
    pub is_copy: bool,
}

impl Item {
    pub fn new(source: Source) -> Self {
        Self {
            is_copy: matches!(source, Source::Step(..)),
            source,
            title: String::new(),
            words: String::new(),
            later_words: Default::default(),
            answers: Vec::new(),
            right: None,
            notes: String::new(),
        }
    }

    /// The teacher's words after `beat` reveals.
    pub fn words_at(&self, beat: usize) -> &str {
        beat.checked_sub(1)
            .map_or(&self.words, |later| self.later_words.get(later).map_or("", String::as_str))
    }

    pub(crate) fn words_at_mut(&mut self, beat: usize) -> Option<&mut String> {
        beat.checked_sub(1).map_or(Some(&mut self.words), |later| self.later_words.get_mut(later))
    }

    /// The indices of the answers that are filled in, if there are enough for a question.
    pub fn lettered(&self) -> Vec<usize> {
        let filled: Vec<_> =
            (0..self.answers.len()).filter(|&index| !self.answers[index].trim().is_empty()).collect();
        if filled.len() < FEWEST_ANSWERS { Vec::new() } else { filled }
    }

    /// The beat at which the teacher's answers are offered, if this step can have them.
    pub fn lettered_beat(&self) -> Option<usize> {
        match self.source {
            Source::Ask(_) => None,
            Source::Show(_) | Source::Words => Some(0),
            Source::Step(..) => {
                Some(self.source.our_step()?.questions.iter().find(|asked| asked.wrong > 0)?.part - 1)
            }
        }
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

    /// Whether it has notes, or says which of its answers are right.
    pub fn has_secrets(&self) -> bool {
        self.items.iter().any(|item| !item.notes.is_empty() || item.right.is_some())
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
