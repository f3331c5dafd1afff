//! Setting homework, and doing it.

use parity_activities::homework::{assignment::NameError, result_code::LONGEST_NAME};

pub const NOT_AN_EXAM: &str =
    "This is practice, not a secure exam: a determined pupil can start again or forge a code.";
pub const JUST_PRACTICE: &str = "This is practice, not an exam. After each answer you will see the working.";
pub const HOW_IT_WORKS: [&str; 3] = [
    "Give the class this link or QR code.",
    "Each pupil types a name, answers their own questions and hands in a short result code.",
    "Paste the codes into the marking page.",
];
pub const NAME_HELP: &str = "Your name or nickname stays on this device and in your result code. To carry on later, type the same one on this device.";
pub const FIRST_ANSWER: &str =
    "Your first answer counts. You can stop now and carry on later on this device.";
pub const HAND_IN: &str = "Send this code to your teacher. It holds your name and your answers.";

pub fn question_number(number: usize, count: u8) -> String {
    format!("Question {number} of {count}")
}

pub fn score(right: usize, count: u8) -> String {
    format!("Finished: {right} of {count} right")
}

pub fn name_refusal(error: NameError) -> String {
    match error {
        NameError::Empty => "Type a name or nickname first.".into(),
        NameError::TooLong => format!("That name is too long. Use at most {LONGEST_NAME} characters."),
    }
}
