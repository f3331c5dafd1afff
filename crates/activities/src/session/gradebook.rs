//! What homework asks of a learning platform and tells it, in the terms of SCORM 1.2.
//!
//! A commit that succeeds proves nothing: Moodle's does so with no network. So the device keeps a copy
//! of the work until a later launch reads it back.

use crate::{
    learn::{
        assignment::{Assignment, Launch, Standing},
        names,
        result_code::{LONGEST_NAME, Submission},
    },
    material::any_paper::AnyPaper,
    model::{Device, Store},
};

const SUSPEND_DATA: &str = "cmi.suspend_data";
const SCORE: &str = "cmi.core.score.raw";
const STATUS: &str = "cmi.core.lesson_status";
const EXIT: &str = "cmi.core.exit";

/// A platform that has started.
pub trait Platform {
    /// Returns `None` if the platform refuses.
    fn get(&self, element: &str) -> Option<String>;
    fn set(&self, element: &str, value: &str) -> bool;
    fn commit(&self) -> bool;
    fn finish(&self);
    /// Whether anything was set since the platform's page loaded. If so, `get` may give values that
    /// never reached its server.
    fn was_written_to(&self) -> bool;
    fn is_online(&self) -> bool;
    fn seconds_since_launch(&self) -> u32;
}

/// One pupil's entry in a platform's gradebook.
pub struct Gradebook<P> {
    platform: P,
    /// Where the device keeps its copy: `accepted`, and then the latest code.
    copy_key: String,
    /// The last code that the platform gave or seemed to take.
    accepted: String,
    /// The code that the platform's server had at the launch.
    read_back: Option<String>,
    has_credit: bool,
    /// Whether an earlier commit may have been lost.
    may_have_lost_commit: bool,
}

impl<P: Platform> Gradebook<P> {
    /// `unnamed` is for a pupil with neither name nor id.
    /// Returns `None` if the platform refuses to give the earlier work, since saving would then overwrite it.
    pub fn open(
        platform: P,
        device: &impl Device,
        page: &Assignment,
        unnamed: &str,
    ) -> Option<(Self, Launch)> {
        let held_code = platform.get(SUSPEND_DATA)?.trim().to_owned();
        let get = |element| names::tidied(&platform.get(element).unwrap_or_default());
        let (id, mode) = (get("cmi.core.student_id"), get("cmi.core.lesson_mode"));
        let name = first_name_first(&get("cmi.core.student_name"), if id.is_empty() { unnamed } else { &id });
        let has_credit = get("cmi.core.credit") != "no-credit" && mode != "browse" && mode != "review";
        let may_have_lost_commit = platform.was_written_to();
        let is_closed = ["completed", "passed", "failed"].contains(&get(STATUS).as_str());
        let mark = rounded(&get(SCORE)).filter(|_| is_closed && mode != "browse");

        let paper = &page.paper;
        let read = |code: &str| Submission::from_code(code).filter(|work| work.paper == paper.id());
        let copy_key =
            format!("parity-lab.unsent.{}.{}", paper.check(), if id.is_empty() { &name } else { &id });
        let stored = device.read(Store::Device, &copy_key).unwrap_or_default();
        let (last_accepted, copy) = stored.split_once('\n').unwrap_or_default();
        let (held, mut copy) = (read(&held_code), read(copy));

        // Some platforms clear the suspend data of finished work, which leaves only its mark to go by.
        let earns_mark = |work: &&Submission| work.is_finished() && mark == Some(percentage(work, paper));
        let marked_work = held.as_ref().or(copy.as_ref()).filter(earns_mark).cloned();
        let arrived = marked_work.as_ref().or(held.as_ref());
        if copy.take_if(|copy| arrived.is_some_and(|work| work.continues(copy))).is_some()
            && !may_have_lost_commit
        {
            device.write(Store::Device, &copy_key, "");
        }
        let unsent = copy.take_if(|copy| {
            let carries_on = held.as_ref().is_some_and(|held| copy.continues(held));
            has_credit && mark.is_none() && (carries_on || held_code == last_accepted)
        });

        let variant = (device.seed() % u64::from(u16::MAX)) as u16 + 1;
        let fresh = Submission { paper: paper.id(), name, variant, answers: Vec::new() };
        let (work, standing) = match (marked_work, mark) {
            (Some(work), _) if may_have_lost_commit && has_credit => (work, Standing::Due),
            (Some(work), _) => (work, Standing::Confirmed),
            (None, Some(percentage)) => {
                let unfinished = held.filter(|held| !held.is_finished());
                (unfinished.unwrap_or(fresh), Standing::Marked { percentage, has_credit })
            }
            // A preview shows answers, so it never asks the questions of an attempt that counts.
            _ if !has_credit => {
                let counts =
                    |work: &Submission| held.iter().chain(&copy).any(|own| own.variant == work.variant);
                let before_reload =
                    page.submission.clone().filter(|work| work.name == fresh.name && !counts(work));
                (before_reload.unwrap_or(fresh), Standing::NoCredit)
            }
            _ => match unsent.or(held) {
                Some(work) => (work, Standing::Due),
                None if held_code.is_empty() => (fresh, Standing::Due),
                None => (fresh, Standing::Damaged),
            },
        };
        let other_work = copy.filter(|_| has_credit && (work.answers.is_empty() || mark.is_some()));
        let read_back = (!may_have_lost_commit).then(|| held_code.clone());
        let gradebook =
            Self { platform, copy_key, accepted: held_code, read_back, has_credit, may_have_lost_commit };
        Some((gradebook, Launch { work, standing, other_work }))
    }

