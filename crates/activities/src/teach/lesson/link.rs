//! A lesson's link: its step, and the position if the class has changed it.

use std::rc::Rc;

use super::{Counts, Given, Length, Lesson, Letters, Origin, Pairing};
use crate::{
    exhibit::Exhibit,
    material::{
        script::{SEED, Script, find_step},
        set::{self, Set},
    },
    model::{
        Activity,
        link::{Link, LinkError, Params, Problem, parameters},
        piles::{read_move, write_move},
    },
    questions::{pack, unpack},
};

parameters! {
    STEP: String = "step",
    BEAT: usize = "beat",
    ROUTE: Length = "route",
    NOTES: bool = "notes",
    SET_UP: bool = "set-up",
    CHOICES: Letters = "choices",
    ANSWER: String = "answer",
    PLAYED: bool = "played",
    PAIR: u32 = "pair",
    CLOCK: u32 = "clock",
    PRESENTER: bool = "presenter",
    FROM_MARKS: bool = "from-marks",
}

const PLAYED: &str = "played";

/// A square's number, a move such as "A2", or "played".
fn read_given(text: &str) -> Option<Given> {
    let packed = || read_move(text).filter(|chosen| unpack(chosen.take).pile == 0).map(pack);
    if text == PLAYED { Some(Given::Played) } else { text.parse().ok().or_else(packed).map(Given::Tried) }
}

fn write_given(given: Given, is_move: bool) -> String {
    match given {
        Given::Played => PLAYED.into(),
        Given::Tried(answer) if is_move => write_move(unpack(answer)),
        Given::Tried(answer) => answer.to_string(),
    }
}

impl Lesson {
    /// The link to the start of a step.
    pub fn link_to_step(script: &'static Script, index: usize) -> String {
        Origin::Ours(script).link_to(Self::NAME).text(param::STEP, &script.steps[index].name()).finish()
    }

    /// The link by which a teacher presents from a step. The letters are on, so that a clicker alone reaches them.
    pub fn link_to_present(script: &'static Script, index: usize) -> String {
        let (mut link, length) = (Origin::Ours(script).link_to(Self::NAME), Length::offered_for(script));
        link.text(param::STEP, &script.steps[index].name()).unusual(param::ROUTE, length, Length::Full);
        link.set(param::CHOICES, Letters::On).finish()
    }

    /// The link by which marking puts `set` to the class.
    pub(crate) fn link_from_marks(set: &Set) -> String {
        Link::written(Self::NAME, |link| {
            link.text(set::param::SET, &set.pack())
                .set(param::CHOICES, Letters::On)
                .switch(param::FROM_MARKS, true);
        })
    }

    pub(super) fn read_link(params: &Params) -> Result<Self, LinkError> {
        let origin = Origin::read(params)?;
        let steps = origin.steps();
        let numbered = steps.iter().filter(|step| step.number.is_some()).count() as u32;
        let unknown = match (numbered, &origin) {
            (0, Origin::Ours(script)) => {
                Problem::NotOneOf(script.steps.iter().map(|step| step.id.as_str()).collect())
            }
            _ => Problem::NotBetween(1, numbered),
        };
        let index = params.read(param::STEP, |name| find_step(&steps, name).ok_or(unknown))?.unwrap_or(0);
        let step = &steps[index];
        let beat = params.number(param::BEAT, 0..=step.reveals.len())?.unwrap_or(0);
        let mut position = step.position(beat);
        if params.switch(param::PLAYED)? {
            position = Exhibit::open_as(position.kind(), params, SEED)?;
            step.repeat_view_cues(&mut position, beat);
        }
        // The exhibit can have an `answer` parameter of its own.
        let is_the_exhibits_answer =
            params.switch(param::PLAYED)? && position.activity().link().contains("&answer=");
        let given = |text: &str| read_given(text).ok_or(Problem::Contradiction);
        let mut lesson = Self {
            needs_notes: matches!(&origin, Origin::Own(set) if !set.has_secrets()),
            saved_as: None,
            origin,
            steps: Rc::clone(&steps),
            pairing: Pairing::read(params)?,
            index,
            beat,
            position,
            length: params.choice(param::ROUTE)?.unwrap_or(Length::Full),
            notes: params.switch(param::NOTES)?,
            is_from_marks: params.switch(param::FROM_MARKS)?,
            is_setting_up: params.switch(param::SET_UP)?,
            letters: params.choice(param::CHOICES)?.unwrap_or(Letters::Off),
            counts: Counts::default(),
            countdown: None,
            given: if is_the_exhibits_answer { None } else { params.read(param::ANSWER, given)? },
            left: Vec::new(),
            before_reset: Vec::new(),
        };
        lesson.sync_beat_with_trick();
        lesson.is_setting_up &= lesson.asks();
        if lesson.choices().is_empty() {
            lesson.unmark();
        }
        if lesson.given.is_some() && lesson.reply().is_none() {
            return Err(params.refuse(param::ANSWER, Problem::Contradiction));
        }
        Ok(lesson)
    }

    pub(super) fn write_link(&self) -> String {
        let is_move = self.reply().map(|reply| reply.question.position().is_some());
        let mut link = self.link_to_beat(self.beat);
        if let Some(pairing) = self.pairing {
            pairing.write(&mut link);
        }
        link.unusual(param::CHOICES, self.letters, Letters::Off)
            .switch(param::FROM_MARKS, self.is_from_marks);
        link.switch(param::NOTES, self.notes).switch(param::SET_UP, self.is_setting_up).optional(
            param::ANSWER,
            self.given.zip(is_move).map(|(given, is_move)| write_given(given, is_move)),
        );
        with_position(link, self.is_played().then(|| self.position.activity().link()))
    }

    /// Without the notes or the answer. A position that its link cannot give is shared as the start of its
    /// step.
    pub(super) fn write_link_to_share(&self) -> String {
        let has_secrets = matches!(&self.position, Exhibit::Trick(trick) if trick.has_secrets());
        let (beat, position) = match (self.is_played(), has_secrets) {
            (false, _) => (self.beat, None),
            (true, false) => (self.beat, Some(self.position.activity().link_to_share())),
            (true, true) => (0, None),
        };
        with_position(self.link_to_beat(beat), position)
    }

    fn link_to_beat(&self, beat: usize) -> Link {
        let mut link = self.origin.link_to(Self::NAME);
        link.text(param::STEP, &self.step().name())
            .optional(param::BEAT, Some(beat).filter(|&beat| beat > 0))
            .unusual(param::ROUTE, self.length, Length::Full);
        link
    }
}

/// `position` is the link of a position that differs from the script's.
fn with_position(mut link: Link, position: Option<String>) -> String {
    let own = link.switch(param::PLAYED, position.is_some()).finish();
    match position.as_ref().and_then(|link| link.split_once('&')) {
        Some((_, parameters)) => format!("{own}&{parameters}"),
        None => own,
    }
}
