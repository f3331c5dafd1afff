//! The copies of a set that pupils are given, on a screen or on paper.

use std::ops::Deref;

use super::{Item, Set, Source};
use crate::{
    exhibit::{Exhibit, Kind},
    material::script::{Step, is_answered_by_play},
    questions::Question,
};

/// A set without the teacher's notes and right answers. Only this module can make one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilsSet {
    set: Set,
    /// From 1. It keeps the marks of one class apart from another's, and chooses no questions.
    pub class: u8,
}

impl Deref for PupilsSet {
    type Target = Set;

    fn deref(&self) -> &Set {
        &self.set
    }
}

impl Set {
    pub fn for_pupils(&self) -> PupilsSet {
        let mut set = self.clone();
        for item in &mut set.items {
            (item.notes, item.right) = (String::new(), None);
        }
        PupilsSet { set, class: 1 }
    }

    pub(crate) fn without_notes(mut self) -> Self {
        self.items.iter_mut().for_each(|item| item.notes.clear());
        self
    }

    /// What goes on a worksheet and its key: the questions and the positions, without the notes.
    pub fn for_paper(&self) -> Self {
        self.handed_out(|_| true)
    }

    pub fn for_homework(&self) -> PupilsSet {
        let mut set = self.handed_out(|item| item.is_copy);
        // Homework shows no titles.
        set.items.iter_mut().for_each(|item| item.title.clear());
        set.for_pupils().only_questions()
    }

    fn handed_out(&self, asks_all: fn(&Item) -> bool) -> Self {
        let mut items = Vec::new();
        for item in &self.items {
            let Some(step) = item.source.our_step() else {
                items.extend(item.is_printed().then(|| Item { notes: String::new(), ..item.clone() }));
                continue;
            };
            for (nth, (beat, question)) in questions_of(step, asks_all(item)).into_iter().enumerate() {
                let words = item.words_at(if nth == 0 { 0 } else { beat }).to_owned();
                let asked = Item { title: item.title.clone(), words, ..Item::new(Source::Ask(question)) };
                // Our lessons may stay on one question for several steps.
                if !items.iter().any(|known| known.source == asked.source && known.words == asked.words) {
                    items.push(asked);
                }
            }
        }
        Self { title: self.title.clone(), items }
    }
}

/// A step's different questions, each with its beat. Version 1 had only the first that was answered on the position.
fn questions_of(step: &Step, all: bool) -> Vec<(usize, Question)> {
    let mut found = Vec::new();
    for beat in 0..=step.reveals.len() {
        let question = match step.position(beat) {
            Exhibit::Question(lone) => Some(lone.attempt.question),
            position => {
                step.question(beat).filter(|asked| all || is_answered_by_play(asked.topic(), &position))
            }
        };
        let is_new = |new: &Question| found.iter().all(|(_, known)| all && known != new);
        found.extend(question.filter(is_new).map(|question| (beat, question)));
    }
    found.retain(|(_, question)| question.can_be_handed_out());
    found
}

impl Item {
    /// A slide of words is printed only if it asks a question, and the two-player trick only with a task.
    fn is_printed(&self) -> bool {
        match &self.source {
            Source::Words => !self.lettered().is_empty(),
            Source::Show(_) if self.source.shows(Kind::Trick) => !self.words.trim().is_empty(),
            _ => true,
        }
    }
}

impl PupilsSet {
    pub(crate) fn only_questions(mut self) -> Self {
        self.set.items.retain(|item| matches!(item.source, Source::Ask(_)));
        self
    }

    pub(crate) fn for_class(&self, class: u8) -> Self {
        Self { class, ..self.clone() }
    }

    /// Its own questions, each with the teacher's words.
    pub fn asked(&self) -> impl Iterator<Item = (Question, &str)> {
        self.items.iter().filter_map(|item| match item.source {
            Source::Ask(question) => Some((question, item.words.as_str())),
            Source::Show(_) | Source::Step(..) | Source::Words => None,
        })
    }
}
