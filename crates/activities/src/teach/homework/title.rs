//! The title of homework.

use crate::{
    material::set::LONGEST_TITLE,
    teach::markbook::{Kind, Markbook, recent::Stage},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Naming {
    /// By its lesson or its topics, or by what the device had.
    Given,
    /// By the link, which may hold a lesson's title or one that was typed.
    Linked,
    Typed,
}

pub(super) fn cleaned(typed: &str) -> String {
    typed.replace(char::is_control, " ").chars().take(LONGEST_TITLE).collect()
}

/// `title`, followed by "(2)" or a later number if homework with that title has been handed out.
pub(super) fn numbered(title: &str, book: &Markbook) -> String {
    let is_taken = |title: &str| {
        let mut handed_out = book.sets.iter().filter(|set| set.stage == Stage::HandedOut);
        handed_out.any(|set| book.text(Kind::Title, set.key) == Some(title.trim()))
    };
    if !is_taken(title) {
        return title.to_owned();
    }
    let parts = title.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem =
        parts.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(title.trim(), |(stem, _)| stem);
    let with = |number: usize| {
        let end = format!(" ({number})");
        stem.chars().take(LONGEST_TITLE - end.len()).chain(end.chars()).collect::<String>()
    };
    (2..).map(with).find(|title| !is_taken(title)).expect("only so many are taken")
}
