//! A pupil doing the path as homework. It is a screen of its own, so that neither other homework nor the path
//! downloads the other's code.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Assignment, Standing};
use crate::{
    learn::path::{self, Path},
    material::{
        any_paper::AnyPaper,
        path_paper::{PASSED, PathPaper, SKIPPED},
    },
    model::{
        Activity, Memory, Reversible, Stored,
        dice::{Dice, fingerprint},
        link::{LinkError, Params},
    },
    questions::Answer,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Work(super::Action),
    Task(path::Action),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PathHomework {
    paper: PathPaper,
    /// Who is signed in, and what they have passed and skipped. The device's free play is never read.
    pub work: Rc<Assignment>,
    /// The task on screen, with its index among the paper's. There is none before the start or after the end.
    pub task: Option<(usize, Rc<Path>)>,
}

impl PathHomework {
    fn answers(&self) -> Option<&[Answer]> {
        Some(&self.work.submission.as_ref()?.answers)
    }

    /// Shows the first task that has no answer.
    fn ask_next(&mut self, dice: &mut Dice) {
        let tasks = self.paper.tasks();
        self.task = self.answers().and_then(|answers| {
            let mut path = Path::at(*tasks.get(answers.len())?, dice);
            for (&task, _) in tasks.iter().zip(answers).filter(|&(_, &answer)| answer == PASSED) {
                task.into_iter().for_each(|place| path.progress.pass(place));
            }
            Some((answers.len(), path.into()))
        });
    }

    /// The same, where no action brings dice.
    fn ask_next_from_code(&mut self) {
        let code = self.work.submission.as_ref().map(|work| work.code()).unwrap_or_default();
        self.ask_next(&mut Dice::new(fingerprint(code.as_bytes())));
    }

    /// A task's first answer stands.
    fn record(&mut self, index: usize, answer: Answer) {
        let work = Rc::make_mut(&mut self.work);
        if let Some(submission) = work.submission.as_mut().filter(|work| work.answers.len() == index) {
            submission.answers.push(answer);
            if work.is_enrolled {
                work.others.clear();
                work.standing = Some(Standing::Due);
            }
        }
    }

    fn attempt(&mut self, action: path::Action, dice: &mut Dice) {
        let Some((index, path)) = &mut self.task else { return };
        let (index, path) = (*index, Rc::make_mut(path));
        let moves_on = match action {
            path::Action::Skip => true,
            path::Action::Next => path.is_task_passed() || path.invention.is_done(),
            path::Action::Invent(_) | path::Action::Try(_) => false,
            path::Action::StartAfresh | path::Action::RestoreProgress => return,
        };
        if !moves_on {
            path.reduce(action, dice);
        }
        if path.is_task_passed() {
            self.record(index, PASSED);
        }
        if moves_on {
            self.record(index, SKIPPED);
            self.ask_next(dice);
        }
    }
}

#[derive(Serialize, Deserialize)]
struct TabMemory {
    work: Memory,
    /// The task's index, and the path's link to the work on it.
    task: Option<(usize, String)>,
}

impl Activity for PathHomework {
    const NAME: &'static str = "path-homework";
    const PARAMETERS: &'static [&'static [&'static str]] = Assignment::PARAMETERS;
    type Action = Action;

    fn open(params: &Params, dice: &mut Dice) -> Result<Self, LinkError> {
        // A link with no seed must still give a whole class the same homework.
        let paper = PathPaper::read(params, &mut Dice::new(0))?;
        let work = Assignment { paper: AnyPaper::Path(paper), ..Assignment::open(params, dice)? };
        Ok(Self { paper, work: work.into(), task: None })
    }

    fn link(&self) -> String {
        self.work.link()
    }

    fn link_to_share(&self) -> String {
        self.work.link_to_share()
    }

    fn as_stored(&mut self) -> Option<&mut dyn Stored> {
        Some(self)
    }

    fn reduce(&mut self, action: Action, dice: &mut Dice) {
        let work = Rc::make_mut(&mut self.work);
        match action {
            Action::Work(action) => {
                let before = work.submission.clone();
                work.reduce(action, dice);
                if work.submission != before {
                    self.ask_next(dice);
                }
            }
            Action::Task(action) => {
                work.moved_on = false;
                self.attempt(action, dice);
            }
        }
    }

    fn memory(&self) -> Memory {
        let task = self.task.as_ref().map(|(index, path)| (*index, path.link()));
        Memory::of(&TabMemory { work: self.work.memory(), task })
    }

    fn recall(&mut self, memory: &Memory) -> bool {
        let Some(TabMemory { work, task }) = memory.read() else { return false };
        if !Rc::make_mut(&mut self.work).recall(&work) {
            return false;
        }
        self.ask_next_from_code();
        if let Some((index, link)) = task
            && let Ok(mut path) = Path::open(&Params::parse(&link), &mut Dice::new(0))
        {
            path.progress = self.task.take().map(|(_, next)| next.progress.clone()).unwrap_or_default();
            self.task = Some((index, path.into()));
        }
        true
    }
}

impl Reversible for PathHomework {}

impl Stored for PathHomework {
    fn owner(&self) -> &'static str {
        self.work.owner()
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        let moved_on = Rc::make_mut(&mut self.work).reload_saved(records);
        if moved_on {
            self.ask_next_from_code();
        }
        moved_on
    }

    fn to_save(&self, records: &[&str], today: &str) -> Option<Vec<String>> {
        self.work.to_save(records, today)
    }

    fn replaces(&self, record: &str) -> bool {
        self.work.replaces(record)
    }

    fn confirm_saved(&mut self) {
        Rc::make_mut(&mut self.work).confirm_saved();
    }

    fn sign_out(&mut self) {
        Rc::make_mut(&mut self.work).sign_out();
        self.task = None;
    }
}
