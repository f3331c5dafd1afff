//! Merges the editor's sets with those on the device, which other tabs may have changed.

use super::{
    Editor, Refusal, Wanted,
    saved::{self, Damaged, Draft, Revision},
};
use crate::{
    material::set::Set,
    model::{Activity, Memory, Stored},
};

impl Editor {
    /// An unsaved set whose original has been changed in another tab becomes a separate set, so both are
    /// kept.
    fn merge_unsaved(&mut self) {
        for draft in std::mem::take(&mut self.unsaved) {
            match self.others.iter().position(|other| other.id == draft.saved.id) {
                _ if self.others.iter().any(|other| other.set == draft.saved.set) => {}
                Some(index) if Revision::of(&self.others[index].set) == draft.base => {
                    self.others.remove(index);
                    self.unsaved.push(draft);
                }
                Some(_) => {
                    let copy = self.new_draft(draft.saved.set);
                    self.unsaved.push(copy);
                }
                None => self.unsaved.push(Draft { base: Revision::empty(), ..draft }),
            }
        }
    }

    /// Merges the device's version of the open set. Returns `true` if that changed the set.
    fn merge_open(&mut self) -> bool {
        let own = self.draft();
        let Some(index) = self.others.iter().position(|other| other.id == own.saved.id) else {
            let is_damaged = |damaged: &Damaged| damaged.0.starts_with(&format!("{} ", own.saved.id));
            let is_deleted =
                own.saved.set != Set::default() && !own.is_unsaved() && !self.damaged.iter().any(is_damaged);
            self.base = Revision::empty();
            if is_deleted {
                (self.deleted_elsewhere, self.selected) = (Some(std::mem::take(&mut self.open.set)), None);
            }
            return is_deleted;
        };
        let stored = Draft::stored(self.others.remove(index));
        if stored.base == own.base || stored.saved == own.saved {
            self.base = stored.base;
            return false;
        }
        if own.saved.set != Set::default() {
            self.refusal = Some(Refusal::ChangedElsewhere);
        }
        if own.is_unsaved() {
            let copy = self.new_draft(own.saved.set);
            self.unsaved.insert(0, copy);
        }
        let selected = self.selected.filter(|&selected| selected < stored.saved.set.items.len());
        self.show(stored);
        self.selected = selected;
        true
    }
}

impl Stored for Editor {
    fn owner(&self) -> &'static str {
        Self::NAME
    }

    fn reload_saved(&mut self, records: &[&str]) -> bool {
        (self.others, self.damaged) = saved::read(records);
        self.merge_unsaved();
        let asked_for = match std::mem::replace(&mut self.wanted, Wanted::Numbered) {
            Wanted::Numbered => return self.merge_open(),
            Wanted::Latest => self.find_other(|_| true),
            Wanted::Given => self.find_other(|known| known.set == *self.set()),
        };
        asked_for.map(|draft| self.show(draft)).is_some()
    }

    /// An empty set is taken off the device.
    fn to_save(&self, _: &[&str], _: &str) -> Option<Vec<String>> {
        Some((self.open.set != Set::default()).then(|| self.open.write()).into_iter().collect())
    }

    /// A damaged record stays until the teacher discards it.
    fn replaces(&self, record: &str) -> bool {
        let is_in = |list: &[Damaged]| list.iter().any(|damaged| damaged.0 == record);
        is_in(&self.discarded) || record.starts_with(&format!("{} ", self.open.id)) && !is_in(&self.damaged)
    }

    fn confirm_saved(&mut self) {
        (self.base, self.wanted) = (Revision::of(self.set()), Wanted::Numbered);
        let discarded = std::mem::take(&mut self.discarded);
        self.damaged.retain(|damaged| !discarded.contains(damaged));
    }

    /// Recovers all of the tab's unsaved sets, whichever set the link asks for.
    fn recover_unsaved(&mut self, owners_memory: &Memory) {
        let drafts = Draft::all_in(owners_memory);
        let wanted = drafts.iter().enumerate().find(|(index, draft)| match self.wanted {
            Wanted::Latest => *index == 0,
            Wanted::Numbered => draft.saved.id == self.open.id,
            Wanted::Given => draft.saved.set == self.open.set && draft.is_unsaved(),
        });
        self.unsaved = drafts.iter().filter(|draft| draft.is_unsaved()).cloned().collect();
        if let Some((_, draft)) = wanted {
            self.show(draft.clone());
            self.wanted = Wanted::Numbered;
        }
    }
}
