//! Homework or a worksheet that goes with one of our lessons.

use crate::{
    material::{
        any_paper::AnyPaper,
        script::{self, Role, Script, read_script},
    },
    model::link::{Link, LinkError, Params},
    questions::{
        Topic, Version,
        paper::{Paper, param},
    },
};

/// The id of the lesson that a link named, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForLesson(Option<&'static str>);

fn mask_of(topics: &[Topic]) -> u32 {
    topics.iter().fold(0, |mask, &topic| mask | 1 << topic as u8)
}

fn topics_of(script: &Script) -> u32 {
    mask_of(&script.homework.topics)
}

impl ForLesson {
    /// Gives `paper` the lesson's topics and level, unless the link has its own.
    pub(super) fn read(params: &Params, paper: &mut AnyPaper) -> Result<Self, LinkError> {
        let (AnyPaper::Seeded(paper), true) = (paper, params.has(script::param::LESSON)) else {
            return Ok(Self(None));
        };
        let script = read_script(params)?;
        if !params.has(param::TOPICS) {
            paper.topics = topics_of(script);
        }
        if !params.has(param::LEVEL) {
            paper.level = script.homework.level;
        }
        if !params.has(param::V) || !paper.fits_its_version() {
            paper.version = Version::LATEST;
        }
        Ok(Self(Some(script.id)))
    }

    pub(super) const NONE: Self = Self(None);

    pub(super) fn id(self) -> Option<&'static str> {
        self.0
    }

    pub(super) fn with_id(id: &str) -> Self {
        Self(script::LESSONS.iter().map(|script| script.id).find(|&known| known == id))
    }

    /// Whether `paper` asks just what the lesson's earlier periods taught, so that it is not the whole lesson's homework.
    pub(super) fn is_for_an_earlier_period(self, paper: &AnyPaper) -> bool {
        self.named().zip(paper.seeded()).is_some_and(|(script, paper)| {
            let is_taught_by = |end| paper.topics == mask_of(&script.topics_taught_by(end));
            paper.topics != topics_of(script) && script.steps_with(Role::End).any(is_taught_by)
        })
    }

    fn named(self) -> Option<&'static Script> {
        script::LESSONS.iter().find(|script| Some(script.id) == self.0)
    }

    /// The lesson, for as long as `paper` asks just what it taught.
    pub fn script(self, paper: &AnyPaper) -> Option<&'static Script> {
        let Paper { version, topics, level, .. } = paper.seeded()?;
        self.named().filter(|script| {
            version >= Version::Three && topics == topics_of(script) && level == script.homework.level
        })
    }

    pub(super) fn write(self, paper: &AnyPaper, link: &mut Link) {
        link.optional(script::param::LESSON, self.script(paper).map(|script| script.id.to_owned()));
    }
}
