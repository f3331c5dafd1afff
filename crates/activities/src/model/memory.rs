//! What a tab keeps of a page. It need not outlast the tab, so its format may change in any release.
//!
//! The format is postcard's, since a JSON reader would be a sixteenth of the board's download.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// What an activity's link leaves out. Only that activity knows its type.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory(Vec<u8>);

impl Memory {
    pub fn of(value: &impl Serialize) -> Self {
        Self(postcard::to_allocvec(value).expect("memories are plain data"))
    }

    /// Returns `None` if the memory is empty, or is not exactly one `T`.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(&self.0).ok()?;
        rest.is_empty().then_some(value)
    }

    /// One character for each byte, since browsers store and send only text.
    pub fn to_text(&self) -> String {
        self.0.iter().copied().map(char::from).collect()
    }

    /// Text that [`Self::to_text`] cannot have written gives an empty memory.
    pub fn from_text(text: &str) -> Self {
        Self(text.chars().map(u8::try_from).collect::<Result<_, _>>().unwrap_or_default())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn byte_count(&self) -> usize {
        self.0.len()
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
