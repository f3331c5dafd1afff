//! Finds result codes in pasted text, as people mail and retype them.

use std::ops::RangeInclusive;

use super::{Format, Submission, symbols::is_gap};
use crate::model::{Named, typed::plain};

/// For one homework. It also limits the codes that cannot be read.
pub const MOST_CODES: usize = 1000;
/// In all. A teacher who keeps one form gets a whole year's codes in each export.
pub const MOST_IN_ALL: usize = 10_000;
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

/// The codes in `text`, in order, whatever lies between them. It stops at the first that is too many.
pub fn find_codes(text: &str) -> Vec<Found> {
    let text = plain(text);
    let (mut found, mut line, mut starts_word) = (Vec::new(), 1, true);
    // The rest of a code is not another code, even if it looks like one. A damaged code's end is only a
    // guess.
    let (mut end_of_code, mut end_of_damage, mut unreadable) = (0, 0, 0);
    for (at, symbol) in text.char_indices() {
        let rest = &text[at..];
        // A prefix may touch the word before it.
        let may_start = starts_word
            || at == end_of_code
            || after_prefix(rest).is_some_and(|(_, body)| body.starts_with('-')) && has_whole_prefix(rest);
        if may_start && at >= end_of_code && symbol.is_ascii_alphanumeric() {
            let code = read(rest)
                .or_else(|| Some((Err(why_unreadable(rest, at >= end_of_damage)?), damaged_length(rest))));
            if let Some((submission, length)) = code {
                *(if submission.is_ok() { &mut end_of_code } else { &mut end_of_damage }) = at + length;
                let start = rest[..length].chars().take_while(|&symbol| symbol != '\n').take(64).collect();
                unreadable += usize::from(submission.is_err());
                found.push(Found { line, start, submission });
            }
        }
        if found.len() > MOST_IN_ALL || unreadable > MOST_CODES {
            break;
        }
        line += usize::from(symbol == '\n');
        starts_word = !symbol.is_ascii_alphanumeric();
    }
    found
}

/// Codes hold no L, so "PL" and a version cannot be the middle of one.
fn has_whole_prefix(text: &str) -> bool {
    after_prefix(text).is_some() && text[1..].starts_with(['L', 'l'])
}

/// The version that a prefix names, unless it is a later release's, and the text after it. A retyped 1 may be
/// an I or an l.
fn after_prefix(text: &str) -> Option<(Option<Format>, &str)> {
    let rest = text.strip_prefix(['P', 'p'])?.strip_prefix(['L', 'l', 'I', 'i', '1'])?;
    let rest = rest.strip_prefix(is_gap).unwrap_or(rest);
    match rest.chars().next()? {
        '1' | 'I' | 'i' | 'L' | 'l' => Some((Some(Format::One), &rest[1..])),
        '2'..='9' => Some((Format::from_name(&rest[..1]), &rest[1..])),
        _ => None,
    }
}

/// A code at the start of `text`, and its length. Its check rules out chance, so the prefix may be missing.
fn read(text: &str) -> Option<(Result<Submission, Unreadable>, usize)> {
    match after_prefix(text) {
        Some((version, body)) => {
            Submission::read(version?, body).map(|(read, used)| (read, text.len() - body.len() + used))
        }
        None if may_be_first_symbol(text) && starts_with_group(text) => Format::ALL
            .iter()
            .find_map(|&version| Submission::read(version, text).filter(|(read, _)| read.is_ok())),
        None => None,
    }
}

/// A code starts with its length in 32s, so with a digit unless it is very long. O, I and l are retyped
/// digits.
fn may_be_first_symbol(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit() || "OoIiLl".contains(symbol))
}

fn starts_with_group(text: &str) -> bool {
    text.bytes().take(3).filter(u8::is_ascii_alphanumeric).count() == 3
}

/// Why `text` cannot be read as a code. Returns `None` if it does not look like one.
fn why_unreadable(text: &str, may_be_bare: bool) -> Option<Unreadable> {
    let cause = match after_prefix(text).filter(|_| has_whole_prefix(text)) {
        Some((version, body))
            if body.starts_with('-')
                || code_groups(body) >= FEWEST_GROUPS
                || is_grouped(body, 2..=8, GROUPS_ALONE) =>
        {
            if version.is_some() {
                Unreadable::Damaged
            } else {
                Unreadable::NewerVersion
            }
        }
        _ if !may_be_bare || !starts_with_group(text) => return None,
        _ if is_in_fives(text) => Unreadable::Damaged,
        _ if (may_be_first_symbol(text) || after_prefix(text).is_some()) && is_regrouped(text) => {
            Unreadable::Damaged
        }
        _ => return None,
    };
    let after_word =
        text.chars().take(80).find(|&symbol| !symbol.is_ascii_alphanumeric() && !"-._+".contains(symbol));
    let is_address = after_word == Some('@');
    (!is_address).then_some(cause)
}

/// The first few runs of letters and digits, as far as only gaps lie between them and no other code starts.
fn words(text: &str) -> impl Iterator<Item = &str> {
    const LOOK_AHEAD: usize = 64;
    let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || byte.is_ascii() && is_gap(char::from(*byte));
    let length = text.bytes().take(LOOK_AHEAD).take_while(is_part).count();
    let words = text[..length].split(is_gap).filter(|word| !word.is_empty()).enumerate();
    words.take_while(|&(index, word)| index == 0 || !has_whole_prefix(word)).map(|(_, word)| word)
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

/// Whether `text` starts with `fewest` groups of one size. Two more, such as one with a typo, may be of any
/// size.
fn is_grouped(text: &str, mut sizes: RangeInclusive<usize>, fewest: usize) -> bool {
    let words: Vec<&str> = words(text).collect();
    sizes.any(|size| {
        let count = fewest.max(16 / size);
        let groups: Vec<&str> =
            words.iter().copied().take(count + 2).filter(|word| word.len() == size).collect();
        groups.len() >= count && is_mixed(&groups)
    })
}

/// Whether `text` is a code with no prefix, retyped in groups of some other size.
fn is_regrouped(text: &str) -> bool {
    let has_both = |word: &&str| {
        word.contains(|symbol: char| symbol.is_ascii_digit()) && word.contains(char::is_alphabetic)
    };
    words(text).take(6).filter(has_both).count() > 2 && is_grouped(text, 3..=6, 5)
}

fn is_in_fives(text: &str) -> bool {
    let groups: Vec<&str> = words(text).take_while(|word| word.len() == GROUP).take(GROUPS_ALONE).collect();
    let with_digits = groups.iter().filter(|group| group.contains(|symbol: char| symbol.is_ascii_digit()));
    groups.len() == GROUPS_ALONE && with_digits.count() >= 2 && is_mixed(&groups)
}

/// How far a code that cannot be read seems to go: up to an empty line, a long word or other punctuation.
fn damaged_length(text: &str) -> usize {
    let mut length = 0;
    for piece in text.split_inclusive(is_gap).take(400) {
        let word = piece.trim_end_matches(is_gap);
        let is_next = length > 0 && has_whole_prefix(word);
        let is_group = word.len() <= GROUP + 4 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if length > 0 && (is_next || !is_group || piece == "\n") {
            break;
        }
        length += piece.len();
    }
    text[..length].trim_end().len()
}
