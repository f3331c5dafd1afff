use parity_activities::{
    homework::{
        finder::{Found, Unreadable},
        marking::{HeapError, LONGEST_HEAP, MOST_CODES, Marks, Pupil, Report, Trouble},
    },
    questions::{Mistake, paper::Paper},
};

use super::{counted, feedback, paper, questions, refusals::quoted, thousands};

pub const HEAP_HELP: &str = "Paste whole e-mails or a column of codes: the text around them is ignored. Up to 1,000 codes. Nothing leaves this device.";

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
        Trouble::Unfinished => {
            format!("Line {line}: {whose} has not finished. Questions with no answer got no mark.")
        }
        Trouble::SameName => {
            format!("Line {line}: there is another, different code from {whose}. Both were marked.")
        }
    }
}

pub fn summary(report: &Report) -> String {
    format!(
        "{} marked, with {} to check.",
        counted(report.pupils, "pupil"),
        counted(report.troubles.len(), "code")
    )
}

pub fn common_mistake(mistake: Mistake, count: usize) -> String {
    format!("{}: *{}*", feedback::mistake_name(mistake), counted(count, "time"))
}

pub fn table_name(set: &Paper) -> String {
    format!("Marks by pupil and topic: {}", paper::summary(set))
}

/// Headings, and then a row a pupil. "3/4" would turn into a date, so each heading holds the most.
pub fn marks_table(set: &Marks, pupils: &[&Pupil]) -> Vec<Vec<String>> {
    let total: usize = set.topics.iter().map(|(_, asked)| asked).sum();
    let topics = set.topics.iter().map(|&(topic, asked)| format!("{} (of {asked})", questions::topic(topic)));
    let mut rows = vec![["Pupil".into(), format!("Total (of {total})")].into_iter().chain(topics).collect()];
    for pupil in pupils {
        let marks = [pupil.right.iter().sum()].into_iter().chain(pupil.right.iter().copied());
        rows.push(
            [pupil.name.clone()].into_iter().chain(marks.map(|mark: usize| mark.to_string())).collect(),
        );
    }
    rows
}

/// The share of right answers: in all, and then by topic.
pub fn class_row(set: &Marks) -> Vec<String> {
    let right_in = |column: usize| set.pupils.iter().map(|pupil| pupil.right[column]).sum::<usize>();
    let columns: Vec<(usize, usize)> = set
        .topics
        .iter()
        .enumerate()
        .map(|(column, (_, asked))| (right_in(column), asked * set.pupils.len()))
        .collect();
    let all = columns.iter().fold((0, 0), |all, column| (all.0 + column.0, all.1 + column.1));
    let percent = |(right, asked): (usize, usize)| format!("{}%", (right * 200 + asked) / (asked * 2).max(1));
    ["Whole class".into(), percent(all)].into_iter().chain(columns.into_iter().map(percent)).collect()
}
