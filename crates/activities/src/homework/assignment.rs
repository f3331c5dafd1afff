//! A pupil doing the homework. The name and answers stay on the device, and out of the link.

use super::{
    finder::{Unreadable, find_codes},
    names,
    result_code::{LONGEST_NAME, Script},
};
use crate::{
    dice::Dice,
    link::{LinkError, Params},
    page::Screen,
    questions::{
        attempt::{self, Attempt, HINTS},
        paper::Paper,
    },
    session::Saved,
};

/// The first line of the tab's memory while nobody is signed in.
const NOBODY: &str = "nobody";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    /// With the name in Unicode's composed form.
    Start(String),
    /// Carries on as the pupil of this name.
    Resume(String),
    TypeCode(String),
    UseCode,
    Attempt(attempt::Action),
    Next,
    ChangePupil,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoName,
    NameTooLong,
    /// By the pupil that [`Assignment::offered`] gives.
    NameInUse,
    NoCode,
    Code(Unreadable),
    CodeForOtherSet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub paper: Paper,
    pub typed_name: String,
    pub typed_code: String,
    pub refusal: Option<Refusal>,
    /// The work of the pupil who is signed in.
    pub script: Option<Script>,
    /// Absent before the start and after the end.
    pub attempt: Option<Attempt>,
    /// Other pupils' work on this paper, latest first.
    others: Vec<Script>,
    /// The one of them whose name was typed again.
    namesake: Option<Script>,
    /// Links from before the check stay as they were written.
    has_check: bool,
}

impl Assignment {
    pub fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        Ok(Self {
            // A link with no seed must still give a whole class the same homework.
            paper: Paper::read(params, &mut Dice::new(0))?,
            typed_name: String::new(),
            typed_code: String::new(),
            refusal: None,
            script: None,
            attempt: None,
            others: Vec::new(),
            namesake: None,
            has_check: params.has("check"),
        })
    }

    pub fn link(&self) -> String {
        if self.has_check { self.paper.link_for_pupils() } else { self.paper.link_to(Screen::Assignment) }
    }

    /// The pupil to ask about: "Carry on as Ann?"
    pub fn offered(&self) -> Option<&Script> {
        self.namesake.as_ref().or(self.others.first())
    }

    fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.script.iter().chain(&self.others)
    }

    fn scripts_in(&self, text: &str) -> Vec<Script> {
        text.lines().filter_map(Script::from_code).filter(|script| script.paper == self.paper).collect()
    }

    /// The work is kept with the tab as well, in case the device has no room for it.
    pub(crate) fn memory(&self) -> String {
        let nobody = self.script.is_none().then(|| NOBODY.to_owned());
        nobody.into_iter().chain(self.scripts().map(Script::code)).map(|line| line + "\n").collect()
    }

    pub(crate) fn recall(&mut self, memory: &str) -> bool {
        let scripts = self.scripts_in(memory);
        if scripts.is_empty() {
            return false;
        }
        self.others = scripts;
        if !memory.starts_with(NOBODY) {
            self.sign_in(0);
        }
        true
    }

    /// Takes in what other tabs have saved, and says whether this pupil got further in one.
    pub(crate) fn catch_up(&mut self, stored: &str) -> bool {
        let before = self.script.clone();
        for script in self.scripts_in(stored) {
            self.take_in(script);
        }
        let moved_on = self.script != before;
        if moved_on {
            self.pose_next();
        }
        moved_on
    }

    /// Two tries that part ways are both kept.
    fn take_in(&mut self, script: Script) {
        if self.scripts().any(|known| known.continues(&script)) {
            return;
        }
        match self.script.iter_mut().chain(&mut self.others).find(|known| script.continues(known)) {
            Some(known) => *known = script,
            None => self.others.push(script),
        }
    }

    /// A result code a line. A line goes only when a new one holds all of its answers.
    pub(crate) fn saved(&self, stored: &str) -> Saved {
        let held = self.scripts_in(stored);
        let new: Vec<&Script> =
            self.scripts().filter(|script| !held.iter().any(|held| held.continues(script))).collect();
        if new.is_empty() {
            return Saved::Keep;
        }
        let is_replaced =
            |line: &str| Script::from_code(line).is_some_and(|old| new.iter().any(|new| new.continues(&old)));
        let kept = stored.lines().filter(|line| !is_replaced(line)).map(String::from);
        Saved::Write(new.iter().map(|script| script.code()).chain(kept).map(|line| line + "\n").collect())
    }

    fn sign_in(&mut self, index: usize) {
        self.script = Some(self.others.remove(index));
        self.typed_name.clear();
        self.typed_code.clear();
        self.pose_next();
    }

    pub(crate) fn sign_out(&mut self) {
        if let Some(script) = self.script.take() {
            self.others.insert(0, script);
        }
        self.attempt = None;
    }

    fn pose_next(&mut self) {
        let next = |script: &Script| self.paper.questions(&script.name).get(script.answers.len()).copied();
        self.attempt = self.script.as_ref().and_then(next).map(Attempt::new);
    }

    pub fn reduce(&mut self, action: Action) {
        (self.refusal, self.namesake) = (None, None);
        match (action, &mut self.script, &mut self.attempt) {
            (Action::TypeName(typed), ..) => self.typed_name = typed,
            (Action::TypeCode(typed), ..) => self.typed_code = typed,
            (Action::Start(name), None, _) => self.refusal = self.start(names::tidied(&name)).err(),
            (Action::UseCode, None, _) => self.refusal = self.use_code().err(),
            (Action::Resume(name), None, _) => {
                if let Some(index) = self.others.iter().position(|other| other.name == name) {
                    self.sign_in(index);
                }
            }
            // The first answer counts, and then the working is shown.
            (Action::Attempt(action), Some(script), Some(attempt))
                if attempt.given.is_none() && action != attempt::Action::Hint =>
            {
                attempt.reduce(action);
                if let Some(answer) = attempt.given {
                    script.answers.push(answer);
                    attempt.hints = HINTS;
                }
            }
            (Action::Next, _, Some(attempt)) if attempt.given.is_some() => self.pose_next(),
            (Action::ChangePupil, ..) => self.sign_out(),
            (
                Action::Start(_) | Action::UseCode | Action::Resume(_) | Action::Attempt(_) | Action::Next,
                ..,
            ) => {}
        }
    }

    fn start(&mut self, name: String) -> Result<(), Refusal> {
        let folded = names::folded(&name);
        self.namesake = self.others.iter().find(|other| names::folded(&other.name) == folded).cloned();
        match name.chars().count() {
            _ if folded.trim().is_empty() => return Err(Refusal::NoName),
            _ if self.namesake.is_some() => return Err(Refusal::NameInUse),
            ..=LONGEST_NAME => self.others.insert(0, Script { paper: self.paper, name, answers: Vec::new() }),
            _ => return Err(Refusal::NameTooLong),
        }
        self.sign_in(0);
        Ok(())
    }

    fn use_code(&mut self) -> Result<(), Refusal> {
        let found = find_codes(&self.typed_code).pop().ok_or(Refusal::NoCode)?;
        let script = found.script.map_err(Refusal::Code)?;
        if script.paper != self.paper {
            return Err(Refusal::CodeForOtherSet);
        }
        self.take_in(script.clone());
        let furthest = self.others.iter().position(|known| known.continues(&script));
        self.sign_in(furthest.expect("it has just been taken in"));
        Ok(())
    }
}
