//! The latest questions that were answered or hinted at, as the device stores them: `tried=check,check`.
//! If one of these is opened again without its answer or hints, solving it does not count as "first time".

use super::place::Place;
use crate::model::{Named, dice::check_of};

const MOST_KEPT: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Tried(Vec<u32>);

fn check(Place { topic, level, seed, number, .. }: Place) -> u32 {
    check_of(&format!("{},{},{seed},{number}", topic.name(), level.name()))
}

impl Tried {
    pub fn has(&self, place: Place) -> bool {
        self.0.contains(&check(place))
    }

    pub fn add(&mut self, place: Place) {
        if !self.has(place) {
            self.0.insert(0, check(place));
            self.0.truncate(MOST_KEPT);
        }
    }

    pub fn read(pair: &str) -> Option<Self> {
        let checks = pair.strip_prefix("tried=")?.split(',');
        checks.map(|check| u32::from_str_radix(check, 16).ok()).collect::<Option<_>>().map(Self)
    }

    pub fn write(&self) -> Option<String> {
        let checks: Vec<String> = self.0.iter().map(|check| format!("{check:05x}")).collect();
        (!checks.is_empty()).then(|| format!("tried={}", checks.join(",")))
    }
}
