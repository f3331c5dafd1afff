//! Lessons as data. `build.rs` reads them from `web/lessons`.

use crate::{
    course::questions::{Question, Topic},
    kit::{AnyActivity, link::Params},
};

/// Steps are opened with a fixed seed, so that every class sees the same.
pub(super) const SEED: u64 = 1;

pub static LESSONS: &[Script] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

#[derive(Debug)]
pub struct Script {
    /// Its file's name, and its `lesson` parameter.
    pub id: &'static str,
    pub steps: &'static [Step],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// In the short lesson as well as the full one.
    Short,
    Full,
    Extension,
}

#[derive(Debug)]
pub struct Step {
    /// Names it in links and in the lesson's words, wherever it is moved to.
    pub id: &'static str,
    /// The number that released links know it by.
    pub number: Option<u32>,
    pub route: Route,
    pub minutes: u8,
    /// The starting position.
    pub link: &'static str,
    /// Cues that are given before the class sees it.
    pub set_up: &'static [&'static str],
    /// The cue for each press of the clicker.
    pub reveals: &'static [&'static str],
    /// The kind of question that it asks about its starting position.
    pub question: Option<Topic>,
}

impl Script {
    /// The lesson of a link that names none.
    pub fn usual() -> &'static Self {
        LESSONS.iter().find(|script| script.id == "taster").expect("released links open the taster")
    }

    /// How long the steps of `route` take, with the short route counted in the full one.
    pub fn minutes(&self, route: Route) -> u32 {
        let included =
            |step: &&Step| step.route == route || route == Route::Full && step.route == Route::Short;
        self.steps.iter().filter(included).map(|step| u32::from(step.minutes)).sum()
    }

    /// Finds a step by its id, or by its released number.
    pub(super) fn find_step(&self, name: &str) -> Option<usize> {
        let number = name.parse().ok();
        self.steps
            .iter()
            .position(|step| step.id.eq_ignore_ascii_case(name) || number.is_some() && step.number == number)
    }
}

impl Step {
    /// Its `step` parameter.
    pub fn name(&self) -> String {
        self.number.map_or_else(|| self.id.to_owned(), |number| number.to_string())
    }

    /// The position after `beat` reveals, or else the link or the cue that is at fault.
    pub fn try_position<P: AnyActivity>(&self, beat: usize) -> Result<P, &'static str> {
        let mut position = P::open(&Params::parse(self.link), SEED).map_err(|_| self.link)?;
        for cue in self.set_up.iter().chain(&self.reveals[..beat]) {
            give(cue, &mut position).ok_or(*cue)?;
        }
        Ok(position)
    }

    pub fn position<P: AnyActivity>(&self, beat: usize) -> P {
        self.try_position(beat).expect("the build checks each step")
    }

    /// Holds back from `position` what this step does.
    pub(super) fn set_up(&self, position: &mut impl AnyActivity) {
        for cue in self.set_up {
            give(cue, position);
        }
    }

    pub fn question(&self) -> Option<Question> {
        Question::about(self.question?, self.link)
    }
}

/// The cue "talk" changes only the words. `None` if the cue does not fit the position.
pub(super) fn give(cue: &str, position: &mut impl AnyActivity) -> Option<()> {
    let (verb, object) = cue.split_once(' ').unwrap_or((cue, ""));
    if verb == "talk" { Some(()) } else { position.give_cue(verb, object) }
}
