//! A pupil doing the homework. The name and answers stay on the device, and out of the link.

mod pupils;

use super::{
    finder::Unreadable,
    gradebook::{Launch, Standing},
    names,
    result_code::Submission,
};
use crate::{
    course::{
        any_paper::AnyPaper,
        questions::attempt::{self, Attempt, HINTS},
    },
    kit::{
        Activity, Keeps, Saved,
        dice::Dice,
        link::{LinkError, Params},
    },
};

/// The first line of the tab's memory while nobody is signed in.
const NOBODY: &str = "nobody";
/// The first line of the tab's memory while a learning platform keeps the work.
const ENROLLED: &str = "enrolled";

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    /// Starts a new pupil. The name must be in Unicode's composed form.
    Start(String),
    /// Carries on with work that was offered.
    Resume(Submission),
    /// A learning platform has launched the homework.
    Enrol(Launch),
    /// How things stand with the platform. `Due` asks for the work to be sent again.
    Stand(Standing),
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
    /// By the pupils that [`Assignment::offered`] gives.
    NameInUse,
    NoCode,
    Code(Unreadable),
    CodeForOtherSet,
    /// It does not carry on from what the learning platform holds.
    CodeForOtherWork,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub paper: AnyPaper,
    pub typed_name: String,
    pub typed_code: String,
    pub refusal: Option<Refusal>,
    /// The work of the pupil who is signed in.
    pub submission: Option<Submission>,
    /// The question on screen. There is none before the start or after the end.
    pub attempt: Option<Attempt>,
    /// Other pupils' work on this paper, latest first. In a learning platform, this pupil's other work.
    others: Vec<Submission>,
    /// Whether another tab has just moved this pupil on.
    pub moved_on: bool,
    /// The name that was typed again, folded.
    name_in_use: Option<String>,
    /// Whether a learning platform keeps the work. It is then kept apart from the device's other homework.
    pub is_enrolled: bool,
    /// There is none outside a package.
    pub standing: Option<Standing>,
    /// Links from before the check stay as they were written.
    has_check: bool,
}

/// The check comes first, so that a link which is cut short anywhere still has it.
pub fn link_for_pupils(paper: &AnyPaper) -> String {
    format!("check={}&{}", paper.check(), paper.link_to(Assignment::NAME))
}

impl Assignment {
    fn pose_next(&mut self) {
        let next = |submission: &Submission| {
            submission.questions(&self.paper).get(submission.answers.len()).copied()
        };
        self.attempt = self.submission.as_ref().and_then(next).map(Attempt::new);
    }

    /// How many of the pupil's answers so far are right.
    pub fn right_answers(&self) -> usize {
        self.submission.as_ref().map_or(0, |submission| submission.right_answers(&self.paper))
    }
}

impl Activity for Assignment {
    const NAME: &'static str = "assignment";
    const PARAMETERS: &'static str = "v seed topics level questions check set ticket";
    const IMPLIED_BY: Option<&'static str> = Some("check");
    const NEEDS_ITS_LINK: bool = true;
    const KEEPS: Keeps = Keeps::Work;
    type Action = Action;

    fn open(params: &Params, _: Dice) -> Result<Self, LinkError> {
        Ok(Self {
            // A link with no seed must still give a whole class the same homework.
            paper: AnyPaper::read(params, &mut Dice::new(0))?,
            typed_name: String::new(),
            typed_code: String::new(),
            refusal: None,
            submission: None,
            attempt: None,
            others: Vec::new(),
            moved_on: false,
            name_in_use: None,
            is_enrolled: false,
            standing: None,
            has_check: params.has("check"),
        })
    }

    fn link(&self) -> String {
        if self.has_check { self.link_to_share() } else { self.paper.link_to(Self::NAME) }
    }

    fn reduce(&mut self, action: Action) {
        (self.refusal, self.name_in_use, self.moved_on) = (None, None, false);
        match (action, &mut self.submission, &mut self.attempt) {
            (Action::TypeName(typed), ..) => self.typed_name = typed,
            (Action::TypeCode(typed), ..) => self.typed_code = typed,
            (Action::Start(name), None, _) => self.refusal = self.start(names::tidied(&name)).err(),
            (Action::Enrol(launch), ..) => self.enrol(launch),
            (Action::Resume(offered), ..) if self.is_enrolled => {
                if self.offered().contains(&&offered) {
                    self.take_up(offered, Standing::Due);
                }
            }
            (Action::Stand(standing), ..) => self.standing = Some(standing),
            (Action::UseCode, ..) if self.is_enrolled => self.refusal = self.use_code().err(),
            (Action::ChangePupil, ..) if self.is_enrolled => {}
            (Action::UseCode, None, _) => self.refusal = self.use_code().err(),
            (Action::Resume(offered), None, _) => {
                if let Some(index) = self.others.iter().position(|other| other.continues(&offered)) {
                    self.sign_in(index);
                }
            }
            // The first answer counts, and then the working is shown.
            (Action::Attempt(action), Some(submission), Some(attempt))
                if attempt.given.is_none() && action != attempt::Action::Hint =>
            {
                attempt.reduce(action);
                if let Some(answer) = attempt.given {
                    submission.answers.push(answer);
                    attempt.hints = HINTS;
                    if self.is_enrolled {
                        self.others.clear();
                        self.standing = Some(Standing::Due);
                    }
                    // A ticket shows no working, since the rest of the class is still answering.
                    self.attempt.take_if(|_| matches!(self.paper, AnyPaper::Ticket(_)));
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

    /// The work is kept with the tab as well, in case the device has no room for it.
    fn memory(&self) -> String {
        let nobody = self.submission.is_none().then(|| NOBODY.to_owned());
        let heading = nobody.or(self.is_enrolled.then(|| ENROLLED.to_owned()));
        heading.into_iter().chain(self.submissions().map(Submission::code)).map(|line| line + "\n").collect()
    }

    fn recall(&mut self, memory: &str) -> bool {
        let submissions = self.submissions_in(memory);
        if submissions.is_empty() {
            return false;
        }
        self.others = submissions;
        self.is_enrolled = memory.starts_with(ENROLLED);
        if !memory.starts_with(NOBODY) {
            self.sign_in(0);
        }
        true
    }

    /// Takes in what other tabs have saved, and says whether this pupil got further in one.
    fn catch_up(&mut self, stored: &str) -> bool {
        if self.is_enrolled {
            return false;
        }
        let before = self.submission.clone();
        for submission in self.submissions_in(stored) {
            self.take_in(submission);
        }
        self.moved_on = self.submission != before;
        if self.moved_on {
            self.pose_next();
        }
        self.moved_on
    }

    /// A result code a line. A line goes only when a new one holds all of its answers.
    fn saved(&self, stored: &str, _: &str) -> Saved {
        let held = self.submissions_in(stored);
        let new: Vec<&Submission> = self
            .submissions()
            .filter(|submission| !held.iter().any(|held| held.continues(submission)))
            .collect();
        if new.is_empty() || self.is_enrolled {
            return Saved::Keep;
        }
        let is_replaced = |line: &str| {
            Submission::from_code(line).is_some_and(|old| new.iter().any(|new| new.continues(&old)))
        };
        let kept = stored.lines().filter(|line| !is_replaced(line)).map(String::from);
        Saved::Write(
            new.iter().map(|submission| submission.code()).chain(kept).map(|line| line + "\n").collect(),
        )
    }

    fn link_to_share(&self) -> String {
        link_for_pupils(&self.paper)
    }

    fn change_hands(&mut self) {
        self.sign_out();
        if std::mem::take(&mut self.is_enrolled) {
            self.others.clear();
        }
    }
}
