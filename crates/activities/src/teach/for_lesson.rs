//! Homework or a worksheet that goes with one of our lessons.

use crate::{
    material::{
        any_paper::AnyPaper,
        script::{self, Script, read_script},
    },
    model::link::{Link, LinkError, Params, parameters},
    questions::{
        Version,
        paper::{self, Paper},
    },
};

parameters! {
    PERIOD: usize = "lesson-period",
}

#[derive(Clone, Copy, Debug)]
pub struct ForLesson {
    pub script: &'static Script,
    /// How many periods have been taught, if that is not all of them.
    pub period: Option<usize>,
}

impl PartialEq for ForLesson {
    fn eq(&self, other: &Self) -> bool {
        (self.script.id, self.period) == (other.script.id, other.period)
    }
}

impl ForLesson {
    /// The lesson up to the end of `period`, from 1.
    pub fn after(script: &'static Script, period: usize) -> Self {
        Self { script, period: Some(period).filter(|&period| period < script.periods()) }
    }

    /// Gives `paper` the lesson's topics and level, unless the link has its own.
    pub(super) fn read(params: &Params, paper: &mut AnyPaper) -> Result<Option<Self>, LinkError> {
        let (AnyPaper::Seeded(paper), true) = (paper, params.has(script::param::LESSON)) else {
            return Ok(None);
        };
        let script = read_script(params)?;
        let period = params.number(param::PERIOD, 1..=script.periods())?;
        let lesson = Self::after(script, period.unwrap_or(script.periods()));
        if !params.has(paper::param::TOPICS) {
            paper.topics = lesson.topics();
        }
        if !params.has(paper::param::LEVEL) {
            paper.level = script.homework.level;
        }
        if !params.has(paper::param::V) || !paper.fits_its_version() {
            paper.version = Version::LATEST;
        }
        Ok(Some(lesson))
    }

    pub(super) fn write(self, link: &mut Link) {
        link.text(script::param::LESSON, self.script.id).optional(param::PERIOD, self.period);
    }

    /// The link that opens this lesson's questions on `screen`.
    pub fn link_to(self, screen: &str) -> String {
        Link::written(screen, |link| self.write(link))
    }

    /// As the markbook stores it: `errors`, or `errors 1` for a first period.
    pub(super) fn id(self) -> String {
        self.period.map_or_else(|| self.script.id.to_owned(), |period| format!("{} {period}", self.script.id))
    }

    pub(super) fn with_id(id: &str) -> Option<Self> {
        let periods = |script: &'static Script| (1..=script.periods()).map(move |n| Self::after(script, n));
        script::LESSONS.iter().flat_map(periods).find(|lesson| lesson.id() == id)
    }

    /// A bit for each topic, as in a [`Paper`].
    fn topics(self) -> u32 {
        let topics = self.script.topics_taught_in(self.period.unwrap_or(self.script.periods()));
        topics.iter().fold(0, |mask, &topic| mask | 1 << topic as u8)
    }

    /// Whether `paper` asks just what the lesson taught.
    pub fn fits(self, paper: &AnyPaper) -> bool {
        paper.seeded().is_some_and(|Paper { version, topics, level, .. }| {
            version >= Version::Three && topics == self.topics() && level == self.script.homework.level
        })
    }
}
