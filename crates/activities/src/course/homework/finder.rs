//! Finds result codes in pasted text, as people mail and retype them.

use super::result_code::{Format, Submission, is_gap};
use crate::kit::{link::Named, typed::plain};

const GROUP: usize = 5;
/// No code is shorter than this many whole groups.
const FEWEST_GROUPS: usize = 2;
/// Without a prefix, it takes this many groups to look like a code.
const GROUPS_ALONE: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    Damaged,
    NewerVersion,
}

/// Something in pasted text that looks like a code.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    pub start: String,
    pub submission: Result<Submission, Unreadable>,
}

/// Every code in `text`, in order, whatever lies between them.
pub fn find_codes(text: &str) -> Vec<Found> {
    let text = plain(text);
    let (mut found, mut line, mut starts_word) = (Vec::new(), 1, true);
    // The rest of a code is not another code, even if it looks like one.
    let mut end_of_code = 0;
    for (at, symbol) in text.char_indices() {
        let rest = &text[at..];
        let may_be_bare = starts_word && at >= end_of_code && symbol.is_ascii_alphanumeric();
        let sighting = match read(rest, may_be_bare) {
            None if starts_word => suspect(rest, may_be_bare).map(|cause| (Err(cause), extent(rest))),
            sighting => sighting,
        };
        if let Some((submission, length)) = sighting {
            let start = rest[..length].chars().take_while(|&symbol| symbol != '\n').take(64).collect();
            found.push(Found { line, start, submission });
            end_of_code = at + length;
        }
        line += usize::from(symbol == '\n');
        starts_word = !symbol.is_ascii_alphanumeric();
    }
    found
}

/// The version that a prefix names, unless it is a later release's, and the text after it. A retyped 1 may be an I or an l.
fn after_prefix(text: &str) -> Option<(Option<Format>, &str)> {
    let rest = text.strip_prefix(['P', 'p'])?.strip_prefix(['L', 'l', 'I', 'i', '1'])?;
    let rest = rest.strip_prefix([' ', '-']).unwrap_or(rest);
    match rest.chars().next()? {
        '1' | 'I' | 'i' | 'L' | 'l' => Some((Some(Format::One), &rest[1..])),
        '2'..='9' => Some((Format::from_name(&rest[..1]), &rest[1..])),
        _ => None,
    }
}

/// A code at the start of `text`, and its length. Its check rules out chance, so the prefix may be missing.
fn read(text: &str, may_be_bare: bool) -> Option<(Result<Submission, Unreadable>, usize)> {
    match after_prefix(text) {
        Some((version, body)) => {
            Submission::read(version?, body).map(|(read, used)| (read, text.len() - body.len() + used))
        }
        None if may_be_bare && code_groups(text) >= FEWEST_GROUPS => {
            Format::ALL.iter().find_map(|&version| Submission::read(version, text))
        }
        None => None,
    }
}

/// Why `text` cannot be read, if it starts like a code all the same.
fn suspect(text: &str, may_be_bare: bool) -> Option<Unreadable> {
    let is_address =
        || text.chars().take(80).take_while(|symbol| !symbol.is_whitespace()).any(|symbol| symbol == '@');
    // Codes hold no L, so "PL" cannot be the middle of one.
    let cause = match after_prefix(text).filter(|_| text[1..].starts_with(['L', 'l'])) {
        Some((version, body)) if body.starts_with('-') || code_groups(body) >= FEWEST_GROUPS => {
            if version.is_some() { Unreadable::Damaged } else { Unreadable::NewerVersion }
        }
        _ if may_be_bare && is_in_fives(text) => Unreadable::Damaged,
        _ => return None,
    };
    (!is_address()).then_some(cause)
}

/// The first few runs of letters and digits, as far as only gaps lie between them.
fn words(text: &str) -> impl Iterator<Item = &str> {
    const LOOK_AHEAD: usize = 40;
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || byte.is_ascii() && is_gap(char::from(*byte));
    let length = text.bytes().take(LOOK_AHEAD).take_while(is_part).count();
    text[..length].split(is_gap).filter(|word| !word.is_empty())
}

/// A code's second group always has a digit, and nearly every group has a letter.
fn is_mixed(words: &[&str]) -> bool {
    let count = |kind: fn(char) -> bool| words.iter().map(|word| word.matches(kind).count()).sum::<usize>();
    count(|symbol| symbol.is_ascii_digit()) >= 2 && count(|symbol| symbol.is_ascii_alphabetic()) >= 2
}

/// How many groups' worth of symbols `text` starts with, in words of a group or more.
fn code_groups(text: &str) -> usize {
    let words: Vec<&str> = words(text).take_while(|word| word.len() >= GROUP).collect();
    if is_mixed(&words) { words.iter().map(|word| word.len() / GROUP).sum() } else { 0 }
}

fn is_in_fives(text: &str) -> bool {
    let groups: Vec<&str> = words(text).take_while(|word| word.len() == GROUP).take(GROUPS_ALONE).collect();
    let with_digits = groups.iter().filter(|group| group.contains(|symbol: char| symbol.is_ascii_digit()));
    groups.len() == GROUPS_ALONE && with_digits.count() >= 2 && is_mixed(&groups)
}

/// How far a code that cannot be read seems to go: up to an empty line, a long word or any punctuation.
fn extent(text: &str) -> usize {
    let mut length = 0;
    for piece in text.split_inclusive(is_gap).take(400) {
        let word = piece.trim_end_matches(is_gap);
        let is_next = length > 0 && (after_prefix(word).is_some() && word[1..].starts_with(['L', 'l']));
        let is_group = word.len() <= GROUP + 1 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if length > 0 && (is_next || !is_group || piece == "\n") {
            break;
        }
        length += piece.len();
    }
    text[..length].trim_end().len()
}
