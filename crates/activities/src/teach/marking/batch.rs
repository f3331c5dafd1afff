//! The codes in one paste or file, and what is odd about them.

use super::marks::tally;
use crate::{
    learn::result_code::{
        Submission,
        finder::{Found, MOST_CODES, MOST_IN_ALL, Unreadable, find_codes},
    },
    material::any_paper::AnyPaper,
    teach::markbook::{file, roll::repeats},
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

#[derive(Clone, Debug, PartialEq)]
pub struct Batch {
    /// Those that can be read, without duplicates.
    pub codes: Vec<Submission>,
    pub troubles: Vec<(Found, Trouble)>,
}

impl Batch {
    /// `known` are the papers that were set on this device.
    pub fn read(pasted: &str, known: &[AnyPaper]) -> Result<Self, PasteError> {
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
        let (mut codes, mut troubles) = (Vec::new(), Vec::new());
        for code in found {
            let trouble = match &code.submission {
                Err(unreadable) => Some(Trouble::Unreadable(*unreadable)),
                Ok(_) if repeats.next() == Some(true) => Some(Trouble::Duplicate),
                Ok(submission) => {
                    codes.push(submission.clone());
                    match submission.paper.paper(known) {
                        None => Some(Trouble::UnknownSet),
                        Some(_) => (!submission.is_finished()).then_some(Trouble::Unfinished),
                    }
                }
            };
            troubles.extend(trouble.map(|trouble| (code, trouble)));
        }
        Ok(Self { codes, troubles })
    }
}
