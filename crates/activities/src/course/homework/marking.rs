//! The teacher marks the result codes that pupils hand in.

use std::mem::discriminant;

use super::{
    finder::{Found, Unreadable, find_codes},
    names,
    result_code::Submission,
};
use crate::{
    course::questions::{Mistake, Topic, mark, paper::Paper},
    kit::{
        Activity, Keeps,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
};

pub const MOST_CODES: usize = 1000;
pub const LONGEST_PASTE: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paste(String),
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PasteError {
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
    fn new(paper: Paper, submissions: &[&Submission]) -> Self {
        let topics = tally(paper.plan(), PartialEq::eq);
        let (mut pupils, mut mistakes) = (Vec::new(), Vec::new());
        for submission in submissions.iter().filter(|submission| submission.paper == paper) {
            let mut right_topics = Vec::new();
            for (question, &answer) in paper.questions(&submission.name).iter().zip(&submission.answers) {
                match mark(question, answer) {
                    Ok(()) => right_topics.push(question.topic()),
                    Err(mistake) if mistake.is_named() => mistakes.push(mistake),
                    Err(_) => {}
                }
            }
            let right_in =
                |(topic, _): &(Topic, usize)| right_topics.iter().filter(|right| *right == topic).count();
            pupils
                .push(Pupil { name: submission.name.clone(), right: topics.iter().map(right_in).collect() });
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
    pub fn new(pasted: &str, asked_for: Option<Paper>) -> Result<Self, PasteError> {
        if pasted.chars().nth(LONGEST_PASTE).is_some() {
            return Err(PasteError::TooLong);
        }
        let found = find_codes(pasted);
        match found.len() {
            0 => return Err(PasteError::NoCodes),
            count if count > MOST_CODES => return Err(PasteError::TooMany(count)),
            _ => {}
        }
        let readable: Vec<&Submission> =
            found.iter().filter_map(|code| code.submission.as_ref().ok()).collect();
        let (mut marked, mut names, mut troubles) = (Vec::new(), Vec::new(), Vec::new());
        for code in &found {
            let trouble = match &code.submission {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(submission) if is_duplicate(submission, &marked, &readable) => Some(Trouble::Duplicate),
                Ok(submission) => {
                    let name = (names::folded(&submission.name), submission.paper);
                    let same_name = names.contains(&name).then_some(Trouble::SameName);
                    marked.push(submission);
                    names.push(name);
                    same_name.or((!submission.is_finished()).then_some(Trouble::Unfinished))
                }
            };
            troubles.extend(trouble.map(|trouble| (code.clone(), trouble)));
        }
        let mut sets = Vec::new();
        for (paper, _) in
            commonest_first(tally(marked.iter().map(|submission| submission.paper).collect(), PartialEq::eq))
        {
            sets.insert(if Some(paper) == asked_for { 0 } else { sets.len() }, Marks::new(paper, &marked));
        }
        Ok(Self { sets, pupils: tally(names, |one, other| one.0 == other.0).len(), troubles })
    }
}

fn is_duplicate(submission: &Submission, marked: &[&Submission], readable: &[&Submission]) -> bool {
    let goes_further =
        |other: &&Submission| other.answers.len() > submission.answers.len() && other.continues(submission);
    marked.iter().any(|other| other.continues(submission)) || readable.iter().any(goes_further)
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
    pub pasted: String,
    pub report: Option<Report>,
    pub refusal: Option<PasteError>,
}

impl Activity for Marking {
    const NAME: &'static str = "marking";
    const PARAMETERS: &'static str = "v seed topics level questions check";
    const KEEPS: Keeps = Keeps::Secrets;
    type Action = Action;

    fn open(params: &Params, mut dice: Dice) -> Result<Self, LinkError> {
        let paper = params.has("seed").then(|| Paper::read(params, &mut dice)).transpose()?;
        Ok(Self { paper, pasted: String::new(), report: None, refusal: None })
    }

    fn link(&self) -> String {
        self.paper.map_or_else(|| Link::to(Self::NAME).finish(), |paper| paper.link_to(Self::NAME))
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Paste(pasted) => (self.pasted, self.refusal, self.report) = (pasted, None, None),
            Action::Mark => {
                let marked = Report::new(&self.pasted, self.paper);
                self.refusal = marked.as_ref().err().copied();
                self.report = marked.ok();
            }
        }
    }

    /// The pasted codes belong to the tab, whichever set is asked for.
    fn recall(&mut self, memory: &str) -> bool {
        (self.pasted, self.report) = (memory.to_owned(), Report::new(memory, self.paper).ok());
        true
    }

    fn memory(&self) -> String {
        self.pasted.clone()
    }
}
