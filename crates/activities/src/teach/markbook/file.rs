//! The markbook as a file, to keep or to open on another device.

use super::{Change, Kind, Markbook, Record};
use crate::{
    learn::{handout::Form, result_code::Submission},
    model::Device,
};

const HEADING: &str = "Parity Lab homework ";
const VERSION: &str = "1";
/// Starts the line that has the teacher's form.
const FORM: &str = "form ";
const END: &str = "end";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Newer,
    /// At this line, counted from 1.
    Damaged(usize),
    CutShort,
}

pub fn write(book: &Markbook, form: Option<&Form>) -> String {
    let mut lines = book.lines();
    lines.extend(form.map(|form| format!("{FORM}{}", form.link())));
    format!("{HEADING}{VERSION}\n{}\n{END}\n", lines.join("\n"))
}

fn form_in(line: &str) -> Option<Form> {
    Form::read(line.trim_start().strip_prefix(FORM)?).ok()
}

/// If `text` is saved homework, a device that has no form remembers the one in it.
pub fn adopt_form(text: &str, device: &dyn Device) {
    if Form::remembered(device).is_none()
        && let Some(form) = text.lines().find_map(form_in)
        && matches!(read(text), Some(Ok(_)))
    {
        Form::remember(Some(&form), device);
    }
}

/// The change that merges the file. Returns `None` if `text` is some other kind of file.
pub fn read(text: &str) -> Option<Result<Change, Fault>> {
    let lines = text.trim_start_matches('\u{FEFF}').lines().map(str::trim_start).zip(1..);
    let mut lines = lines.filter(|(line, _)| !line.is_empty());
    if lines.next()?.0.trim_end().strip_prefix(HEADING)? != VERSION {
        return Some(Err(Fault::Newer));
    }
    let mut merged = Vec::new();
    for (line, number) in lines {
        // A class list may end in empty cells, but no other line ends in a space.
        let line = if Record::read(line).is_some_and(|record| record.kind == Kind::Class) {
            line
        } else {
            line.trim_end()
        };
        if line == END {
            return Some(Ok(Change::Merge(merged)));
        }
        if form_in(line).is_some() {
            continue;
        }
        let has_bad_code = Record::read(line)
            .is_some_and(|record| record.kind == Kind::Code && Submission::from_code(&record.text).is_none());
        if has_bad_code || !Markbook::can_read(line) {
            return Some(Err(Fault::Damaged(number)));
        }
        merged.push(line.to_owned());
    }
    Some(Err(Fault::CutShort))
}
