//! Two windows on one lesson: the projector's, and the presenter's with the notes.

use super::Lesson;
use crate::kit::{
    Activity, AnyActivity,
    link::{Link, LinkError, Params},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pairing {
    /// Tells this pair of windows from any other.
    pub id: u32,
    /// When the lesson's clock was started, in seconds since 1970.
    pub started: u32,
    pub is_presenter: bool,
}

impl Pairing {
    pub(super) fn read(params: &Params) -> Result<Option<Self>, LinkError> {
        let (started, is_presenter) = (params.number("clock", 0, u32::MAX)?, params.switch("presenter")?);
        Ok(params.number("pair", 0, u32::MAX)?.map(|id| Self {
            id,
            started: started.unwrap_or(id),
            is_presenter,
        }))
    }

    pub(super) fn write(self, link: &mut Link) {
        link.number("pair", self.id)
            .optional("clock", Some(self.started).filter(|&started| started != self.id))
            .switch("presenter", self.is_presenter);
    }
}

impl<P: AnyActivity> Lesson<P> {
    pub fn is_presenter(&self) -> bool {
        self.pairing.is_some_and(|pairing| pairing.is_presenter)
    }

    fn as_seen_by(&self, is_presenter: bool) -> Self {
        Self {
            pairing: self.pairing.map(|pairing| Pairing { is_presenter, ..pairing }),
            notes: false,
            ..self.clone()
        }
    }

    /// The link that opens the other window of the pair.
    pub fn link_to_partner(&self) -> String {
        self.as_seen_by(!self.is_presenter()).link()
    }

    /// The whole state, the same from either window.
    pub fn news(&self) -> String {
        let shared = self.as_seen_by(false);
        format!("{}\n{}", shared.link(), shared.memory())
    }

    /// The lesson as the other window has it, if `news` is from there.
    pub(super) fn following(&self, news: &str) -> Option<Self> {
        let (link, memory) = news.split_once('\n')?;
        let opened = Self::read_link(&Params::parse(link)).ok()?;
        let lesson = opened.read_memory(memory).unwrap_or(opened);
        (lesson.pairing?.id == self.pairing?.id)
            .then(|| Self { notes: self.notes, ..lesson.as_seen_by(self.is_presenter()) })
    }
}
