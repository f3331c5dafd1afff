//! How pasted text and opened files get into the markbook.

use std::{cmp::Reverse, collections::HashSet};

use super::{Marking, PasteError, Report, batch::Batch, marks::tally};
use crate::{
    learn::result_code::{Submission, finder::MOST_CODES},
    material::any_paper::{AnyPaper, PaperId},
    teach::markbook::{Change, Key, Kind, file},
};

/// Why a file's text is of no use, if it is of none.
pub fn objection_to(text: &str) -> Option<PasteError> {
    match file::read(text) {
        Some(saved) => saved.err().map(PasteError::Saved),
        None => Batch::read(text, &[], &HashSet::new()).err(),
    }
}

impl Report {
    fn describe(&mut self, batch: Batch) {
        self.homeworks = tally(batch.codes.iter().map(|code| &code.paper)).len();
        (self.troubles, self.skipped, self.has_sample) = (batch.troubles, batch.skipped, batch.has_sample);
    }
}

impl Marking {
    fn known_papers(&self) -> Vec<AnyPaper> {
        self.paper.iter().chain(self.book.sets.iter().map(|set| &set.paper)).cloned().collect()
    }

    /// Returns `false` if `text` is not saved homework.
    pub(super) fn merge(&mut self, text: &str) -> bool {
        match file::read(text) {
            Some(Ok(change)) => {
                self.change(change);
                self.has_merged = true;
                if self.desk.is_marked || self.desk.pasted == text {
                    self.clear_paste();
                }
                if self.paper.is_none() {
                    let mut keys = self.book.listed().into_iter().map(|set| set.key);
                    self.desk.latest =
                        keys.find(|&key| self.book.text(Kind::Code, key).is_some()).into_iter().collect();
                }
            }
            Some(Err(fault)) => self.refusal = Some(PasteError::Saved(fault)),
            None => return false,
        }
        true
    }

    /// Each paper that `codes` answer, with its count. Those with the most codes that are new here come first.
    fn newest_first<'a>(
        &self,
        codes: &'a [Submission],
        new: &[(&PaperId, usize)],
    ) -> Vec<(&'a PaperId, usize)> {
        let mut papers = tally(codes.iter().map(|code| &code.paper));
        papers.sort_by_cached_key(|&(paper, count)| {
            let new = new.iter().find(|&&(other, _)| other == paper).map(|&(_, count)| count);
            // Marking the same codes again changes no order.
            let key = Key::of(paper);
            let place = self.desk.latest.iter().position(|&shown| shown == key).unwrap_or(usize::MAX);
            (Reverse(new), place, Reverse(count))
        });
        papers
    }

    /// Puts `text` in the field, and its codes in the markbook.
    pub(super) fn mark(&mut self, text: String) -> Result<(), PasteError> {
        let batch = self.read(&text)?;
        self.keep(text, batch);
        Ok(())
    }

    pub(super) fn mark_with_deleted(&mut self) {
        if let Ok(batch) = Batch::read(&self.desk.pasted, &self.known_papers(), &HashSet::new()) {
            self.keep(self.desk.pasted.clone(), batch);
        }
    }

    fn read(&self, text: &str) -> Result<Batch, PasteError> {
        Batch::read(text, &self.known_papers(), &self.book.deleted())
    }

    fn keep(&mut self, text: String, batch: Batch) {
        let (known, codes) = (self.known_papers(), &batch.codes);
        let stored: HashSet<&str> = self.book.codes().collect();
        let new =
            tally(codes.iter().filter(|code| !stored.contains(code.code().as_str())).map(|code| &code.paper));
        // A file is marked as it opens, and pressing Mark afterwards must not change what was said of it.
        if !new.is_empty() || !self.desk.is_marked || self.desk.pasted != text {
            self.desk.new_codes = new.iter().map(|(_, count)| count).sum();
        }
        let papers = self.newest_first(codes, &new);
        for paper in papers.iter().rev().filter_map(|(paper, _)| paper.paper(&known)) {
            self.hand_out(&paper);
        }
        self.change(Change::adding(codes));
        // The page draws a bounded number of rows. Teach lists the other homework.
        let mut rows = 0;
        let shown = papers.iter().take_while(|(_, count)| {
            rows += count;
            rows <= MOST_CODES
        });
        self.desk.latest = shown.map(|(paper, _)| Key::of(paper)).collect();
        (self.desk.pasted, self.desk.is_marked) = (text, true);
        self.report.describe(batch);
    }

    pub(super) fn describe_again(&mut self) {
        if self.desk.is_marked {
            self.report.describe(self.read(&self.desk.pasted).unwrap_or_default());
        }
    }

    pub(super) fn add_file(&mut self, text: String) -> Result<(), PasteError> {
        // A form's next export repeats the rows of its last one.
        let new: HashSet<&str> = text.lines().collect();
        let kept = self.desk.pasted.trim_end().lines().filter(|line| !new.contains(line));
        let together: String = kept.flat_map(|line| [line, "\n"]).chain([text.as_str()]).collect();
        match self.mark(together) {
            Err(PasteError::TooLong | PasteError::TooMany) if self.desk.is_marked => self.mark(text),
            marked => marked,
        }
    }

    /// Forgets the pasted text. Codes that were marked stay in the markbook.
    pub(super) fn clear_paste(&mut self) {
        (self.desk.pasted, self.desk.is_marked) = (String::new(), false);
        self.report.describe(Batch::default());
    }
}
