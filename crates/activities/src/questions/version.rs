//! Seeds are stored, so what a seed gives under a version never changes.

use super::{Level, Topic, paper::param};
use crate::model::{
    Named,
    link::{LinkError, Param, Params, Problem},
    named,
};

named! {
    /// Version 1's topics are frozen. Later ones can gain topics, since a link names each one that it uses.
    /// In version 3, a paper has "the last token loses" only at level 3.
    pub enum Version { One = "1", Two = "2", Three = "3" }
}

impl Version {
    pub const LATEST: Self = Self::Three;

    pub fn first_with_topic(topic: Topic) -> Self {
        if topic <= Topic::Turned { Self::One } else { Self::Two }
    }

    pub fn first_with_level(level: Level) -> Self {
        if level == Level::Zero { Self::Two } else { Self::One }
    }

    /// The link's `v`. Read it first, since a later version explains any topic that is unknown here.
    pub(crate) fn named_in(params: &Params) -> Result<Option<Self>, LinkError> {
        params.read(param::V, |number| {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.and_then(|index| Self::ALL.get(index).copied()).ok_or(Problem::UnknownVersion)
        })
    }

    /// The link's version. `needs` gives, for each of two parameters, the first version that has its value.
    ///
    /// Without `v` it is the first that has both, so that an old link keeps its meaning.
    pub(crate) fn resolve(
        named: Option<Self>,
        needs: [(&'static str, Self); 2],
        params: &Params,
    ) -> Result<Self, LinkError> {
        let version = named.unwrap_or(needs[0].1.max(needs[1].1));
        match needs.into_iter().find(|&(_, needed)| needed > version) {
            Some((name, _)) => Err(params.refuse(Param::<String>::new(name), Problem::Contradiction)),
            None => Ok(version),
        }
    }

    /// A link that leaves its questions to chance asks for new ones.
    pub(crate) fn or_if_new(self, newest: Self, params: &Params) -> Self {
        if params.has(param::V) || params.has(param::SEED) { self } else { newest }
    }
}
