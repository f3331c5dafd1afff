//! Where a lesson's steps come from: one of our scripts, or a teacher's own set.

use std::rc::Rc;

use crate::{
    material::{
        script::{self, LESSONS, PartQuestion, Route, Script, Start, Step, read_script},
        set::{self, Item, Set, Source},
    },
    model::link::{Link, LinkError, Params, Problem, SetError},
    questions::Topic,
    teachable::{Cue, Show},
};

/// The time that a teacher's own step is planned to take.
const MINUTES: u8 = 3;

#[derive(Clone, Debug)]
pub enum Origin {
    Ours(&'static Script),
    Own(Rc<Set>),
}

impl Origin {
    pub(super) fn read(params: &Params) -> Result<Self, LinkError> {
        let Some(set) = Set::named_in(params)? else { return read_script(params).map(Self::Ours) };
        let opens = if set.items.is_empty() { Err(SetError::NoSteps) } else { set.try_positions() };
        opens
            .map(|()| Self::Own(set.into()))
            .map_err(|error| params.refuse(set::param::SET, Problem::Set(error)))
    }

    /// It never holds the notes or the right answers, since the class can see the address.
    pub(crate) fn link_to(&self, screen: &str) -> Link {
        let mut link = Link::to(screen);
        match self {
            Self::Ours(script) => link.optional(
                script::param::LESSON,
                (script.id != Script::usual().id).then(|| script.id.to_owned()),
            ),
            Self::Own(set) => link.text(set::param::SET, &set.for_pupils().pack()),
        };
        link
    }

    /// The whole set packed, if it has notes.
    pub(super) fn packed_with_notes(&self) -> Option<String> {
        match self {
            Self::Own(set) if set.has_secrets() => Some(set.pack()),
            _ => None,
        }
    }

    /// Swaps the set for `whole`, if that differs from it only in its notes and right answers.
    pub(super) fn use_notes_from(&mut self, whole: Set) {
        if let Self::Own(own) = self
            && own.for_pupils() == whole.for_pupils()
        {
            *own = whole.into();
        }
    }

    /// The steps of a teacher's set are numbered in order.
    pub(super) fn steps(&self) -> Rc<[Step]> {
        let own = |(item, number): (&Item, u32)| {
            let mut step = Step { number: Some(number), route: Route::Short, ..step_of(&item.source) };
            // The teacher's question takes the place of the position's.
            if item.source.our_step().is_none() && !item.lettered().is_empty() {
                step.questions.clear();
            }
            step
        };
        match self {
            Self::Ours(script) => script.steps.as_slice().into(),
            Self::Own(set) => set.items.iter().zip(1..).map(own).collect(),
        }
    }

    /// The teacher's own words for a step.
    pub fn item(&self, index: usize) -> Option<&Item> {
        match self {
            Self::Ours(_) => None,
            Self::Own(set) => set.items.get(index),
        }
    }

    pub fn source(&self, index: usize) -> Source {
        match self {
            Self::Ours(script) => Source::of_step(script, index),
            Self::Own(set) => set.items[index].source.clone(),
        }
    }
}

/// A position shows its working a stage at a time, and asks its question until that gives the answer.
pub fn step_of(source: &Source) -> Step {
    let start = match *source {
        Source::Step(lesson, index) => return LESSONS[lesson].steps[index].clone(),
        Source::Show(ref link) => Start::Link(link.clone()),
        Source::Ask(question) => Start::Question(question),
        Source::Words => Start::default(),
    };
    let mut step = Step {
        id: String::new(),
        number: None,
        route: Route::Short,
        role: None,
        minutes: MINUTES,
        start,
        set_up: Vec::new(),
        reveals: Vec::new(),
        questions: Vec::new(),
    };
    let Ok(mut position) = step.try_position(0) else { return step };
    let mut topic = position.main_question().map(|question| question.topic());
    for &stage in position.still_hidden() {
        let before = position.clone();
        if position.give_cue(Cue::Show(stage)).is_none() || position.looks_like(&before) {
            continue;
        }
        step.reveals.push(Cue::Show(stage));
        step.questions.extend(topic.map(|_| PartQuestion { part: step.reveals.len(), topic, wrong: 0 }));
        topic.take_if(|topic| {
            matches!((topic, stage), (Topic::Checksum, Show::Checksum) | (Topic::Verdict, Show::Sum))
        });
    }
    step
}
