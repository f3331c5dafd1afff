//! The path as homework: every task from its opening to the end of one stop.

use super::route::{Place, Stop};
use crate::{
    model::{
        Named,
        dice::{Dice, check_of},
        link::{Link, LinkError, Params, parameters},
    },
    questions::{Answer, paper},
};

parameters! {
    UP_TO: Stop = "up-to",
}

/// A result code has one of these two answers for each task.
pub const PASSED: Answer = 1;
pub const SKIPPED: Answer = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PathPaper {
    /// It tells one setting from another, and chooses no questions.
    pub seed: u32,
    pub last: Stop,
}

/// One pupil at one stop. Tasks that are neither passed nor skipped were not reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AtStop {
    /// `None` is the opening, in which a code is invented.
    pub stop: Option<Stop>,
    pub tasks: usize,
    pub passed: usize,
    pub skipped: usize,
}

impl PathPaper {
    /// New homework, up to the escape.
    pub fn new(dice: &mut Dice) -> Self {
        Self { seed: paper::new_seed(dice), last: Stop::Chessboard }
    }

    pub(crate) fn read(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let usual = Self::new(dice);
        let paper = Self {
            last: params.choice(param::UP_TO)?.unwrap_or(usual.last),
            seed: params.number(paper::param::SEED, 0..=u32::MAX)?.unwrap_or(usual.seed),
        };
        params.check_not_cut_in(&[param::UP_TO.name, paper::param::SEED.name])?;
        paper::verify_check(params, &paper.check())?;
        Ok(paper)
    }

    pub(crate) fn write(self, link: &mut Link) {
        link.set(param::UP_TO, self.last).set(paper::param::SEED, self.seed);
    }

    /// Links hold it, so this never changes.
    pub fn check(self) -> String {
        format!("{:05x}", check_of(&format!("{},{}", self.last.name(), self.seed)))
    }

    pub fn stops(self) -> &'static [Stop] {
        &Stop::ALL[..=self.last.index()]
    }

    /// The tasks, in the order of a code's answers. `None` is the opening.
    pub fn tasks(self) -> Vec<Option<Place>> {
        let mut tasks = vec![None];
        for &stop in self.stops() {
            tasks.extend(Place::all_of(stop).map(Some));
        }
        tasks
    }

    /// How a pupil with these answers did at the opening, and then at each stop.
    pub fn by_stop(self, mut answers: &[Answer]) -> Vec<AtStop> {
        let at_stop = |stop: Option<Stop>| {
            let (tasks, given) = (stop.map_or(1, |stop| stop.tasks().len()), answers);
            let given = &given[..tasks.min(given.len())];
            answers = &answers[given.len()..];
            let passed = given.iter().filter(|&&answer| answer == PASSED).count();
            AtStop { stop, tasks, passed, skipped: given.len() - passed }
        };
        [None].into_iter().chain(self.stops().iter().copied().map(Some)).map(at_stop).collect()
    }
}
