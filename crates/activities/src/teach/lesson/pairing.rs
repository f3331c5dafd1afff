//! Two windows on one lesson: the projector's, and the presenter's with the notes.

use super::{Lesson, link::param};
use crate::model::{
    Activity, Snapshot,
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
        let (started, is_presenter) =
            (params.number(param::CLOCK, 0..=u32::MAX)?, params.switch(param::PRESENTER)?);
        Ok(params.number(param::PAIR, 0..=u32::MAX)?.map(|id| Self {
            id,
            started: started.unwrap_or(id),
            is_presenter,
        }))
    }

    pub(super) fn write(self, link: &mut Link) {
        link.set(param::PAIR, self.id)
            .optional(param::CLOCK, Some(self.started).filter(|&started| started != self.id))
            .switch(param::PRESENTER, self.is_presenter);
    }
}

impl Lesson {
    pub fn is_presenter(&self) -> bool {
        self.pairing.is_some_and(|pairing| pairing.is_presenter)
    }

    fn for_window(&self, is_presenter: bool) -> Self {
        Self {
            pairing: self.pairing.map(|pairing| Pairing { is_presenter, ..pairing }),
            notes: false,
            ..self.clone()
        }
    }

    /// The link that opens the other window of the pair.
    pub fn link_to_partner(&self, pairing: Pairing) -> String {
        Self { pairing: Some(pairing), ..self.clone() }.for_window(!pairing.is_presenter).link()
    }

    /// The whole state, the same from either window.
    pub fn shared_state(&self) -> Snapshot {
        let shared = self.for_window(false);
        Snapshot { link: shared.link(), memory: shared.memory() }
    }

    /// The lesson as the other window has it, if `shared` is from there.
    pub(super) fn copied_from_other_window(&self, Snapshot { link, memory }: &Snapshot) -> Option<Self> {
        let opened = Self::read_link(&Params::parse(link)).ok()?;
        let lesson = opened.read_memory(memory).unwrap_or(opened);
        (lesson.pairing?.id == self.pairing?.id).then(|| Self {
            notes: self.notes,
            saved_as: self.saved_as,
            ..lesson.for_window(self.is_presenter())
        })
    }
}
