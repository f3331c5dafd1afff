//! The teacher marks a heap of result codes.

use std::mem::discriminant;

use super::result_code::{Found, Script, Unreadable, find_codes};
use crate::{
    dice::Dice,
    link::{Link, LinkError, Params},
    page::Screen,
    questions::{Mistake, Topic, mark, paper::Paper},
};

pub const MOST_CODES: usize = 1000;
pub const LONGEST_HEAP: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paste(String),
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HeapError {
    NoCodes,
    TooLong,
    TooMany(usize),
}

/// What is odd about one code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unreadable(Unreadable),
    Duplicate,
    OtherAssignment,
    /// Two pupils with one name, or a second try. It is marked all the same.
    SameName,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    /// Right answers, in the order of [`Report::topics`].
    pub right: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub paper: Option<Paper>,
    /// Each topic that was asked, and how many times.
    pub topics: Vec<(Topic, usize)>,
    pub pupils: Vec<Pupil>,
    /// One of each kind, with how often it was made. Commonest first.
    pub mistakes: Vec<(Mistake, usize)>,
    pub troubles: Vec<(Found, Trouble)>,
}

impl Report {
    /// With no `paper` given, the one that most codes answer is marked.
    pub fn new(heap: &str, paper: Option<Paper>) -> Result<Self, HeapError> {
        if heap.chars().nth(LONGEST_HEAP).is_some() {
            return Err(HeapError::TooLong);
        }
        let found = find_codes(heap);
        match found.len() {
            0 => return Err(HeapError::NoCodes),
            count if count > MOST_CODES => return Err(HeapError::TooMany(count)),
            _ => {}
        }
        let papers: Vec<Paper> =
            found.iter().filter_map(|code| Some(code.script.as_ref().ok()?.paper)).collect();
        let paper = paper.or_else(|| {
            papers
                .iter()
                .copied()
                .rev()
                .max_by_key(|paper| papers.iter().filter(|&other| other == paper).count())
        });
        let topics = paper.map(|paper| tally(paper.plan(), PartialEq::eq)).unwrap_or_default();
        let mut report =
            Self { paper, topics, pupils: Vec::new(), mistakes: Vec::new(), troubles: Vec::new() };
        let (mut marked, mut mistakes): (Vec<&Script>, _) = (Vec::new(), Vec::new());
        for code in &found {
            let trouble = match &code.script {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(script) if Some(script.paper) != paper => Some(Trouble::OtherAssignment),
                Ok(script) if marked.contains(&script) => Some(Trouble::Duplicate),
                Ok(script) => {
                    let seen = marked.iter().any(|other| other.is_by(&script.name, script.paper));
                    report.mark(script, &mut mistakes);
                    marked.push(script);
                    seen.then_some(Trouble::SameName)
                }
            };
            report.troubles.extend(trouble.map(|trouble| (code.clone(), trouble)));
        }
        for entry in tally(mistakes, |one, other| discriminant(one) == discriminant(other)) {
            let place = report.mistakes.partition_point(|other| other.1 >= entry.1);
            report.mistakes.insert(place, entry);
        }
        Ok(report)
    }

    fn mark(&mut self, script: &Script, mistakes: &mut Vec<Mistake>) {
        let mut right = vec![0; self.topics.len()];
        for (question, &answer) in script.paper.questions(&script.name).iter().zip(&script.answers) {
            match (
                mark(question, answer),
                self.topics.iter().position(|(topic, _)| *topic == question.topic()),
            ) {
                (Ok(()), Some(column)) => right[column] += 1,
                (Err(Mistake::Column(_) | Mistake::TooLarge | Mistake::Unexplained), _) | (Ok(()), None) => {}
                (Err(mistake), _) => mistakes.push(mistake),
            }
        }
        let name = script.name.to_ascii_lowercase();
        let place = self.pupils.partition_point(|other| other.name.to_ascii_lowercase() <= name);
        self.pupils.insert(place, Pupil { name: script.name.clone(), right });
    }
}

/// Each distinct item, in the order first met, with its count.
fn tally<T>(items: Vec<T>, same: fn(&T, &T) -> bool) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| same(counted, &item)) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub paper: Option<Paper>,
    /// It holds names, so it is kept with the tab and never in the link.
    pub heap: String,
    pub report: Option<Report>,
    pub refusal: Option<HeapError>,
}

impl Marking {
    pub fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let paper = params.has("seed").then(|| Paper::read(params, &mut dice)).transpose()?;
        Ok(Self {
            paper,
            heap: params.saved().to_owned(),
            report: Report::new(params.saved(), paper).ok(),
            refusal: None,
        })
    }

    pub fn link(&self) -> String {
        Link::written(Screen::Marking, |link| self.paper.iter().for_each(|paper| paper.write(link)))
    }

    pub fn reduce(&mut self, action: Action) {
        match action {
            Action::Paste(heap) => (self.heap, self.refusal, self.report) = (heap, None, None),
            Action::Mark => {
                let marked = Report::new(&self.heap, self.paper);
                self.refusal = marked.as_ref().err().copied();
                self.report = marked.ok();
            }
        }
    }
}
