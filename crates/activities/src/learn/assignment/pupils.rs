//! Whose work is on the screen, and how it got there: by a name, a code or a learning platform.

use super::{Assignment, Launch, Refusal, Standing};
use crate::learn::{
    names,
    result_code::{LONGEST_NAME, Submission, finder::find_codes},
};

impl Assignment {
    /// The work to ask about: "Carry on as Ann?" A code from elsewhere can bring a second Ann.
    pub fn offered(&self) -> Vec<&Submission> {
        let latest = self.others.first().map(|latest| names::folded(&latest.name));
        let name = self.name_in_use.clone().or(latest);
        self.others.iter().filter(|other| Some(names::folded(&other.name)) == name).collect()
    }

    pub(super) fn submissions(&self) -> impl Iterator<Item = &Submission> {
        self.submission.iter().chain(&self.others)
    }

    pub(super) fn submissions_in(&self, codes: &[impl AsRef<str>]) -> Vec<Submission> {
        let id = self.paper.id();
        codes
            .iter()
            .map(AsRef::as_ref)
            .filter_map(Submission::from_code)
            .filter(|submission| submission.paper == id)
            .collect()
    }

    pub(super) fn is_saved(&self, work: &Submission) -> bool {
        self.saved.iter().any(|saved| saved.continues(work))
    }

    /// A learning platform's work is not saved with the device's other homework.
    pub(super) fn unsaved(&self) -> impl Iterator<Item = &Submission> {
        self.submissions().filter(|work| !self.is_enrolled && !self.is_saved(work))
    }

    /// Adds `submission`, or lets it replace work that it continues. Tries with different answers are both
    /// kept.
    pub(super) fn merge(&mut self, submission: Submission) {
        if self.submissions().any(|known| known.continues(&submission)) {
            return;
        }
        match self.submission.iter_mut().chain(&mut self.others).find(|known| submission.continues(known)) {
            Some(known) => *known = submission,
            None => self.others.push(submission),
        }
    }

    pub(super) fn sign_in(&mut self, index: usize) {
        self.submission = Some(self.others.remove(index));
        self.typed_name.clear();
        self.typed_code.clear();
        self.ask_next();
    }

    pub(super) fn sign_out_pupil(&mut self) {
        if let Some(submission) = self.submission.take() {
            self.others.insert(0, submission);
        }
        self.attempt = None;
    }

    pub(super) fn start(&mut self, name: String) -> Result<(), Refusal> {
        let folded = names::folded(&name);
        let is_in_use = self.others.iter().any(|other| names::folded(&other.name) == folded);
        match name.chars().count() {
            _ if folded.trim().is_empty() => return Err(Refusal::NoName),
            _ if is_in_use => {
                self.name_in_use = Some(folded);
                return Err(Refusal::NameInUse);
            }
            ..=LONGEST_NAME => self
                .others
                .insert(0, Submission { paper: self.paper.id(), name, variant: 0, answers: Vec::new() }),
            _ => return Err(Refusal::NameTooLong),
        }
        self.sign_in(0);
        Ok(())
    }

    pub(super) fn use_code(&mut self) -> Result<(), Refusal> {
        let found = find_codes(&self.typed_code).pop().ok_or(Refusal::NoCode)?;
        let submission = found.submission.map_err(Refusal::Code)?;
        if submission.paper != self.paper.id() || submission.is_sample() {
            return Err(Refusal::CodeForOtherSet);
        }
        if let Some(own) = &self.submission {
            // Until the first answer, any attempt of the same pupil's may take this one's place.
            let variant = if own.answers.is_empty() { submission.variant } else { own.variant };
            if !submission.continues(&Submission { variant, ..own.clone() }) {
                return Err(Refusal::CodeForOtherWork);
            }
            self.continue_enrolled_work(submission, Standing::Due);
            return Ok(());
        }
        self.merge(submission.clone());
        let furthest = self.others.iter().position(|known| known.continues(&submission));
        self.sign_in(furthest.expect("it has just been merged"));
        Ok(())
    }

    /// Drops the work of whoever used this tab before.
    pub(super) fn enrol(&mut self, Launch { work, standing, other_work }: Launch) {
        // After a reload, the platform gives back the work that is already on screen.
        let on_screen = self.attempt.take().filter(|_| self.submission.as_ref() == Some(&work));
        self.is_enrolled = true;
        self.continue_enrolled_work(work, standing);
        self.attempt = on_screen.or(self.attempt.take());
        self.others.extend(other_work);
    }

    pub(super) fn continue_enrolled_work(&mut self, submission: Submission, standing: Standing) {
        self.others = vec![submission];
        self.standing = Some(standing);
        self.sign_in(0);
    }
}
