//! A pupil doing the homework. The name and answers stay on the device, and out of the link.

mod enrolment;
pub mod path;
mod pupils;

use serde::{Deserialize, Serialize};

pub use self::enrolment::{Launch, Standing};
use super::{
    handout::{self, Handout},
    names,
    result_code::{Submission, finder::Unreadable},
};
use crate::{
    material::{
        any_paper::{self, AnyPaper},
        path_paper::{self, PathPaper},
        set,
    },
    model::{
        Activity, Memory, Reversible, Stored,
        dice::Dice,
        link::{Link, LinkError, Params},
    },
    questions::{
        attempt::{self, Attempt, Entry, HINTS},
        paper::{self, Paper},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    TypeName(String),
    /// Starts a new pupil. The name must be in Unicode's composed form.
    Start(String),
    /// Carries on with work that was offered.
    Resume(Submission),
    /// A learning platform has launched the homework.
    Enrol(Launch),
    /// Records whether the platform has the work. `Due` asks for the work to be sent again.
    SetStanding(Standing),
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
    /// [`Assignment::offered`] lists the work that has this name.
    NameInUse,
    NoCode,
    Code(Unreadable),
    CodeForOtherSet,
    /// The code does not continue the work that the learning platform holds.
    CodeForOtherWork,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assignment {
    pub paper: AnyPaper,
    pub handout: Handout,
    pub typed_name: String,
    pub typed_code: String,
    pub refusal: Option<Refusal>,
    /// The work of the pupil who is signed in.
    pub submission: Option<Submission>,
    /// The question on screen. There is none before the start or after the end.
    pub attempt: Option<Attempt>,
    /// Other pupils' work on this paper, latest first. In a learning platform, this pupil's other work.
    others: Vec<Submission>,
    /// The work on this paper that the device has, so that its codes are decoded only when they change.
    saved: Vec<Submission>,
    /// Whether this pupil's newer answers have just been merged from another tab.
    pub moved_on: bool,
    /// The folded name that [`Refusal::NameInUse`] is about.
    name_in_use: Option<String>,
    /// Whether a learning platform keeps the work. It is then kept apart from the device's other homework.
    pub is_enrolled: bool,
    /// It is `None` unless the homework runs in a SCORM package.
    pub standing: Option<Standing>,
    /// Whether the link had a `check`. An older link without one is written back without one.
    has_check: bool,
}

/// The check comes first, so that a link which is cut short anywhere still has it.
pub fn link_for_pupils(paper: &AnyPaper, handout: &Handout) -> String {
    handout.appended_to(&checked(&paper.check(), &paper.link_to(Assignment::NAME)))
}

/// The same for generated homework alone, which spares a download the code for teachers' own sets.
pub fn link_to_seeded(paper: Paper) -> String {
    checked(&paper.check(), &paper.link_to(Assignment::NAME))
}

/// The same for the path.
pub fn link_to_path(paper: PathPaper) -> String {
    checked(&paper.check(), &Link::written(Assignment::NAME, |link| paper.write(link)))
}

fn checked(check: &str, link: &str) -> String {
    format!("check={check}&{link}")
}

impl Assignment {
    fn ask_next(&mut self) {
        self.attempt = self.submission.as_ref().and_then(|work| self.attempt_at(work.answers.len()));
    }

    /// The signed-in pupil's question at `index`, with its working if it has been answered.
    fn attempt_at(&self, index: usize) -> Option<Attempt> {
        let work = self.submission.as_ref()?;
        let (question, given) = (*work.questions(&self.paper).get(index)?, work.answers.get(index).copied());
        Some(Attempt { given, hints: if given.is_some() { HINTS } else { 0 }, ..Attempt::new(question) })
    }

    /// The index of the question on screen.
    pub fn index(&self) -> Option<usize> {
        let (work, attempt) = self.submission.as_ref().zip(self.attempt.as_ref())?;
        Some(work.answers.len() - usize::from(attempt.given.is_some()))
    }

    /// How many of the pupil's answers so far are right.
    pub fn right_answers(&self) -> usize {
        self.submission.as_ref().map_or(0, |submission| submission.right_answers(&self.paper))
    }
}

#[derive(Serialize, Deserialize)]
struct TabMemory {
    is_signed_in: bool,
    is_enrolled: bool,
    codes: Vec<String>,
    /// The index of the question on screen, and what was entered for it.
    question: Option<(usize, Entry)>,
}

impl Activity for Assignment {
    const NAME: &'static str = "assignment";
    const PARAMETERS: &'static [&'static [&'static str]] = &[
        paper::param::ALL,
        set::param::ALL,
        any_paper::param::ALL,
        path_paper::param::ALL,
        handout::param::ALL,
    ];
    type Action = Action;

    fn open(params: &Params, _: &mut Dice) -> Result<Self, LinkError> {
        Ok(Self {
            // A link with no seed must still give a whole class the same homework.
            paper: AnyPaper::read(params, &mut Dice::new(0))?,
            handout: Handout::read(params),
            typed_name: String::new(),
            typed_code: String::new(),
            refusal: None,
            submission: None,
            attempt: None,
            others: Vec::new(),
            saved: Vec::new(),
            moved_on: false,
            name_in_use: None,
            is_enrolled: false,
            standing: None,
            has_check: params.has(paper::param::CHECK),
        })
    }

    fn link(&self) -> String {
        if self.has_check {
            self.link_to_share()
        } else {
            self.handout.appended_to(&self.paper.link_to(Self::NAME))
        }
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, _: &mut Dice) {
        (self.refusal, self.name_in_use, self.moved_on) = (None, None, false);
        match (action, &mut self.submission, &mut self.attempt) {
            (Action::TypeName(typed), ..) => self.typed_name = typed,
            (Action::TypeCode(typed), ..) => self.typed_code = typed,
            (Action::Start(name), None, _) => self.refusal = self.start(names::tidied(&name)).err(),
            (Action::Enrol(launch), ..) => self.enrol(launch),
            (Action::Resume(offered), ..) if self.is_enrolled => {
                if self.offered().contains(&&offered) {
                    self.continue_enrolled_work(offered, Standing::Due);
                }
            }
            (Action::SetStanding(standing), ..) => self.standing = Some(standing),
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
                    // An exit ticket shows no working, since the rest of the class is still answering.
                    self.attempt.take_if(|_| matches!(self.paper, AnyPaper::Ticket(_)));
                }
            }
            (Action::Next, _, Some(attempt)) if attempt.given.is_some() => self.ask_next(),
            (Action::ChangePupil, ..) => self.sign_out_pupil(),
            (
                Action::Start(_) | Action::UseCode | Action::Resume(_) | Action::Attempt(_) | Action::Next,
                ..,
            ) => {}
        }
    }

    /// The tab keeps the latest pupil's work, and any that the device has no room for.
    fn memory(&self) -> Memory {
        let kept = self.submissions().enumerate().filter(|&(index, work)| index == 0 || !self.is_saved(work));
        Memory::of(&TabMemory {
            is_signed_in: self.submission.is_some(),
            is_enrolled: self.is_enrolled,
            codes: kept.map(|(_, work)| work.code()).collect(),
            question: self.index().zip(self.attempt.as_ref().map(Attempt::entry)),
        })
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let Some(TabMemory { is_signed_in, is_enrolled, codes, question }) = memory.read() else {
            return false;
        };
        self.others = self.submissions_in(&codes);
        if self.others.is_empty() {
            return false;
        }
        self.is_enrolled = is_enrolled;
        if is_signed_in {
            self.sign_in(0);
        }
        if let Some((index, entry)) = question
            && let Some(attempt) = self.attempt_at(index)
        {
            self.attempt.insert(attempt).restore(entry);
        }
        true
    }

    fn link_to_share(&self) -> String {
        link_for_pupils(&self.paper, &self.handout)
    }
}

