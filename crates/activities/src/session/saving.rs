//! Loads and saves the list of records that a [`Stored`] activity keeps on the device.

use crate::model::{Device, DynActivity, Store, Stored};

pub struct SavedList {
    key: String,
    /// The stored text, as last read or written.
    text: Option<String>,
    pub write_failed: bool,
}

impl SavedList {
    pub fn of(activity: &dyn Stored) -> Self {
        Self { key: format!("parity-lab.{}", activity.owner()), text: None, write_failed: false }
    }

    /// Merges what other tabs have saved. Returns `true` if that changed what is on screen.
    pub fn reload(&mut self, device: &impl Device, activity: &mut dyn DynActivity) -> bool {
        let text = device.read(Store::Device, &self.key).unwrap_or_default();
        if self.text.as_ref() == Some(&text) {
            return false;
        }
        // `stored` clones a state that the view shares, so it is called only when there is something to
        // merge.
        let text = self.text.insert(text);
        activity.stored().is_some_and(|stored| stored.reload_saved(&stored.separator().split(text)))
    }

    pub fn save(&mut self, device: &impl Device, activity: &mut dyn Stored) {
        let (separator, stored) = (activity.separator(), self.text.as_deref().unwrap_or_default());
        let records = separator.split(stored);
        let merged = activity
            .to_save(&records, &device.today())
            .map(|new| separator.merge(&new, &records, |record| activity.replaces(record)));
        let changed = merged.filter(|text| text != stored);
        self.write_failed =
            changed.as_ref().is_some_and(|text| !device.write(Store::Device, &self.key, text));
        if !self.write_failed {
            self.text = changed.or(self.text.take());
            activity.confirm_saved();
        }
    }
}
