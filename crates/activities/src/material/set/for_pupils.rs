//! The copy of a set that pupils are given. It has no place for the teacher's notes.

use super::{Item, Set, Source};
use crate::questions::Question;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilsItem {
    pub source: Source,
    pub words: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilsSet {
    pub title: String,
    pub items: Vec<PupilsItem>,
}

impl Set {
    /// Every step, without its notes.
    pub fn for_pupils(&self) -> PupilsSet {
        let copy = |item: &Item| PupilsItem { source: item.source.clone(), words: item.words.clone() };
        PupilsSet { title: self.title.clone(), items: self.items.iter().map(copy).collect() }
    }

    /// What goes on a worksheet: the questions, and each position that the teacher has given words.
    pub fn for_paper(&self) -> PupilsSet {
        let printed = |item: &Item| {
            let is_task = matches!(item.source, Source::Show(_)) && !item.words.trim().is_empty();
            let source = item.source.question().map(Source::Ask).or(is_task.then(|| item.source.clone()))?;
            Some(PupilsItem { source, words: item.words.clone() })
        };
        let mut items = Vec::new();
        for item in &self.items {
            // Our lessons may stay on one question for several steps.
            let is_new = |next: &PupilsItem| item.source.our_step().is_none() || !items.contains(next);
            items.extend(printed(item).filter(is_new));
        }
        PupilsSet { title: self.title.clone(), items }
    }

    pub fn for_homework(&self) -> PupilsSet {
        self.for_paper().only_questions()
    }
}

impl PupilsSet {
    pub(crate) fn only_questions(mut self) -> Self {
        self.items.retain(|item| matches!(item.source, Source::Ask(_)));
        self
    }

    /// Its own questions, each with the teacher's words.
    pub fn asked(&self) -> impl Iterator<Item = (Question, &str)> {
        self.items.iter().filter_map(|item| match item.source {
            Source::Ask(question) => Some((question, item.words.as_str())),
            Source::Show(_) | Source::Step(..) => None,
        })
    }

    pub fn pack(&self) -> String {
        self.to_set().pack()
    }

    pub fn link_to(&self, screen: &str) -> String {
        self.to_set().link_to(screen)
    }

    fn to_set(&self) -> Set {
        let item = |item: &PupilsItem| Item { words: item.words.clone(), ..Item::new(item.source.clone()) };
        Set { title: self.title.clone(), items: self.items.iter().map(item).collect() }
    }
}