impl Reversible for Assignment {}

impl Stored for Assignment {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    /// Returns `true` if this pupil got further in another tab.
    fn reload_saved(&mut self, records: &[&str]) -> bool {
        if self.is_enrolled {
            return false;
        }
        let before = self.submission.clone();
        self.saved = self.submissions_in(records);
        for submission in self.saved.clone() {
            self.merge(submission);
        }
        self.moved_on = self.submission != before;
        if self.moved_on {
            self.ask_next();
        }
        self.moved_on
    }

    /// Each record is a result code.
    fn to_save(&self, _: &[&str], _: &str) -> Option<Vec<String>> {
        let codes: Vec<String> = self.unsaved().map(Submission::code).collect();
        (!codes.is_empty()).then_some(codes)
    }

    /// A code is replaced only by one that holds all of its answers.
    fn replaces(&self, record: &str) -> bool {
        Submission::from_code(record).is_some_and(|old| self.unsaved().any(|new| new.continues(&old)))
    }

    fn confirm_saved(&mut self) {
        let written: Vec<Submission> = self.unsaved().cloned().collect();
        self.saved.extend(written);
    }

    fn sign_out(&mut self) {
        self.sign_out_pupil();
        if std::mem::take(&mut self.is_enrolled) {
            self.others.clear();
        }
    }
}
