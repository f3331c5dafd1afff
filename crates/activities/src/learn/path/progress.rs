//! Progress, as the device stores it: `two.1` for each task that was passed, `invented` for a code that worked
//! and `at=four.2` for the task to carry on with, joined by "&".

use super::{Place, Stop};
use crate::model::Named;

const INVENTED: &str = "invented";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    passed: Vec<Place>,
    pub(super) has_invented: bool,
    pub at: Option<Place>,
}

fn write_place(place: Place) -> String {
    format!("{}.{}", place.stop.name(), place.index + 1)
}

fn read_place(text: &str) -> Option<Place> {
    let (stop, task) = text.split_once('.')?;
    Place::all_of(Stop::from_name(stop)?).nth(task.parse::<usize>().ok()?.checked_sub(1)?)
}

impl Progress {
    pub fn has_passed(&self, place: Place) -> bool {
        self.passed.contains(&place)
    }

    pub fn first_open(&self, stop: Stop) -> Option<Place> {
        Place::all_of(stop).find(|&place| !self.has_passed(place))
    }

    /// A stop's last task is its hardest, so a pupil who skips to that and passes has done the stop.
    /// Only the chessboard needs both of its tasks.
    pub fn has_done(&self, stop: Stop) -> bool {
        match stop {
            Stop::Chessboard => self.first_open(stop).is_none(),
            _ => self.has_passed(Place { stop, index: stop.tasks().len() - 1 }),
        }
    }

    /// A pupil who was told the code has done the opening once they can use that code.
    pub fn has_done_opening(&self) -> bool {
        self.has_invented || self.has_done(Stop::Two)
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn pass(&mut self, place: Place) {
        if !self.has_passed(place) {
            self.passed.push(place);
        }
    }

    /// Keeps the passes of both, and prefers the place of `other`.
    pub(super) fn merge(&mut self, other: Self) {
        for place in other.passed {
            self.pass(place);
        }
        self.has_invented |= other.has_invented;
        self.at = other.at.or(self.at);
    }

    pub(super) fn read(records: &[impl AsRef<str>]) -> Self {
        let mut progress = Self::default();
        for piece in records.iter().map(AsRef::as_ref) {
            if let Some(place) = read_place(piece) {
                progress.pass(place);
            }
            progress.has_invented |= piece == INVENTED;
            progress.at = piece.strip_prefix("at=").and_then(read_place).or(progress.at);
        }
        progress
    }

    pub(super) fn write(&self) -> Vec<String> {
        let at = self.at.map(|at| format!("at={}", write_place(at)));
        let invented = self.has_invented.then(|| INVENTED.to_owned());
        self.passed.iter().copied().map(write_place).chain(invented).chain(at).collect()
    }
}
