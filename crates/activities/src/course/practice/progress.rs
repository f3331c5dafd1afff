//! Progress, as the device stores it: `topic=solved,first-time` pairs, a place and the questions tried, joined by "&".

use super::{place::Place, tried::Tried};
use crate::{course::questions::Topic, kit::link::Named};

/// How one topic is going. A wrong answer costs nothing, so only successes are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub solved: u32,
    /// How many of those needed no hint and no second try.
    pub first_time: u32,
}

/// Each topic's progress, in the order of [`Topic`].
pub type EveryTopic = [Progress; Topic::ALL.len()];

impl Progress {
    pub(super) fn add(&mut self, more: Self) {
        self.solved = self.solved.saturating_add(more.solved);
        self.first_time = self.first_time.saturating_add(more.first_time);
    }
}

fn read_pair(pair: &str) -> Option<(usize, Progress)> {
    let (name, counts) = pair.split_once('=')?;
    let (solved, first_time) = counts.split_once(',')?;
    let topic = Topic::NAMES.iter().position(|known| *known == name)?;
    Some((topic, Progress { solved: solved.parse().ok()?, first_time: first_time.parse().ok()? }))
}

pub(super) fn read(stored: &str) -> EveryTopic {
    let mut topics = EveryTopic::default();
    for (topic, progress) in stored.split('&').filter_map(read_pair) {
        topics[topic].add(progress);
    }
    topics
}

pub(super) fn read_place(stored: &str) -> Option<Place> {
    stored.split('&').rev().find_map(Place::read)
}

pub(super) fn read_tried(stored: &str) -> Tried {
    stored.split('&').rev().find_map(Tried::read).unwrap_or_default()
}

/// Pairs of `stored` that this release cannot read are kept as they are.
pub(super) fn write(topics: &EveryTopic, place: Option<Place>, tried: &Tried, stored: &str) -> String {
    let unread = stored.split('&').filter(|pair| {
        !pair.is_empty()
            && read_pair(pair).is_none()
            && Place::read(pair).is_none()
            && Tried::read(pair).is_none()
    });
    let pair = |(name, progress): (&&str, &Progress)| {
        (progress.solved > 0).then(|| format!("{name}={},{}", progress.solved, progress.first_time))
    };
    let own = Topic::NAMES.iter().zip(topics).filter_map(pair);
    unread
        .map(String::from)
        .chain(own)
        .chain(place.map(Place::write))
        .chain(tried.write())
        .collect::<Vec<_>>()
        .join("&")
}