    pub fn send(&mut self, device: &impl Device, page: &Assignment) -> Standing {
        let Some(work) = page.submission.as_ref().filter(|_| self.has_credit) else {
            return Standing::NoCredit;
        };
        // The copy comes first, since a platform may close the page in the middle of a commit.
        self.keep_copy(device, work);
        let score = (!work.answers.is_empty()).then(|| percentage(work, &page.paper));
        if self.may_have_lost_commit || work.is_finished() {
            self.commit_other_values(work, score);
        }
        let progress = if work.is_finished() { ("completed", "") } else { ("incomplete", "suspend") };
        let is_taken = self.commit(&work.code(), score.map(|score| score.to_string()), progress);
        self.may_have_lost_commit = !is_taken || !self.platform.is_online();
        if self.may_have_lost_commit {
            return Standing::Refused;
        }
        self.accepted = work.code();
        self.keep_copy(device, work);
        Standing::Sent
    }

    fn keep_copy(&self, device: &impl Device, work: &Submission) {
        let code = work.code();
        if !work.answers.is_empty() && self.read_back.as_ref() != Some(&code) {
            device.write(Store::Device, &self.copy_key, &format!("{}\n{code}", self.accepted));
        }
    }

    /// Moodle posts only the values that differ from those of its last commit, even if that one was lost.
    /// Committing slightly different values first makes it post the real ones again.
    fn commit_other_values(&self, work: &Submission, score: Option<u8>) {
        let score = score.map(|score| if score == 0 { "0.01".into() } else { format!("{}.99", score - 1) });
        let has_begun = work.is_finished() || !self.accepted.is_empty();
        let progress = if has_begun { ("incomplete", "suspend") } else { ("browsed", "") };
        self.commit(&format!("{} ", work.code()), score, progress);
    }

    /// Sets each value even if an earlier one was refused, so that the platform stores as much as it can.
    fn commit(&self, code: &str, score: Option<String>, (status, exit): (&str, &str)) -> bool {
        let platform = &self.platform;
        let mut is_taken = platform.set(SUSPEND_DATA, code);
        if let Some(score) = score {
            // A platform need not know these two.
            platform.set("cmi.core.score.min", "0");
            platform.set("cmi.core.score.max", "100");
            is_taken &= platform.set(SCORE, &score);
        }
        is_taken &= platform.set(STATUS, status);
        platform.set(EXIT, exit);
        report_time(platform);
        platform.commit() && is_taken
    }
}

/// Ends a session that has reported something. Platforms mark any other as completed when it ends.
pub fn leave(platform: &impl Platform) {
    if platform.was_written_to() && platform.get(STATUS).as_deref() != Some("not attempted") {
        report_time(platform);
        platform.finish();
    }
}

fn report_time(platform: &impl Platform) {
    let seconds = platform.seconds_since_launch();
    let time = format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    platform.set("cmi.core.session_time", &time);
}

/// "Last, First" as "First Last", cut to the length that a result code holds.
fn first_name_first(listed: &str, fallback: &str) -> String {
    let (last, first) = listed.split_once(',').unwrap_or((listed, ""));
    let reordered = names::tidied(&format!("{first} {last}"));
    let name = if reordered.is_empty() { fallback } else { &reordered };
    names::tidied(&name.chars().take(LONGEST_NAME).collect::<String>())
}

fn percentage(work: &Submission, paper: &AnyPaper) -> u8 {
    let count = work.paper.count();
    ((work.right_answers(paper) * 100 + count / 2) / count) as u8
}

/// A score such as "66.67", to the nearest whole number.
fn rounded(score: &str) -> Option<u8> {
    let (whole, fraction) = score.split_once('.').unwrap_or((score, ""));
    Some(whole.parse::<u8>().ok()?.saturating_add(fraction.starts_with(['5', '6', '7', '8', '9']).into()))
}
