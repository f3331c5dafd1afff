//! Where a lesson's steps come from: one of our scripts, or a teacher's own set.

use std::rc::Rc;

use crate::{
    material::{
        script::{self, LESSONS, PartQuestion, Route, Script, Start, Step, read_script},
        set::{self, Item, Set, Source},
    },
    model::link::{Link, LinkError, Params, Problem, SetError},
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

    /// It never holds the notes, since the class can see the address.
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
            Self::Own(set) if set.has_notes() => Some(set.pack()),
            _ => None,
        }
    }

    /// Swaps the set for `whole`, if that differs from it only in its notes.
    pub(super) fn use_notes_from(&mut self, whole: Set) {
        if let Self::Own(own) = self
            && own.for_pupils() == whole.for_pupils()
        {
            *own = whole.into();
        }
    }

    /// The steps of a teacher's set are numbered in order.
    pub(super) fn steps(&self) -> Rc<[Step]> {
        let own = |(item, number): (&Item, u32)| Step {
            number: Some(number),
            route: Route::Short,
            ..step_of(&item.source)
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

/// A position or a question has one reveal, unless it shows all of its working already.
pub fn step_of(source: &Source) -> Step {
    let start = match *source {
        Source::Step(lesson, index) => return LESSONS[lesson].steps[index].clone(),
        Source::Show(ref link) => Start::Link(link.clone()),
        Source::Ask(question) => Start::Question(question),
    };
    let topic = if let Start::Question(question) = &start { Some(question.topic()) } else { None };
    let step = Step {
        id: String::new(),
        number: None,
        route: Route::Short,
        role: None,
        minutes: MINUTES,
        start,
        set_up: Vec::new(),
        reveals: vec![Cue::Show(Show::All)],
        questions: topic.map(|_| PartQuestion { part: 1, topic, wrong: 0 }).into_iter().collect(),
    };
    match (step.try_position(0), step.try_position(1)) {
        (Ok(before), Ok(after)) if !before.looks_like(&after) => step,
        _ => Step { reveals: Vec::new(), ..step },
    }
}
