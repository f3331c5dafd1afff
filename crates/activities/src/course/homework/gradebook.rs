//! What homework asks of a learning platform and tells it, in the terms of SCORM 1.2.

use super::{
    assignment::{Action, Assignment},
    names,
    result_code::Submission,
};
use crate::session::{Device, Store};

/// A platform that has agreed to start.
pub trait Platform {
    /// Gives nothing if the platform refuses.
    fn get(&self, element: &str) -> Option<String>;
    fn set(&self, element: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
}

/// How a package's work stands with the platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// None was found, or it would not start.
    Absent,
    /// There is work to send.
    Due,
    Saved,
    Refused,
    /// What it holds cannot be read. That is left alone until there is an answer to put in its place.
    Damaged,
    /// It has opened the homework only to be looked at.
    NoCredit,
}

/// One pupil's place in a platform's gradebook.
pub struct Gradebook<P> {
    platform: P,
    /// Where the device keeps work that the platform has refused: the last code that it took, and then the refused one.
    unsent_key: String,
    accepted: String,
    has_credit: bool,
}

impl<P: Platform> Gradebook<P> {
    /// Also gives the action that signs the pupil in. `unnamed` is for one with neither name nor id.
    /// It fails if the earlier work cannot be asked for, since saving would then overwrite it.
    pub fn open(
        platform: P,
        device: &impl Device,
        work: &Assignment,
        unnamed: &str,
    ) -> Option<(Self, Action)> {
        let accepted = platform.get("cmi.suspend_data")?.trim().to_owned();
        let get = |element| names::tidied(&platform.get(element).unwrap_or_default());
        let (id, listed) = (get("cmi.core.student_id"), get("cmi.core.student_name"));
        let (last, first) = listed.split_once(',').unwrap_or((&listed, ""));
        let spoken = format!("{first} {last}");
        let name =
            [spoken.trim(), &id].into_iter().find(|name| !name.is_empty()).unwrap_or(unnamed).to_owned();

        let unsent_key =
            format!("parity-lab.unsent.{}.{}", work.paper.check(), if id.is_empty() { &name } else { &id });
        let unsent = device.read(Store::Device, &unsent_key).unwrap_or_default();
        let code = still_owed(&unsent, &accepted).unwrap_or(&accepted).to_owned();
        let has_credit = get("cmi.core.credit") != "no-credit";
        Some((Self { platform, unsent_key, accepted, has_credit }, Action::Enrol { name, code }))
    }

    pub fn send(&mut self, device: &impl Device, work: &Assignment) -> Standing {
        let Some(submission) = work.submission.as_ref().filter(|_| self.has_credit) else {
            return Standing::NoCredit;
        };
        let (platform, code, count) = (&self.platform, submission.code(), submission.paper.count());
        // Each is tried whatever became of the last, so that the platform has all that it will take.
        let mut is_taken = platform.set("cmi.suspend_data", &code);
        if !submission.answers.is_empty() {
            // A platform need not know these two.
            platform.set("cmi.core.score.min", "0");
            platform.set("cmi.core.score.max", "100");
            let percentage = (work.right_answers() * 100 + count / 2) / count;
            is_taken &= platform.set("cmi.core.score.raw", &percentage.to_string());
        }
        let (status, exit) =
            if submission.is_finished() { ("completed", "") } else { ("incomplete", "suspend") };
        is_taken &= platform.set("cmi.core.lesson_status", status);
        platform.set("cmi.core.exit", exit);
        is_taken &= platform.commit();

        if is_taken {
            self.accepted = code;
            device.write(Store::Device, &self.unsent_key, "");
            Standing::Saved
        } else {
            device.write(Store::Device, &self.unsent_key, &format!("{}\n{code}", self.accepted));
            Standing::Refused
        }
    }
}

/// The refused code, if it carries on from what the platform holds now. A platform that once held
/// a code and now holds none has granted a new attempt.
fn still_owed<'a>(unsent: &'a str, held: &str) -> Option<&'a str> {
    let (accepted, refused) = unsent.split_once('\n')?;
    let work = Submission::from_code(refused)?;
    let carries_on = Submission::from_code(held).is_some_and(|held| work.continues(&held));
    (carries_on || held == accepted).then_some(refused)
}
