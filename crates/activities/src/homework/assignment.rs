//! A pupil doing the homework. The name and answers stay on the device, and out of the link.

use super::result_code::{LONGEST_NAME, Script, find_codes};
use crate::{
    dice::Dice,
    link::{Link, LinkError, Params},
    page::Screen,
    questions::{
        attempt::{self, Attempt, HINTS},
        paper::Paper,
    },
};

/// For a shared computer. Beyond this, the oldest work is forgotten.
const SCRIPTS_KEPT: usize = 60;
/// Starts the saved text while nobody is signed in.
const NOBODY: &str = "nobody\n";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    Start,
    Attempt(attempt::Action),
    Next,
    ChangePupil,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NameError {
    Empty,
    TooLong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub paper: Paper,
    pub typed_name: String,
    pub refusal: Option<NameError>,
    /// The work of the pupil who is signed in.
    pub script: Option<Script>,
    /// Absent before the start and after the end.
    pub attempt: Option<Attempt>,
    /// Other pupils' work, and other homework, latest first.
    others: Vec<Script>,
}

fn scripts_in(saved: &str) -> Vec<Script> {
    find_codes(saved).into_iter().filter_map(|found| found.script.ok()).collect()
}

impl Assignment {
    pub fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        // A link with no seed must still give a whole class the same homework.
        let paper = Paper::read(params, &mut Dice::new(0))?;
        let mut others = scripts_in(params.saved());
        let resumes =
            !params.saved().starts_with(NOBODY) && others.first().is_some_and(|latest| latest.paper == paper);
        let script = resumes.then(|| others.remove(0));
        let mut assignment =
            Self { paper, typed_name: String::new(), refusal: None, script, attempt: None, others };
        assignment.pose_next();
        Ok(assignment)
    }

    pub fn link(&self) -> String {
        Link::written(Screen::Assignment, |link| self.paper.write(link))
    }

    /// A result code a line, finished or not.
    pub fn saved(&self) -> String {
        let codes =
            self.script.iter().chain(&self.others).take(SCRIPTS_KEPT).map(|script| script.code() + "\n");
        let nobody = self.script.is_none() && !self.others.is_empty();
        nobody.then(|| NOBODY.to_owned()).into_iter().chain(codes).collect()
    }

    /// Takes in what other tabs have saved, and says whether this pupil got further in one.
    pub fn catch_up(&mut self, saved: &str) -> bool {
        let mut moved_on = false;
        for stored in scripts_in(saved) {
            let is_same = |script: &Script| script.is_by(&stored.name, stored.paper);
            let signed_in = self.script.as_ref().is_some_and(is_same);
            match self.script.iter_mut().chain(&mut self.others).find(|known| is_same(known)) {
                Some(known) if known.answers.len() >= stored.answers.len() => {}
                Some(known) => {
                    *known = stored;
                    moved_on |= signed_in;
                }
                None => self.others.insert(0, stored),
            }
        }
        if moved_on {
            self.pose_next();
        }
        moved_on
    }

    fn pose_next(&mut self) {
        let next = |script: &Script| self.paper.questions(&script.name).get(script.answers.len()).copied();
        self.attempt = self.script.as_ref().and_then(next).map(Attempt::new);
    }

    pub fn reduce(&mut self, action: Action) {
        self.refusal = None;
        match (action, &mut self.script, &mut self.attempt) {
            (Action::TypeName(typed), ..) => self.typed_name = typed,
            (Action::Start, None, _) => self.start(),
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
            (Action::ChangePupil, script, attempt) => {
                self.others.splice(..0, script.take());
                *attempt = None;
            }
            _ => {}
        }
    }

    fn start(&mut self) {
        let words = self.typed_name.split(|symbol: char| symbol.is_whitespace() || symbol.is_control());
        let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            0 => self.refusal = Some(NameError::Empty),
            1..=LONGEST_NAME => {
                let begun = self.others.iter().position(|other| other.is_by(&name, self.paper));
                self.script =
                    Some(begun.map_or(Script { paper: self.paper, name, answers: Vec::new() }, |index| {
                        self.others.remove(index)
                    }));
                self.typed_name.clear();
                self.pose_next();
            }
            _ => self.refusal = Some(NameError::TooLong),
        }
    }
}
