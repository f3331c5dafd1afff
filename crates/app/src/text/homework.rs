//! Practice, worksheets and homework, around their questions.

use parity_activities::{
    homework::{
        assignment::NameError,
        marking::{HeapError, LONGEST_HEAP, MOST_CODES, Report, Trouble},
        result_code::{Found, LONGEST_NAME, Unreadable},
    },
    link::Named,
    practice::Progress,
    questions::{Mistake, paper::Paper},
};

use parity_core::{Board, Group, Size};

use super::{counted, questions, refusals::quoted, thousands};

pub const NOT_AN_EXAM: &str =
    "This is practice, not a secure exam: a determined pupil can start again or forge a code.";
pub const JUST_PRACTICE: &str = "This is practice, not an exam. After each answer you will see the working.";
pub const LEVELS: &str = "Levels 1, 2 and 3 use 8, 16 and 64 squares. From level 2, some Nim questions have the last token losing.";
pub const HOW_IT_WORKS: [&str; 3] = [
    "Give the class this link or QR code.",
    "Each pupil types a name, answers their own questions and hands in a short result code.",
    "Paste the codes into the marking page.",
];
pub const NAME_HELP: &str = "Your name or nickname stays on this device and in your result code. To carry on later, type the same one on this device.";
pub const HAND_IN: &str = "Send this code to your teacher. It holds your name and your answers.";
pub const HEAP_HELP: &str = "Paste whole e-mails or a column of codes: the text around them is ignored. Up to 1,000 codes. Nothing leaves this device.";
pub const PRINT_HELP: &str = "Prints on A4 or Letter, in black and white. The link on a sheet leads back to this page, and so to the answers.";
pub const GROUPS_REMINDER: &str = "Only heads (H) count. The numbered bars show the groups: the 4s group is every row or column with a bar marked 4.";
pub const KIT: &str = "Put a coin on each square. To read the board, count the heads on each mask’s shaded squares, and add up the groups that are odd.";

pub fn progress(progress: Progress) -> String {
    format!("{} solved, {} first time", progress.solved, progress.first_time)
}

pub fn paper(paper: &Paper) -> String {
    format!("{} at level {}, set {}", counted(paper.count, "question"), paper.level.name(), paper.seed)
}

pub fn sheet_title(variant: u8, key: bool) -> String {
    if key { format!("Answers: variant {variant}") } else { format!("Odd-or-even groups: variant {variant}") }
}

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

pub fn heap_refusal(error: HeapError) -> String {
    match error {
        HeapError::NoCodes => "No result code was found. Each one starts with PL1-.".into(),
        HeapError::TooLong => {
            format!("That text is too long. The limit is {} characters.", thousands(LONGEST_HEAP as u64))
        }
        HeapError::TooMany(count) => format!(
            "That is {}. Mark at most {} at a time.",
            counted(count, "code"),
            thousands(MOST_CODES as u64)
        ),
    }
}

/// Quotes the user, so it has no markup.
pub fn trouble(code: &Found, trouble: Trouble) -> String {
    let (line, whose) = (code.line, quoted(code.script.as_ref().map_or(&code.start, |script| &script.name)));
    match trouble {
        Trouble::Unreadable(Unreadable::Damaged) => {
            format!("Line {line}: {whose} is damaged. Ask for it again.")
        }
        Trouble::Unreadable(Unreadable::NewerVersion) => {
            format!("Line {line}: {whose} is from a newer Parity Lab. Reload this page.")
        }
        Trouble::Duplicate => {
            format!("Line {line}: the code from {whose} is a duplicate, and was counted once.")
        }
        Trouble::OtherAssignment => {
            format!("Line {line}: the code from {whose} is for another assignment, and was not marked.")
        }
        Trouble::SameName => {
            format!("Line {line}: there is another, different code from {whose}. Both were marked.")
        }
    }
}

pub fn summary(report: &Report) -> String {
    format!(
        "{} marked, with {} to check.",
        counted(report.pupils.len(), "pupil"),
        counted(report.troubles.len(), "code")
    )
}

pub fn common_mistake(mistake: Mistake, count: usize) -> String {
    format!("{}: *{}*", questions::mistake_name(mistake), counted(count, "time"))
}

/// Headings, and then a row a pupil. "3/4" would turn into a date, so each heading holds the most.
pub fn marks_table(report: &Report) -> Vec<Vec<String>> {
    let total: usize = report.topics.iter().map(|(_, asked)| asked).sum();
    let topics =
        report.topics.iter().map(|&(topic, asked)| format!("{} (of {asked})", questions::topic(topic)));
    let mut rows = vec![["Pupil".into(), format!("Total (of {total})")].into_iter().chain(topics).collect()];
    for pupil in &report.pupils {
        let marks = [pupil.right.iter().sum()].into_iter().chain(pupil.right.iter().copied());
        rows.push(
            [pupil.name.clone()].into_iter().chain(marks.map(|mark: usize| mark.to_string())).collect(),
        );
    }
    rows
}

/// The share of right answers: in all, and then by topic.
pub fn class_row(report: &Report) -> Vec<String> {
    let right_in = |column: usize| report.pupils.iter().map(|pupil| pupil.right[column]).sum::<usize>();
    let columns: Vec<(usize, usize)> = report
        .topics
        .iter()
        .enumerate()
        .map(|(column, (_, asked))| (right_in(column), asked * report.pupils.len()))
        .collect();
    let all = columns.iter().fold((0, 0), |all, column| (all.0 + column.0, all.1 + column.1));
    let percent = |(right, asked): (usize, usize)| format!("{}%", (right * 200 + asked) / (asked * 2).max(1));
    ["Whole class".into(), percent(all)].into_iter().chain(columns.into_iter().map(percent)).collect()
}

pub fn progress_title(progress: Progress) -> String {
    format!("Progress: {} solved in this topic", progress.solved)
}

pub fn board_described(board: &Board) -> String {
    let heads: Vec<String> = board.heads().map(|head| head.to_string()).collect();
    format!("{} squares. Heads on: {}", board.size().count(), heads.join(", "))
}

pub fn kit_board(size: Size) -> String {
    format!("A board of {} squares", size.count())
}

pub fn kit_masks(size: Size) -> String {
    format!("Group masks for {} squares", size.count())
}

pub fn mask(group: Group) -> String {
    format!("The {} group", super::group(group))
}

pub const FIRST_ANSWER: &str =
    "Your first answer counts. You can stop now and carry on later on this device.";
