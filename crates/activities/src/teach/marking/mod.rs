//! The teacher marks the result codes that pupils hand in.

pub mod csv;
pub mod marks;

use self::marks::{Marks, commonest_first, tally};
use super::homework::{Homework, recent};
use crate::{
    learn::{
        names,
        result_code::{
            Submission,
            finder::{Found, MOST_CODES, Unreadable, find_codes},
        },
    },
    material::any_paper::AnyPaper,
    model::{
        Activity, Memory, Reversible, Stored,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
};

pub const LONGEST_PASTE: usize = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Paste(String),
    /// Marks a file's codes together with those that were pasted.
    AddFile(String),
    Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PasteError {
    NoCodes,
    TooLong,
    TooMany,
}

/// What is odd about one code.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unreadable(Unreadable),
    /// It answers a teacher's own set that is neither in the link nor on the device.
    UnknownSet,
    /// Another code holds the same answers, and perhaps more.
    Duplicate,
    /// The questions that were not answered count as wrong.
    Unfinished,
    /// Two pupils with one name, or a second try. It is marked all the same.
    SameName,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The marks for each paper that a code answers: the one asked for, and then the largest.
    pub sets: Vec<Marks>,
    /// How many different names were marked.
    pub pupils: usize,
    pub troubles: Vec<(Found, Trouble)>,
}

impl Report {
    /// `known` are the papers that were set on this device.
    pub fn new(pasted: &str, asked_for: Option<&AnyPaper>, known: &[AnyPaper]) -> Result<Self, PasteError> {
        if pasted.chars().nth(LONGEST_PASTE).is_some() {
            return Err(PasteError::TooLong);
        }
        let found = find_codes(pasted);
        match found.len() {
            0 => return Err(PasteError::NoCodes),
            count if count > MOST_CODES => return Err(PasteError::TooMany),
            _ => {}
        }
        let known: Vec<AnyPaper> = asked_for.into_iter().chain(known).cloned().collect();
        let readable: Vec<&Submission> =
            found.iter().filter_map(|code| code.submission.as_ref().ok()).collect();
        let (mut marked, mut names, mut troubles) = (Vec::new(), Vec::new(), Vec::new());
        for code in &found {
            let trouble = match &code.submission {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(submission) if submission.paper.paper(&known).is_none() => Some(Trouble::UnknownSet),
                Ok(submission) if is_duplicate(submission, &marked, &readable) => Some(Trouble::Duplicate),
                Ok(submission) => {
                    let name = (names::folded(&submission.name), &submission.paper);
                    let same_name = names.contains(&name).then_some(Trouble::SameName);
                    marked.push(submission);
                    names.push(name);
                    same_name.or((!submission.is_finished()).then_some(Trouble::Unfinished))
                }
            };
            troubles.extend(trouble.map(|trouble| (code.clone(), trouble)));
        }
        let mut sets = Vec::new();
        for (paper, _) in commonest_first(tally(marked.iter().map(|submission| &submission.paper))) {
            let paper = paper.paper(&known).expect("only codes for known papers are marked");
            sets.insert(if Some(&paper) == asked_for { 0 } else { sets.len() }, Marks::new(paper, &marked));
        }
        Ok(Self { sets, pupils: tally(names.iter().map(|(name, _)| name)).len(), troubles })
    }
}

fn is_duplicate(submission: &Submission, marked: &[&Submission], readable: &[&Submission]) -> bool {
    let goes_further =
        |other: &&Submission| other.answers.len() > submission.answers.len() && other.continues(submission);
    marked.iter().any(|other| other.continues(submission)) || readable.iter().any(goes_further)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    pub paper: Option<AnyPaper>,
    known: Vec<AnyPaper>,
    /// It holds names, so it is kept with the tab and never in the link.
    pub pasted: String,
    pub report: Option<Report>,
    pub refusal: Option<PasteError>,
}

impl Marking {
    fn show_marks(&mut self) {
        let marked = self.mark();
        self.refusal = marked.as_ref().err().copied();
        self.report = marked.ok();
    }

    fn mark(&self) -> Result<Report, PasteError> {
        Report::new(&self.pasted, self.paper.as_ref(), &self.known)
    }
}

impl Activity for Marking {
    const NAME: &'static str = "marking";
    const PARAMETERS: &'static [&'static [&'static str]] = AnyPaper::PARAMETERS;
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        let paper = AnyPaper::is_named_in(params).then(|| AnyPaper::read(params, dice)).transpose()?;
        Ok(Self { paper, known: Vec::new(), pasted: String::new(), report: None, refusal: None })
    }

    fn link(&self) -> String {
        self.paper.as_ref().map_or_else(|| Link::to(Self::NAME).finish(), |paper| paper.link_to(Self::NAME))
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        match action {
            Action::Paste(pasted) => (self.pasted, self.refusal, self.report) = (pasted, None, None),
            Action::AddFile(text) => match Report::new(&text, None, &[]) {
                Err(refusal) => self.refusal = Some(refusal),
                Ok(_) => {
                    self.pasted = [self.pasted.trim_end(), &text].join("\n").trim_start().to_owned();
                    self.show_marks();
                }
            },
            Action::Mark => self.show_marks(),
        }
    }

    /// The pasted codes belong to the tab, whichever paper is asked for.
    fn recall(&mut self, memory: &Memory) -> bool {
        self.pasted = memory.read().unwrap_or_default();
        self.report = self.mark().ok();
        true
    }

    fn memory(&self) -> Memory {
        Memory::of(&self.pasted)
    }
}

impl Reversible for Marking {}

impl Stored for Marking {
    fn owner(&self) -> &'static str {
        Homework::NAME
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        self.known = recent::read(records).into_iter().map(|set| set.paper).collect();
        if self.report.is_some() {
            self.report = self.mark().ok();
        }
        false
    }
}
