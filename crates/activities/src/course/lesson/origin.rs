//! Where a lesson's steps come from: one of our scripts, or a teacher's own set.

use std::rc::Rc;

use super::{LESSONS, Route, Script, Step, link::read_script, script::is_same};
use crate::{
    course::{
        questions::asked::Asked,
        set::{Item, Set, Source},
    },
    kit::{
        AnyActivity,
        link::{Link, LinkError, Params, Problem, SetError},
    },
};

/// The time that a teacher's own step is planned to take.
const MINUTES: u8 = 3;

#[derive(Clone, Debug)]
pub enum Origin {
    Ours(&'static Script),
    Own(Rc<Set>),
}

impl Origin {
    pub(super) fn read<P: AnyActivity>(params: &Params) -> Result<Self, LinkError> {
        let Some(set) = Set::named_in(params)? else { return read_script(params).map(Self::Ours) };
        let opens = if set.items.is_empty() { Err(SetError::NoSteps) } else { set.try_positions::<P>() };
        opens.map(|()| Self::Own(set.into())).map_err(|error| params.refuse("set", Problem::Set(error)))
    }

    /// It never holds the notes, since the class can see the address.
    pub(super) fn link_to(&self, screen: &str) -> Link {
        let mut link = Link::to(screen);
        match self {
            Self::Ours(script) => {
                link.optional("lesson", Some(script.id).filter(|&id| id != Script::usual().id))
            }
            Self::Own(set) => link.text("set", &set.for_pupils().pack()),
        };
        link
    }

    /// The whole set packed, if it has notes for the tab to keep.
    pub(super) fn write_notes(&self) -> Option<String> {
        match self {
            Self::Own(set) if set.has_notes() => Some(set.pack()),
            _ => None,
        }
    }

    /// Takes back what `write_notes` gave, unless the link has brought notes of its own.
    pub(super) fn recall_notes(&mut self, packed: &str) {
        if let (Self::Own(set), Ok(whole)) = (self, Set::unpack(packed))
            && !set.has_notes()
            && set.for_pupils() == whole.for_pupils()
        {
            *set = whole.into();
        }
    }

    /// A set's steps are known by their places.
    pub(super) fn steps<P: AnyActivity>(&self) -> Rc<[Step]> {
        let own = |(item, number): (&Item, u32)| Step {
            number: Some(number),
            route: Route::Short,
            ..step_of::<P>(&item.source)
        };
        match self {
            Self::Ours(script) => script.steps.into(),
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
pub fn step_of<P: AnyActivity>(source: &Source) -> Step {
    let link = match *source {
        Source::Step(lesson, index) => return LESSONS[lesson].steps[index].clone(),
        Source::Show(ref link) => link.clone(),
        Source::Ask(question) => Asked::link_to(&question),
    };
    let step = Step {
        id: "",
        number: None,
        route: Route::Short,
        minutes: MINUTES,
        link: link.into(),
        set_up: &[],
        reveals: &["show all"],
        questions: &[],
    };
    match (step.try_position::<P>(0), step.try_position::<P>(1)) {
        (Ok(before), Ok(after)) if !is_same(&before, &after) => step,
        _ => Step { reveals: &[], ..step },
    }
}
