//! Lessons as data. `build.rs` reads them from `web/lessons`.

use std::borrow::Cow;

use super::answer::question_about;
use crate::{
    course::questions::{Question, Topic, asked::Asked, fitting::opened_as},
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

#[derive(Clone, Debug)]
pub struct Step {
    /// Names it in links and in the lesson's words, wherever it is moved to.
    pub id: &'static str,
    /// The number that released links know it by.
    pub number: Option<u32>,
    pub route: Route,
    pub minutes: u8,
    /// The starting position.
    pub link: Cow<'static, str>,
    /// Cues that are given before the class sees it.
    pub set_up: &'static [&'static str],
    /// The cue for each press of the clicker.
    pub reveals: &'static [&'static str],
    /// Each question that it asks, with the number of reveals that come before it.
    pub questions: &'static [(usize, Topic)],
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
}

/// Finds a step by its id, or by its number. A set's steps can share an id, so the number comes first.
pub(super) fn find_step(steps: &[Step], name: &str) -> Option<usize> {
    match name.parse() {
        Ok(number) => steps.iter().position(|step| step.number == Some(number)),
        Err(_) => steps.iter().position(|step| !name.is_empty() && step.id.eq_ignore_ascii_case(name)),
    }
}

impl Step {
    /// Its `step` parameter.
    pub fn name(&self) -> String {
        self.number.map_or_else(|| self.id.to_owned(), |number| number.to_string())
    }

    /// The position after `beat` reveals, or else the link or the cue that is at fault.
    pub fn try_position<P: AnyActivity>(&self, beat: usize) -> Result<P, &str> {
        let mut position = P::open(&Params::parse(&self.link), SEED).map_err(|_| &*self.link)?;
        for cue in self.set_up.iter().chain(&self.reveals[..beat]) {
            give(cue, &mut position).ok_or(*cue)?;
        }
        Ok(position)
    }

    pub fn position<P: AnyActivity>(&self, beat: usize) -> P {
        self.try_position(beat).expect("the build checks each step")
    }

    /// Gives `position` the cues up to `beat` that leave no trace in a link, such as "hide key".
    pub(super) fn dress<P: AnyActivity>(&self, position: &mut P, beat: usize) {
        for cue in self.set_up {
            give(cue, position);
        }
        for cue in self.reveals.iter().take(beat) {
            if changes_nothing(cue, position) {
                give(cue, position);
            }
        }
    }

    pub fn topic(&self, beat: usize) -> Option<Topic> {
        self.questions.iter().find(|&&(asked, _)| asked == beat).map(|&(_, topic)| topic)
    }

    /// What it asks after `beat` reveals, if the class has kept to the script.
    pub fn question<P: AnyActivity>(&self, beat: usize) -> Option<Question> {
        question_about(self.topic(beat)?, &self.position::<P>(beat))
    }

    /// The first question that any of its parts asks.
    pub fn first_question<P: AnyActivity>(&self) -> Option<Question> {
        let on_its_own = opened_as::<Asked>(&self.link).map(|asked| asked.attempt.question);
        on_its_own.or_else(|| (0..=self.reveals.len()).find_map(|beat| self.question::<P>(beat)))
    }
}

pub(super) fn is_move(cue: &str) -> bool {
    cue.starts_with("move ")
}

/// Whether `cue` is something that the class can do for itself, and has done.
pub(super) fn is_done(cue: &str, position: &impl AnyActivity) -> bool {
    (is_move(cue) || matches!(cue, "make flip" | "repair")) && changes_nothing(cue, position)
}

fn changes_nothing(cue: &str, position: &impl AnyActivity) -> bool {
    let mut cued = position.clone();
    give(cue, &mut cued);
    is_same(&cued, position)
}

pub(super) fn is_same<P: AnyActivity>(one: &P, other: &P) -> bool {
    one.link() == other.link() && one.secrets() == other.secrets()
}

/// The cue "talk" changes only the words. `None` if the cue does not fit the position.
pub(super) fn give(cue: &str, position: &mut impl AnyActivity) -> Option<()> {
    let (verb, object) = cue.split_once(' ').unwrap_or((cue, ""));
    if verb == "talk" { Some(()) } else { position.give_cue(verb, object) }
}
