//! Homework or a worksheet that goes with one of our lessons.

use crate::{
    material::{
        any_paper::AnyPaper,
        script::{self, Role, Script, read_script},
    },
    model::link::{Link, LinkError, Params},
    questions::{
        Version,
        paper::{Paper, param},
    },
};

/// The id of the lesson that a link named, if any.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ForLesson(Option<&'static str>);

fn topics_of(script: &Script) -> u32 {
    script.homework.topics.iter().fold(0, |topics, &topic| topics | 1 << topic as u8)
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
        let script = script::LESSONS.iter().find(|script| Some(script.id) == self.0);
        script.zip(paper.seeded()).is_some_and(|(script, paper)| {
            let mut taught = script.steps_with(Role::End).map(|end| script.topics_taught_by(end));
            let asked = paper.topics();
            paper.topics != topics_of(script)
                && taught.any(|topics| {
                    topics.len() == asked.len() && topics.iter().all(|topic| asked.contains(topic))
                })
        })
    }

    /// The lesson, for as long as `paper` asks just what it taught.
    pub fn script(self, paper: &AnyPaper) -> Option<&'static Script> {
        let (id, Paper { version, topics, level, .. }) = (self.0?, paper.seeded()?);
        script::LESSONS.iter().find(|script| script.id == id).filter(|script| {
            version >= Version::Three && topics == topics_of(script) && level == script.homework.level
        })
    }

    pub(super) fn write(self, paper: &AnyPaper, link: &mut Link) {
        link.optional(script::param::LESSON, self.script(paper).map(|script| script.id.to_owned()));
    }
}
