//! The marks for one paper: every pupil against every question.

use std::{cmp::Reverse, mem::discriminant};

use crate::{
    learn::{practice::Practice, result_code::Submission},
    material::any_paper::AnyPaper,
    questions::{Answer, Level, Mistake, Question, Topic, fitting_mistakes, mark},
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

    /// Every usual mistake that gives their answer.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.answer.map(|answer| fitting_mistakes(&self.question, answer)).unwrap_or_default()
    }
}

/// Wrong answers that belong together.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// Every usual mistake that fits them. There may be none, if the answer is shared.
    pub fitting: Vec<Mistake>,
    /// Where all pupils had the same questions: the question's index, and the answer that they gave.
    pub shared: Option<(usize, Marked)>,
    /// A pupil's row and the question's topic, for each time that it was made.
    pub made: Vec<(usize, Topic)>,
}

fn common_mistakes(pupils: &[Pupil], have_same_questions: bool) -> Vec<CommonMistake> {
    let mut common: Vec<CommonMistake> = Vec::new();
    for (row, pupil) in pupils.iter().enumerate() {
        for (index, &marked) in
            pupil.work.iter().enumerate().filter(|(_, marked)| matches!(marked.result(), Some(Err(_))))
        {
            let (fitting, shared) = (marked.mistakes(), have_same_questions.then_some((index, marked)));
            let is_alike = |other: &&mut CommonMistake| {
                other.shared == shared
                    && other.fitting.iter().map(discriminant).eq(fitting.iter().map(discriminant))
            };
            let made = (row, marked.question.topic());
            match common.iter_mut().find(is_alike) {
                Some(alike) => alike.made.push(made),
                None => common.push(CommonMistake { fitting, shared, made: vec![made] }),
            }
        }
    }
    // An answer that fits no usual mistake is listed only if several pupils gave it.
    common.retain(|mistake| !mistake.fitting.is_empty() || have_same_questions && mistake.made.len() > 1);
    common.sort_by_key(|mistake| Reverse(mistake.made.len()));
    common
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
    /// Commonest first.
    pub mistakes: Vec<CommonMistake>,
}

impl Marks {
    pub(super) fn new(paper: AnyPaper, submissions: &[&Submission]) -> Self {
        let (id, topics) = (paper.id(), tally(paper.plan()));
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
        let mistakes = common_mistakes(&pupils, paper.seeded().is_none());
        Self { paper, topics, mistakes, pupils }
    }

    pub fn who_made(&self, mistake: &CommonMistake) -> Vec<&Pupil> {
        mistake.made.chunk_by(|one, next| one.0 == next.0).map(|times| &self.pupils[times[0].0]).collect()
    }

    /// The topic in which a mistake was made most often, and the link to practise it.
    pub fn practice_for(&self, mistake: &CommonMistake) -> Option<(Topic, String)> {
        let topics = mistake.made.iter().map(|&(_, topic)| topic);
        let &(topic, _) = commonest_first(tally(topics)).first()?;
        // Only from level 2 does practice have both of Nim's rules.
        let needs_both = mistake.fitting.contains(&Mistake::OtherRule);
        let level =
            self.paper.seeded().map_or(if needs_both { Level::Two } else { Level::One }, |paper| paper.level);
        Some((topic, Practice::link_to(topic, level)))
    }
}

pub(super) fn commonest_first<T>(mut counts: Vec<(T, usize)>) -> Vec<(T, usize)> {
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

/// Each distinct item, in the order first met, with its count.
pub(super) fn tally<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| *counted == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}
