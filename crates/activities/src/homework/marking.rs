//! The teacher marks a heap of result codes.

use std::mem::discriminant;

use super::{
    finder::{Found, Unreadable, find_codes},
    names,
    result_code::Script,
};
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
    /// Another code holds the same answers, and perhaps more.
    Duplicate,
    /// The questions that were not answered count as wrong.
    Unfinished,
    /// Two pupils with one name, or a second try. It is marked all the same.
    SameName,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    /// Right answers, in the order of [`Marks::topics`].
    pub right: Vec<usize>,
}

/// The marks for one set.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub paper: Paper,
    /// Each topic that was asked, and how many times.
    pub topics: Vec<(Topic, usize)>,
    /// A row for each code, as pasted. The app sorts them, since that depends on the reader's language.
    pub pupils: Vec<Pupil>,
    /// One of each kind, with how often it was made. Commonest first.
    pub mistakes: Vec<(Mistake, usize)>,
}

impl Marks {
    fn new(paper: Paper, scripts: &[&Script]) -> Self {
        let topics = tally(paper.plan(), PartialEq::eq);
        let (mut pupils, mut mistakes) = (Vec::new(), Vec::new());
        for script in scripts.iter().filter(|script| script.paper == paper) {
            let mut right_topics = Vec::new();
            for (question, &answer) in paper.questions(&script.name).iter().zip(&script.answers) {
                match mark(question, answer) {
                    Ok(()) => right_topics.push(question.topic()),
                    Err(mistake) if mistake.is_named() => mistakes.push(mistake),
                    Err(_) => {}
                }
            }
            let right_in =
                |(topic, _): &(Topic, usize)| right_topics.iter().filter(|right| *right == topic).count();
            pupils.push(Pupil { name: script.name.clone(), right: topics.iter().map(right_in).collect() });
        }
        let mistakes =
            commonest_first(tally(mistakes, |one, other| discriminant(one) == discriminant(other)));
        Self { paper, topics, pupils, mistakes }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// Every set that a code answers: the one asked for, and then the largest.
    pub sets: Vec<Marks>,
    /// How many different names were marked.
    pub pupils: usize,
    pub troubles: Vec<(Found, Trouble)>,
}

impl Report {
    pub fn new(heap: &str, asked_for: Option<Paper>) -> Result<Self, HeapError> {
        if heap.chars().nth(LONGEST_HEAP).is_some() {
            return Err(HeapError::TooLong);
        }
        let found = find_codes(heap);
        match found.len() {
            0 => return Err(HeapError::NoCodes),
            count if count > MOST_CODES => return Err(HeapError::TooMany(count)),
            _ => {}
        }
        let readable: Vec<&Script> = found.iter().filter_map(|code| code.script.as_ref().ok()).collect();
        let (mut marked, mut names, mut troubles) = (Vec::new(), Vec::new(), Vec::new());
        for code in &found {
            let trouble = match &code.script {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(script) if is_duplicate(script, &marked, &readable) => Some(Trouble::Duplicate),
                Ok(script) => {
                    let name = (names::folded(&script.name), script.paper);
                    let same_name = names.contains(&name).then_some(Trouble::SameName);
                    marked.push(script);
                    names.push(name);
                    same_name.or((!script.is_finished()).then_some(Trouble::Unfinished))
                }
            };
            troubles.extend(trouble.map(|trouble| (code.clone(), trouble)));
        }
        let mut sets = Vec::new();
        for (paper, _) in
            commonest_first(tally(marked.iter().map(|script| script.paper).collect(), PartialEq::eq))
        {
            sets.insert(if Some(paper) == asked_for { 0 } else { sets.len() }, Marks::new(paper, &marked));
        }
        Ok(Self { sets, pupils: tally(names, |one, other| one.0 == other.0).len(), troubles })
    }
}

fn is_duplicate(script: &Script, marked: &[&Script], readable: &[&Script]) -> bool {
    let goes_further =
        |other: &&Script| other.answers.len() > script.answers.len() && other.continues(script);
    marked.iter().any(|other| other.continues(script)) || readable.iter().any(goes_further)
}

fn commonest_first<T>(counts: Vec<(T, usize)>) -> Vec<(T, usize)> {
    // Inserting spares the download a sorting routine.
    let mut sorted: Vec<(T, usize)> = Vec::new();
    for entry in counts {
        sorted.insert(sorted.partition_point(|other| other.1 >= entry.1), entry);
    }
    sorted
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
        Ok(Self { paper, heap: String::new(), report: None, refusal: None })
    }

    /// The pasted codes belong to the tab, whichever set is asked for.
    pub(crate) fn recall(&mut self, memory: &str) -> bool {
        (self.heap, self.report) = (memory.to_owned(), Report::new(memory, self.paper).ok());
        true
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
