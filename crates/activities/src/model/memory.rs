//! What a tab keeps of a page, as JSON. It need not outlast the tab, so its format may change in any release.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::{RawValue, to_raw_value};

/// What an activity's link leaves out. Only that activity knows its type.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory(Option<Box<RawValue>>);

impl Memory {
    pub fn of(value: &impl Serialize) -> Self {
        Self(Some(to_raw_value(value).expect("memories are plain data")))
    }

    /// Returns `None` if the memory is empty or of another type.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(self.json()?).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn byte_count(&self) -> usize {
        self.json().map_or(0, str::len)
    }

    fn json(&self) -> Option<&str> {
        self.0.as_deref().map(RawValue::get)
    }
}

impl PartialEq for Memory {
    fn eq(&self, other: &Self) -> bool {
        self.json() == other.json()
    }
}

/// One state of an activity.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    pub link: String,
    pub memory: Memory,
}

/// The present state, and the states that Undo and Redo lead to, nearest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timeline {
    pub now: Snapshot,
    pub past: Vec<Snapshot>,
    pub future: Vec<Snapshot>,
}

impl From<Snapshot> for Timeline {
    fn from(now: Snapshot) -> Self {
        Self { now, past: Vec::new(), future: Vec::new() }
    }
}
