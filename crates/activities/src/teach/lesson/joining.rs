//! What pupils get when they join in with a step, and the short codes for it.

use super::{Lesson, Origin, link::param};
use crate::{
    exhibit::Kind,
    learn::{
        assignment::link_for_pupils,
        handout::Handout,
        short_code::{ShortCode, StepKey, Work},
    },
    material::{
        any_paper::AnyPaper,
        script::{self, LESSONS, Script, USUAL_LESSON},
        set,
    },
    model::{Activity, link::Params},
};

impl Lesson {
    /// While a question is asked, pupils get it as an exit ticket. Otherwise they get the position.
    pub fn link_to_join(&self, handout: &Handout) -> String {
        match self.exit_ticket() {
            Some(question) => link_for_pupils(&AnyPaper::Ticket(question.into()), handout),
            None if self.position.kind() == Kind::Words => self.link_to_share(),
            None => self.position.activity().link_to_share(),
        }
    }

    /// Returns `None` unless the script, at this step and beat, gives pupils what the screen does.
    pub fn code_to_join(&self) -> Option<ShortCode> {
        let Origin::Ours(script) = self.origin else { return None };
        let (scripted, plain) = (Self::scripted(script, self.index, self.beat)?, Handout::default());
        if self.position.kind() != Kind::Words && scripted.link_to_join(&plain) != self.link_to_join(&plain) {
            return None;
        }
        ShortCode::of(Work::Joining(StepKey::new(script.id, &self.step().name(), self.beat)))
    }

    fn scripted(script: &'static Script, index: usize, beat: usize) -> Option<Self> {
        let mut link = Origin::Ours(script).link_to(Self::NAME);
        link.text(param::STEP, &script.steps[index].name()).set(param::BEAT, beat);
        Self::read_link(&Params::parse(&link.finish())).ok()
    }
}

/// The code for a link to a slide of ours. It reads only the link, so that Share need not load the lessons.
pub fn code_of_slide(params: &Params) -> Option<ShortCode> {
    let is_changed = params.has(set::param::SET) || params.has(param::PLAYED);
    if params.text(Params::SHOW) != Ok(Some(Lesson::NAME)) || is_changed {
        return None;
    }
    let lesson = params.text(script::param::LESSON).ok()?.unwrap_or(USUAL_LESSON);
    let beat = params.number(param::BEAT, 0..=usize::MAX).ok()?.unwrap_or(0);
    ShortCode::of(Work::Slide(StepKey::new(lesson, params.text(param::STEP).ok()??, beat)))
}

/// The link that a step's code opens. Returns `None` if no lesson has that step.
pub fn link_of_step(work: Work) -> Option<String> {
    let (Work::Slide(key) | Work::Joining(key)) = work else { return None };
    let lesson = LESSONS.iter().find_map(|script| {
        let index =
            script.steps.iter().position(|step| StepKey::new(script.id, &step.name(), key.beat) == key)?;
        Lesson::scripted(script, index, key.beat)
    })?;
    Some(if work == Work::Slide(key) {
        lesson.link_to_share()
    } else {
        lesson.link_to_join(&Handout::default())
    })
}
