//! What the tab keeps of a lesson: the position on screen, and each one that was left.

use serde::{Deserialize, Serialize};

use super::{Countdown, Counts, Given, LeftPosition, Lesson};
use crate::{
    exhibit::Exhibit,
    material::{script::SEED, set::Set},
    model::{Activity, Memory, Timeline, link::Params},
};

#[derive(Serialize, Deserialize)]
struct TabMemory {
    link: String,
    position: Timeline,
    /// A teacher's own set with its notes, which the link leaves out.
    set: Option<String>,
    counts: Counts,
    countdown: Option<(usize, Countdown)>,
    left: Vec<PositionMemory>,
    before_reset: Vec<PositionMemory>,
}

#[derive(Serialize, Deserialize)]
struct PositionMemory {
    index: usize,
    beat: usize,
    position: Timeline,
    given: Option<Given>,
    counts: Counts,
}

impl Lesson {
    pub(super) fn write_memory(&self) -> Memory {
        let keep = |&LeftPosition { index, beat, ref position, given, counts }: &LeftPosition| {
            PositionMemory { index, beat, position: position.activity().timeline(), given, counts }
        };
        Memory::of(&TabMemory {
            link: self.link(),
            position: self.position.activity().timeline(),
            set: self.origin.packed_with_notes(),
            counts: self.counts,
            countdown: self.countdown,
            left: self.left.iter().map(keep).collect(),
            before_reset: self.before_reset.iter().map(keep).collect(),
        })
    }

    /// Returns `None` if the memory is of another place in the lesson: such a link starts afresh.
    pub(super) fn read_memory(&self, memory: &Memory) -> Option<Self> {
        let (kept, mut recalled): (TabMemory, _) = (memory.read()?, self.clone());
        recalled.position.activity_mut().resume(&kept.position);
        recalled.sync_beat_with_trick();
        if kept.link != recalled.link() {
            return None;
        }
        if self.needs_notes
            && let Some(Ok(whole)) = kept.set.as_deref().map(Set::unpack)
        {
            recalled.origin.use_notes_from(whole);
        }
        (recalled.counts, recalled.countdown) = (kept.counts, kept.countdown);
        recalled.left = kept.left.iter().map(|kept| self.reopen(kept)).collect::<Option<_>>()?;
        recalled.before_reset =
            kept.before_reset.iter().map(|kept| self.reopen(kept)).collect::<Option<_>>()?;
        Some(recalled)
    }

    fn reopen(
        &self,
        &PositionMemory { index, beat, position: ref timeline, given, counts }: &PositionMemory,
    ) -> Option<LeftPosition> {
        let mut position = Exhibit::open(&Params::parse(&timeline.now.link), SEED).ok()?;
        position.activity_mut().resume(timeline);
        self.steps.get(index)?.repeat_view_cues(&mut position, beat);
        Some(LeftPosition { index, beat, position, given, counts })
    }
}
