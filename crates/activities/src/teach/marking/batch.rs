//! The codes in one paste or file, and what is odd about them.

use std::collections::HashSet;

use super::marks::tally;
use crate::{
    learn::result_code::{
        Submission,
        finder::{Found, MOST_CODES, MOST_IN_ALL, Unreadable, find_codes},
    },
    material::any_paper::AnyPaper,
    teach::markbook::{file, hash_of, roll::repeats},
};

pub const LONGEST_PASTE: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PasteError {
    NoCodes,
    TooLong,
    TooMany,
    /// It is saved homework that cannot be opened.
    Saved(file::Fault),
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
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Batch {
    /// Those that can be read, without duplicates, samples or those that were deleted.
    pub codes: Vec<Submission>,
    pub troubles: Vec<(Found, Trouble)>,
    /// How many had been deleted.
    pub skipped: usize,
    pub has_sample: bool,
}

impl Batch {
    /// `known` are the papers that were set on this device, and `deleted` the hashes of the codes to skip.
    pub fn read(pasted: &str, known: &[AnyPaper], deleted: &HashSet<&str>) -> Result<Self, PasteError> {
        if pasted.chars().nth(LONGEST_PASTE).is_some() {
            return Err(PasteError::TooLong);
        }
        let found = find_codes(pasted);
        let counts = tally(found.iter().map(|code| code.submission.as_ref().ok().map(|work| &work.paper)));
        if found.is_empty() {
            return Err(PasteError::NoCodes);
        }
        if found.len() > MOST_IN_ALL
            || counts.len() > MOST_CODES
            || counts.iter().any(|&(_, count)| count > MOST_CODES)
        {
            return Err(PasteError::TooMany);
        }
        let readable: Vec<&Submission> =
            found.iter().filter_map(|code| code.submission.as_ref().ok()).collect();
        let mut repeats = repeats(&readable).into_iter();
        let is_deleted =
            |code: &Submission| !deleted.is_empty() && deleted.contains(hash_of(&code.code()).as_str());
        let skipped: Vec<Submission> =
            readable.into_iter().filter(|code| is_deleted(code)).cloned().collect();
        let mut batch = Self::default();
        for code in found {
            let is_repeat = code.submission.is_ok() && repeats.next() == Some(true);
            let trouble = match &code.submission {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(submission) if submission.is_sample() => {
                    batch.has_sample = true;
                    None
                }
                Ok(submission) if is_repeat => {
                    (!skipped.iter().any(|other| other.continues(submission))).then_some(Trouble::Duplicate)
                }
                Ok(submission) if is_deleted(submission) => {
                    batch.skipped += 1;
                    None
                }
                Ok(submission) => {
                    batch.codes.push(submission.clone());
                    match submission.paper.paper(known) {
                        None => Some(Trouble::UnknownSet),
                        Some(_) => (!submission.is_finished()).then_some(Trouble::Unfinished),
                    }
                }
            };
            batch.troubles.extend(trouble.map(|trouble| (code, trouble)));
        }
        Ok(batch)
    }
}
