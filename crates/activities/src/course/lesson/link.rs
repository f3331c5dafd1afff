use super::{LESSONS, Length, Lesson, Script, script::SEED};
use crate::kit::{
    Activity, AnyActivity,
    link::{Link, LinkError, Params, Problem},
};

pub(super) fn read_script(params: &Params) -> Result<&'static Script, LinkError> {
    let ids: Vec<&str> = LESSONS.iter().map(|script| script.id).collect();
    Ok(params.one_of("lesson", &ids)?.map_or(Script::usual(), |index| &LESSONS[index]))
}

pub(super) fn link_to(screen: &str, script: &Script) -> Link {
    let mut link = Link::to(screen);
    link.optional("lesson", Some(script.id).filter(|&id| id != Script::usual().id));
    link
}

impl<P: AnyActivity> Lesson<P> {
    /// The link to the start of a step.
    pub fn link_to_step(script: &Script, index: usize) -> String {
        link_to(Self::NAME, script).text("step", &script.steps[index].name()).finish()
    }

    pub(super) fn read_link(params: &Params) -> Result<Self, LinkError> {
        let script = read_script(params)?;
        let numbered = script.steps.iter().filter(|step| step.number.is_some()).count() as u32;
        let unknown = match numbered {
            0 => Problem::NotOneOf(script.steps.iter().map(|step| step.id).collect()),
            _ => Problem::NotBetween(1, numbered),
        };
        let index = params.read("step", |name| script.find_step(name).ok_or(unknown))?.unwrap_or(0);
        let step = &script.steps[index];
        let beat = params.number("beat", 0, step.reveals.len() as u32)?.unwrap_or(0) as usize;
        let mut position: P = step.position(beat);
        if params.switch("played")? {
            position = position.open_alike(params, SEED)?;
            step.set_up(&mut position);
        }
        let mut lesson = Self {
            script,
            index,
            beat,
            position,
            length: params.choice("route")?.unwrap_or(Length::Full),
            notes: params.switch("notes")?,
            left: Vec::new(),
            before_reset: Vec::new(),
        };
        lesson.follow_the_position();
        Ok(lesson)
    }

    /// `position` is the link of a position that has left the script.
    pub(super) fn write_link(&self, beat: usize, notes: bool, position: Option<String>) -> String {
        let own = link_to(Self::NAME, self.script)
            .text("step", &self.step().name())
            .optional("beat", Some(beat).filter(|&beat| beat > 0))
            .unusual("route", self.length, Length::Full)
            .switch("notes", notes)
            .switch("played", position.is_some())
            .finish();
        match position.as_ref().and_then(|link| link.split_once('&')) {
            Some((_, parameters)) => format!("{own}&{parameters}"),
            None => own,
        }
    }
}
