//! Work that outlasts the tab.

use super::{Device, Memory};

/// An activity that keeps a list of records on the device.
///
/// Other tabs and other releases share that list, so the activity never writes it whole. It names the records
/// to add and those that they replace, and [`Separator::merge`] keeps the rest.
pub trait Stored {
    /// The name of the screen that owns the list.
    fn owner(&self) -> &'static str;

    fn separator(&self) -> Separator {
        Separator::Line
    }

    /// Merges what other tabs have saved. Returns `true` if that changed the question or position on screen.
    fn reload_saved(&mut self, records: &[&str]) -> bool;

    /// The records to put first in the list, or `None` to leave the list alone. `today` is written as
    /// 2031-05-17.
    fn to_save(&self, _records: &[&str], _today: &str) -> Option<Vec<String>> {
        None
    }

    /// Whether a stored record is dropped when those of [`Self::to_save`] are written.
    fn replaces(&self, _record: &str) -> bool {
        false
    }

    /// Called once the device has what [`Self::to_save`] asked for.
    fn confirm_saved(&mut self) {}

    /// Recovers work that the device had no room for, from the memory of the owner's latest page in this tab.
    fn recover_unsaved(&mut self, _owners_memory: &Memory) {}

    /// Takes its defaults from what the device keeps outside the list. Called when the page opens.
    fn read_defaults(&mut self, _device: &dyn Device) {}

    /// Called when the page is reached by a link, since another pupil may be at the device.
    fn sign_out(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Separator {
    /// A line break follows each record.
    Line,
    /// "&" stands between records.
    Ampersand,
}

impl Separator {
    pub fn split(self, text: &str) -> Vec<&str> {
        let records: Vec<&str> = match self {
            Self::Line => text.lines().collect(),
            Self::Ampersand => text.split('&').collect(),
        };
        records.into_iter().filter(|record| !record.trim().is_empty()).collect()
    }

    /// The text to store: the new records, and then every stored one that they do not replace.
    pub fn merge(self, new: &[String], stored: &[&str], is_replaced: impl Fn(&str) -> bool) -> String {
        let kept = stored.iter().copied().filter(|record| !is_replaced(record));
        let records = new.iter().map(String::as_str).chain(kept);
        match self {
            Self::Line => records.flat_map(|record| [record, "\n"]).collect(),
            Self::Ampersand => records.collect::<Vec<_>>().join("&"),
        }
    }
}
