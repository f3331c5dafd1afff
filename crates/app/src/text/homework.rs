//! Setting homework, and doing it.

use parity_activities::{
    homework::{
        assignment::Refusal,
        finder::Unreadable,
        result_code::{LONGEST_NAME, Script},
    },
    questions::paper::Paper,
};

use super::{list, questions, refusals::quoted};

pub const NOT_AN_EXAM: &str =
    "This is practice, not a secure exam: a determined pupil can start again or forge a code.";
pub const HOW_IT_WORKS: [&str; 3] = [
    "Give the class this link or QR code.",
    "Each pupil types a name, answers their own questions and hands in a short result code.",
    "Paste the codes into the marking page.",
];
pub const TYPE_A_NAME: &str = "Type your name to get your own questions.";
pub const SOMEONE_ELSE: &str = "*Someone else?* Type your own name.";
pub const NAME_HELP: &str = "Your name stays on this device and in your result code. This is practice, not an exam: after each answer you will see the working.";
pub const DAMAGED_LINK: &str = "It might give you the wrong questions. Try copying the whole link, or ask your teacher to send it again. Any work that you have saved is safe.";
pub const FIRST_ANSWER: &str = "Your first answer counts.";
pub const KEPT: &str = "Your first answer counts. You can stop now and carry on later on this device.";
pub const ELSEWHERE: &str =
    "This code holds your answers so far. Open the homework link there, and choose *Carry on from a code*.";
pub const NOT_KEPT: &str = "*Your work may not be saved here.* Before you stop, copy this code. Next time, choose *Carry on from a code*.";
pub const COPY_IT_NOW: &str = "*Your work may not be saved here.* Copy the code before you close this page.";
pub const HAND_IN: &str = "Send this code to your teacher. It holds your name and your answers.";

pub fn question_number(number: usize, count: u8) -> String {
    format!("Question {number} of {count}")
}

pub fn score(right: usize, count: u8) -> String {
    format!("Finished: {right} of {count} right")
}

/// This and the next two quote the pupil, so they have no markup.
pub fn offer(script: &Script) -> String {
    format!("Carry on as {}?", script.name)
}

pub fn resume(script: &Script) -> String {
    format!("Yes, I am {}", script.name)
}

pub fn refusal(refusal: Refusal, namesake: Option<&Script>) -> String {
    match refusal {
        Refusal::NoName => "Type a name or nickname first.".into(),
        Refusal::NameTooLong => format!("That name is too long. Use at most {LONGEST_NAME} characters."),
        Refusal::NameInUse => format!(
            "The name {} is already in use on this device. If that was you, carry on above. If not, add your initial or a number.",
            quoted(namesake.map_or("", |script| &script.name))
        ),
        Refusal::NoCode => "That is not a code. A code starts with PL1-.".into(),
        Refusal::Code(Unreadable::Damaged) => {
            "That code has a slip in it. Check each letter and digit.".into()
        }
        Refusal::Code(Unreadable::NewerVersion) => {
            "That code is from a newer Parity Lab. Reload this page while online.".into()
        }
        Refusal::CodeForOtherSet => {
            "That code is for other homework. Open that homework’s link first.".into()
        }
    }
}

pub fn answered(script: &Script) -> String {
    if script.is_finished() {
        "Finished. The result code is ready to hand in.".into()
    } else {
        format!("Questions answered so far: {} of {}.", script.answers.len(), script.paper.count)
    }
}

pub fn recent_set(date: &str, paper: &Paper) -> String {
    let topics = match paper.topics {
        u8::MAX => "Every topic".into(),
        _ => list(paper.topics().into_iter().map(|topic| questions::topic(topic).into()).collect(), "and"),
    };
    format!("{date} · {topics}")
}
