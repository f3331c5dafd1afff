use crate::{
    course::{questions::Question, set::Source},
    kit::AnyActivity,
    registry::Page,
};

/// What "Add to my set" takes from a page, if it has a position or a question.
pub fn source_on(page: &Page) -> Option<Source> {
    let asking = |question: Question| question.can_be_handed_out().then_some(Source::Ask(question));
    match page {
        Page::Practice(practice) => asking(practice.attempt.question),
        Page::Asked(asked) => asking(asked.attempt.question),
        Page::Lesson(lesson) if lesson.is_played() => source_on(&lesson.position),
        Page::Lesson(lesson) => Some(lesson.origin.source(lesson.index)),
        _ => Source::showing(&page.link_to_share()),
    }
}
