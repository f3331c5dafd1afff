//! What a screen keeps out of its link: a trick's secrets, a pupil's name, progress.

use gloo::utils::window;
use parity_activities::{
    link::{Named, Params},
    page::Screen,
};

use super::storage::Store;

fn is_kept_on_device(screen: Screen) -> bool {
    matches!(screen, Screen::Practice | Screen::Assignment)
}

fn place(screen: Screen) -> (Store, String) {
    let store = if is_kept_on_device(screen) { Store::Device } else { Store::Tab };
    (store, format!("parity-lab.{}", screen.name()))
}

/// Adds what was saved for the screen that `params` opens.
pub fn attach(params: Params) -> Params {
    let (store, key) = place(Screen::of(&params).unwrap_or(Screen::Board));
    let in_history =
        || window().history().ok()?.state().ok()?.as_string()?.strip_prefix(&key).map(String::from);
    params.with_saved(store.get(&key).or_else(in_history).unwrap_or_default())
}

/// With storage blocked, the history entry still carries it through a reload.
pub fn write(screen: Screen, saved: &str) {
    let (store, key) = place(screen);
    if saved.is_empty() && store.is_available() {
        store.remove(&key);
    } else if !store.set(&key, saved) {
        let _ = window().history().and_then(|history| history.replace_state(&(key + saved).into(), ""));
    }
}

pub fn lasts_between_visits() -> bool {
    Store::Device.is_available()
}

/// What is saved now, for a screen whose store other tabs write to as well.
pub fn shared_with_other_tabs(screen: Screen) -> Option<String> {
    is_kept_on_device(screen)
        .then(|| place(screen))
        .filter(|(store, _)| store.is_available())
        .map(|(store, key)| store.get(&key).unwrap_or_default())
}
