//! Progress, as the device stores it: `topic=solved,first-time` pairs, a place and the questions tried,
//! joined by "&".

use serde::{Deserialize, Serialize};

use super::{place::Place, tried::Tried};
use crate::{model::Named, questions::Topic};

/// How one topic is going. A wrong answer costs nothing, so only successes are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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

pub(super) fn read(records: &[&str]) -> EveryTopic {
    let mut topics = EveryTopic::default();
    for (topic, progress) in records.iter().copied().filter_map(read_pair) {
        topics[topic].add(progress);
    }
    topics
}

pub(super) fn read_place(records: &[&str]) -> Option<Place> {
    records.iter().copied().rev().find_map(Place::read)
}

pub(super) fn read_tried(records: &[&str]) -> Tried {
    records.iter().copied().rev().find_map(Tried::read).unwrap_or_default()
}

pub(super) fn is_readable(record: &str) -> bool {
    read_pair(record).is_some() || Place::read(record).is_some() || Tried::read(record).is_some()
}

pub(super) fn write(topics: &EveryTopic, place: Option<Place>, tried: &Tried) -> Vec<String> {
    let pair = |(name, progress): (&&str, &Progress)| {
        (progress.solved > 0).then(|| format!("{name}={},{}", progress.solved, progress.first_time))
    };
    Topic::NAMES
        .iter()
        .zip(topics)
        .filter_map(pair)
        .chain(place.map(Place::write))
        .chain(tried.write())
        .collect()
}
