use super::{
    Given, LESSONS, Length, Lesson, Origin, Pairing, Script,
    script::{SEED, find_step},
};
use crate::{
    course::questions::{pack, unpack},
    kit::{
        Activity, AnyActivity,
        link::{Link, LinkError, Params, Problem},
    },
    nim::{read_move, write_move},
};

const PLAYED: &str = "played";

/// A square's number, a move such as "A2", or "played".
pub(super) fn read_given(text: &str) -> Option<Given> {
    let packed = || read_move(text).filter(|chosen| unpack(chosen.take).pile == 0).map(pack);
    if text == PLAYED { Some(Given::Played) } else { text.parse().ok().or_else(packed).map(Given::Tried) }
}

pub(super) fn write_given(given: Given, is_move: bool) -> String {
    match given {
        Given::Played => PLAYED.into(),
        Given::Tried(answer) if is_move => write_move(unpack(answer)),
        Given::Tried(answer) => answer.to_string(),
    }
}

pub(crate) fn read_script(params: &Params) -> Result<&'static Script, LinkError> {
    let ids: Vec<&str> = LESSONS.iter().map(|script| script.id).collect();
    Ok(params.one_of("lesson", &ids)?.map_or(Script::usual(), |index| &LESSONS[index]))
}

impl<P: AnyActivity> Lesson<P> {
    /// The link to the start of a step.
    pub fn link_to_step(script: &'static Script, index: usize) -> String {
        Origin::Ours(script).link_to(Self::NAME).text("step", &script.steps[index].name()).finish()
    }

    pub(super) fn read_link(params: &Params) -> Result<Self, LinkError> {
        let origin = Origin::read::<P>(params)?;
        let steps = origin.steps::<P>();
        let numbered = steps.iter().filter(|step| step.number.is_some()).count() as u32;
        let unknown = match numbered {
            0 => Problem::NotOneOf(steps.iter().map(|step| step.id).collect()),
            _ => Problem::NotBetween(1, numbered),
        };
        let index = params.read("step", |name| find_step(&steps, name).ok_or(unknown))?.unwrap_or(0);
        let step = &steps[index].clone();
        let beat = params.number("beat", 0, step.reveals.len() as u32)?.unwrap_or(0) as usize;
        let mut position: P = step.position(beat);
        if params.switch("played")? {
            position = position.open_alike(params, SEED)?;
            step.dress(&mut position, beat);
        }
        // A played puzzle can have an `answer` of its own.
        let is_the_puzzles = params.switch("played")? && position.link().contains("&answer=");
        let given = |text: &str| read_given(text).ok_or(Problem::Contradiction);
        let mut lesson = Self {
            origin,
            steps,
            pairing: Pairing::read(params)?,
            index,
            beat,
            position,
            length: params.choice("route")?.unwrap_or(Length::Full),
            notes: params.switch("notes")?,
            is_setting_up: params.switch("set-up")? && step.topic(beat).is_some(),
            given: if is_the_puzzles { None } else { params.read("answer", given)? },
            left: Vec::new(),
            before_reset: Vec::new(),
        };
        lesson.follow_the_position();
        if lesson.given.is_some() && lesson.reply().is_none() {
            return Err(params.refuse("answer", Problem::Contradiction));
        }
        Ok(lesson)
    }

    pub(super) fn write_link(&self) -> String {
        let is_move = self.reply().map(|reply| reply.question.position().is_some());
        let mut link = self.link_to_beat(self.beat);
        if let Some(pairing) = self.pairing {
            pairing.write(&mut link);
        }
        link.switch("notes", self.notes)
            .switch("set-up", self.is_setting_up)
            .optional("answer", self.given.zip(is_move).map(|(given, is_move)| write_given(given, is_move)));
        with_position(link, self.is_played().then(|| self.position.link()))
    }

    /// Without the notes or the answer. A position that its link cannot give is shared as the start of its step.
    pub(super) fn write_link_to_share(&self) -> String {
        let (beat, position) = match (self.is_played(), self.position.secrets()) {
            (false, _) => (self.beat, None),
            (true, None) => (self.beat, Some(self.position.link_to_share())),
            (true, Some(_)) => (0, None),
        };
        with_position(self.link_to_beat(beat), position)
    }

    fn link_to_beat(&self, beat: usize) -> Link {
        let mut link = self.origin.link_to(Self::NAME);
        link.text("step", &self.step().name()).optional("beat", Some(beat).filter(|&beat| beat > 0)).unusual(
            "route",
            self.length,
            Length::Full,
        );
        link
    }
}

/// `position` is the link of a position that has left the script.
fn with_position(mut link: Link, position: Option<String>) -> String {
    let own = link.switch("played", position.is_some()).finish();
    match position.as_ref().and_then(|link| link.split_once('&')) {
        Some((_, parameters)) => format!("{own}&{parameters}"),
        None => own,
    }
}
