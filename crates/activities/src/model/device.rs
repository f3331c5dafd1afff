//! What a session needs from the browser.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    /// Lasts as long as the tab. Each frame has its own.
    Tab,
    /// Lasts between visits, and is shared with other tabs and other releases.
    Device,
}

pub trait Device {
    fn read(&self, store: Store, key: &str) -> Option<String>;

    /// Empty text removes the key. Returns `false` if the write failed.
    fn write(&self, store: Store, key: &str, text: &str) -> bool;

    /// Whether [`Store::Device`] can be trusted to be there tomorrow.
    fn lasts_between_visits(&self) -> bool;

    /// Whether a write to [`Store::Tab`] still counts once the page has begun to unload.
    fn writes_while_unloading(&self) -> bool;

    /// Today's date, written as 2031-05-17.
    fn today(&self) -> String;

    fn seed(&self) -> u64;
}
