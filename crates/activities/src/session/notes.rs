//! Finds the teacher's notes for a set that is being presented, since its link has none.

use super::{Device, Store, bookmarks::Bookmarks, key_of};
use crate::{
    course::{
        lesson::Origin,
        set::{Set, editor::drafts_in, shelf::Shelved},
    },
    kit::link::Named,
    registry::{Page, Screen},
};

/// The whole set that `page` presents. The tab's editor comes first, since a full device may have an older one.
pub(super) fn find(page: &Page, left: &Bookmarks, device: &impl Device) -> Option<Set> {
    let presented = match page {
        Page::Lesson(lesson) => match &lesson.origin {
            Origin::Own(set) if !set.has_notes() => set.for_pupils(),
            _ => return None,
        },
        _ => return None,
    };
    let memory = left.latest(Screen::Set).map_or("", |editor| &editor.memory);
    let stored = device.read(Store::Device, &key_of(Screen::Set.name())).unwrap_or_default();
    drafts_in::<Page>(memory)
        .map(|draft| draft.shelved)
        .chain(stored.lines().filter_map(Shelved::read::<Page>))
        .map(|shelved| shelved.set)
        .find(|set| set.for_pupils() == presented)
}
