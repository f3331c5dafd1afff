//! A lesson that was left part of the way through.

use super::{Length, link::param};
use crate::{
    material::{
        script::{Script, find_step, read_script},
        set::Set,
    },
    model::link::Params,
};

/// It is read from the link alone, since opening the lesson would need its exhibits to be downloaded.
#[derive(Debug)]
pub struct Unfinished {
    pub lesson: Taught,
    /// The step's place on the route, from 1.
    pub place: usize,
}

#[derive(Debug)]
pub enum Taught {
    Ours(&'static Script),
    Own(Set),
}

impl Unfinished {
    /// Returns `None` at a lesson's very start, and at the very end of one of ours.
    pub fn at(link: &str) -> Option<Self> {
        let params = Params::parse(link);
        let step = params.text(param::STEP).ok()??;
        let beat = params.number(param::BEAT, 0..=usize::MAX).ok()?.unwrap_or(0);
        let unfinished = match Set::named_in(&params).ok()? {
            Some(set) => Self { lesson: Taught::Own(set), place: step.parse().ok()? },
            None => {
                let script = read_script(&params).ok()?;
                let index = find_step(&script.steps, step)?;
                let route = params.choice(param::ROUTE).ok()?.unwrap_or(Length::Full).route();
                let is_on_route = |&other: &usize| script.steps[other].is_on(route);
                let is_last = !(index + 1..script.steps.len()).any(|later| is_on_route(&later));
                if is_last && beat == script.steps[index].reveals.len() {
                    return None;
                }
                Self { lesson: Taught::Ours(script), place: (0..index).filter(is_on_route).count() + 1 }
            }
        };
        (unfinished.place > 1 || beat > 0).then_some(unfinished)
    }
}
