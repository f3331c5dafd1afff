//! Browser storage. In a frame, merely asking for it can throw; then nothing is kept.

use gloo::utils::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Store {
    /// Lasts as long as the tab.
    Tab,
    Device,
}

impl Store {
    fn storage(self) -> Option<Storage> {
        match self {
            Self::Tab => window().session_storage().ok()?,
            Self::Device => window().local_storage().ok()?,
        }
    }

    pub fn is_available(self) -> bool {
        self.storage().is_some()
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    /// Whether it was kept.
    pub fn set(self, key: &str, value: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    pub fn remove(self, key: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.remove_item(key);
        }
    }
}
