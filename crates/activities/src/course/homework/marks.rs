//! The marks for one paper: every pupil against every question.

use std::mem::discriminant;

use super::result_code::Submission;
use crate::{
    course::{
        any_paper::AnyPaper,
        practice::Practice,
        questions::{Answer, Level, Mistake, Question, Topic, mark},
    },
    kit::{Activity, link::Link},
};

/// One pupil at one question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marked {
    pub question: Question,
    /// `None` if they did not get that far.
    pub answer: Option<Answer>,
}

impl Marked {
    pub fn result(&self) -> Option<Result<(), Mistake>> {
        self.answer.map(|answer| mark(&self.question, answer))
    }

    fn named_mistake(&self) -> Option<Mistake> {
        self.result()?.err().filter(|mistake| mistake.is_named())
    }

    fn shows(&self, kind: Mistake) -> bool {
        self.named_mistake().is_some_and(|mistake| is_alike(&mistake, &kind))
    }
}

fn is_alike(one: &Mistake, other: &Mistake) -> bool {
    discriminant(one) == discriminant(other)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    /// Right answers, in the order of [`Marks::topics`].
    pub right: Vec<usize>,
    pub work: Vec<Marked>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub paper: AnyPaper,
    /// Each topic that was asked, and how many times.
    pub topics: Vec<(Topic, usize)>,
    /// A row for each code, as pasted. The app sorts them, since that depends on the reader's language.
    pub pupils: Vec<Pupil>,
    /// One of each kind, with how often it was made. Commonest first.
    pub mistakes: Vec<(Mistake, usize)>,
}

impl Marks {
    pub(super) fn new(paper: AnyPaper, submissions: &[&Submission]) -> Self {
        let (id, topics) = (paper.id(), tally(paper.plan(), PartialEq::eq));
        let pupil = |submission: &&Submission| {
            let marked =
                |(index, question)| Marked { question, answer: submission.answers.get(index).copied() };
            let work: Vec<Marked> =
                submission.questions(&paper).into_iter().enumerate().map(marked).collect();
            let right_in = |&(topic, _): &(Topic, usize)| {
                work.iter()
                    .filter(|marked| marked.question.topic() == topic && marked.result() == Some(Ok(())))
                    .count()
            };
            Pupil { name: submission.name.clone(), right: topics.iter().map(right_in).collect(), work }
        };
        let pupils: Vec<Pupil> =
            submissions.iter().filter(|submission| submission.paper == id).map(pupil).collect();
        let mistakes =
            pupils.iter().flat_map(|pupil| &pupil.work).filter_map(Marked::named_mistake).collect();
        Self { paper, topics, mistakes: commonest_first(tally(mistakes, is_alike)), pupils }
    }

    pub fn who_made(&self, kind: Mistake) -> impl Iterator<Item = &Pupil> {
        self.pupils.iter().filter(move |pupil| pupil.work.iter().any(|marked| marked.shows(kind)))
    }

    /// The topic in which a mistake was made most often, and the link to practise it.
    pub fn practice_for(&self, kind: Mistake) -> Option<(Topic, String)> {
        let made_in = self.pupils.iter().flat_map(|pupil| &pupil.work).filter(|marked| marked.shows(kind));
        let &(topic, _) =
            commonest_first(tally(made_in.map(|marked| marked.question.topic()).collect(), PartialEq::eq))
                .first()?;
        // Only from level 2 does practice have both of Nim's rules.
        let needs_both = matches!(kind, Mistake::OtherRule);
        let level =
            self.paper.seeded().map_or(if needs_both { Level::Two } else { Level::One }, |paper| paper.level);
        Some((topic, Link::to(Practice::NAME).choice("topic", topic).choice("level", level).finish()))
    }
}

pub(super) fn commonest_first<T>(counts: Vec<(T, usize)>) -> Vec<(T, usize)> {
    // Inserting spares the download a sorting routine.
    let mut sorted: Vec<(T, usize)> = Vec::new();
    for entry in counts {
        sorted.insert(sorted.partition_point(|other| other.1 >= entry.1), entry);
    }
    sorted
}

/// Each distinct item, in the order first met, with its count.
pub(super) fn tally<T>(items: Vec<T>, same: fn(&T, &T) -> bool) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| same(counted, &item)) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}
