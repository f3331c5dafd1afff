//! What the tab keeps of a lesson: the position on screen, and each one that was left.
//!
//! First comes the memory of the position on screen, and then the lesson's link after an "@". Each
//! position that was left follows as "@step,beat" with any ",answer", its link and its memory.

use super::{
    Left, Lesson, Step, link,
    script::{SEED, find_step},
};
use crate::kit::{Activity, AnyActivity, link::Params};

const NEXT: &str = "\n@";
/// Stands before the step of a position that Reset has put aside.
const RESET: &str = "reset ";
/// Stands before a teacher's own set with its notes, which the link leaves out.
const NOTES: &str = "notes ";

/// A position of `step`, from its link and its memory.
fn reopen<P: AnyActivity>(step: &Step, beat: usize, link: &str, memory: &str) -> Option<P> {
    let mut position = P::open(&Params::parse(link), SEED).ok()?;
    position.recall(memory);
    step.dress(&mut position, beat);
    Some(position)
}

impl<P: AnyActivity> Lesson<P> {
    pub(super) fn write_memory(&self) -> String {
        let mut memory = format!("{}{NEXT}{}", self.position.memory(), self.link());
        if let Some(packed) = self.origin.write_notes() {
            memory.extend([NEXT, NOTES, &packed]);
        }
        for (mark, positions) in [("", &self.left), (RESET, &self.before_reset)] {
            for Left { index, beat, position, given } in positions {
                let step = self.steps[*index].name();
                memory += &format!("{NEXT}{mark}{step},{beat}");
                if let Some(given) = *given {
                    memory.extend([",", &link::write_given(given, false)]);
                }
                memory.extend(["\n", &position.link(), "\n", &position.memory()]);
            }
        }
        memory
    }

    /// A link to another place starts a lesson of its own, for another class.
    pub(super) fn read_memory(&self, memory: &str) -> Option<Self> {
        let (mut parts, mut recalled) = (memory.split(NEXT), self.clone());
        recalled.position.recall(parts.next()?);
        recalled.follow_the_position();
        if parts.next().is_some_and(|link| link != recalled.link()) {
            return None;
        }
        for part in parts {
            if let Some(packed) = part.strip_prefix(NOTES) {
                recalled.origin.recall_notes(packed);
                continue;
            }
            match part.strip_prefix(RESET) {
                Some(part) => recalled.before_reset.push(self.read_left(part)?),
                None => recalled.left.push(self.read_left(part)?),
            }
        }
        Some(recalled)
    }

    fn read_left(&self, text: &str) -> Option<Left<P>> {
        let (place, rest) = text.split_once('\n')?;
        let (mut place, (link, memory)) = (place.split(','), rest.split_once('\n')?);
        let (index, beat) = (find_step(&self.steps, place.next()?)?, place.next()?.parse().ok()?);
        let position = reopen(&self.steps[index], beat, link, memory)?;
        Some(Left { index, beat, position, given: place.next().and_then(link::read_given) })
    }
}
