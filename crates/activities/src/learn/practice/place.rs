//! Where the pupil was, as the device stores it: `at=topic,level,seed,question,ease`.

use crate::{
    model::Named,
    questions::{Level, Topic},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Place {
    pub topic: Topic,
    pub level: Level,
    pub seed: u32,
    /// The question to carry on with.
    pub number: u32,
    /// Rises with each question solved unaided here, and falls with each that needed help.
    pub ease: u32,
}

impl Place {
    pub fn read(pair: &str) -> Option<Self> {
        let mut fields = pair.strip_prefix("at=")?.split(',');
        let (topic, level) = (Topic::from_name(fields.next()?)?, Level::from_name(fields.next()?)?);
        let mut number = || fields.next()?.parse().ok();
        let place = Self { topic, level, seed: number()?, number: number()?, ease: number()? };
        (place.number > 0 && fields.next().is_none()).then_some(place)
    }

    pub fn write(self) -> String {
        let Self { topic, level, seed, number, ease } = self;
        format!("at={},{},{seed},{number},{ease}", topic.name(), level.name())
    }
}
